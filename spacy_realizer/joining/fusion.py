"""The spellings of fused words, learned from multiword tokens.

A token that was seen is looked up. Any other is spelled two words at a time, by rules for the
junction: `ando` before a clitic is `ándo`, and Arabic `ل` swallows the `ا` of the article.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os.path import commonprefix
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..files.tables import read_rows
from ..realization import Gold

Edit = tuple[int, str, int]  # letters cut from the left word, those put in, those cut on the right
Words = tuple[str, ...]

_CONCATENATE: Edit = (0, "", 0)
_LONGEST_ENDING = 5
_LONGEST_BEGINNING = 3
_MIN_SUPPORT = 2
_MIN_PARTNERS = 3  # from which a word fuses with any other


@dataclass
class Fusions:
    spellings: dict[str, str] = field(default_factory=dict)  # by tab-separated words
    # By the end of the left word, a tab and the start of the right one. A space is a word's edge.
    rules: dict[str, tuple[Edit, float]] = field(default_factory=dict)
    # By word, with a tab on the side where it fuses: the number of words that it does that with.
    partners: dict[str, int] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.spellings)

    @classmethod
    def learn(cls, golds: Iterable[Gold], table: Iterable[tuple[Words, str]] = ()) -> "Fusions":
        """`table` has more tokens to learn from. They outrank those of the corpus."""
        seen: defaultdict[Words, Counter[str]] = defaultdict(Counter)
        for words, text in _multiword_tokens(golds):
            seen[words][text] += 1
        tokens = {words: texts.most_common(1)[0][0] for words, texts in seen.items()} | dict(table)
        fusions = cls({"\t".join(words): text for words, text in tokens.items()})
        pairs: dict[tuple[str, str], str] = {}
        for length in sorted({len(words) for words in tokens}):
            for words, text in tokens.items():
                if len(words) == length:
                    pairs[fusions._spell(words[:-1]), words[-1]] = text
            fusions.rules = _learn_rules(pairs)
        neighbours = {pair for words in tokens for pair in zip(words, words[1:])}
        fusions.partners = Counter(key for a, b in neighbours for key in (f"{a}\t", f"\t{b}"))
        return fusions

    @cached_property
    def pairs(self) -> dict[str, Words]:
        """From a spelling to the two words that it stands for."""
        words = {
            text: key.split("\t") for key, text in sorted(self.spellings.items(), reverse=True)
        }
        return {text: tuple(pair) for text, pair in words.items() if len(pair) == 2}

    def to_json(self) -> dict[str, Any]:
        learned = {"fusion_rules": self.rules, "fusion_partners": self.partners}
        return {"fusions": self.spellings} | (learned if self.partners else {})

    @classmethod
    def from_json(cls, tables: dict[str, Any]) -> "Fusions":
        rules = tables.get("fusion_rules", {})
        rules = {context: (tuple(edit), share) for context, (edit, share) in rules.items()}
        return cls(tables["fusions"], rules, tables.get("fusion_partners", {}))

    def fuse(self, forms: Sequence[str]) -> str | None:
        """Spell these words as one, unless there is no evidence that they can fuse."""
        if any(form.istitle() for form in forms[1:]) and not forms[0].isupper():
            return None  # a name keeps its article: `de El Salvador`
        if listed := fuse(self.spellings, forms):
            return listed
        words = tuple(form.lower() for form in forms)
        if not all(map(self._can_fuse, words, words[1:])):
            return None
        return _with_capitals(self._spell(words), forms)

    def can_follow(self, form: str) -> bool:
        return f"\t{form.lower()}" in self.partners

    def _can_fuse(self, left: str, right: str) -> bool:
        if not (any(map(str.isalnum, left)) and any(map(str.isalnum, right))):
            return False
        counts = self.partners.get(f"{left}\t", 0), self.partners.get(f"\t{right}", 0)
        return all(counts) or max(counts) >= _MIN_PARTNERS

    def _spell(self, words: Words) -> str:
        if spelling := self.spellings.get("\t".join(words)):
            return spelling
        if len(words) == 1:
            return words[0]
        left, right = self._spell(words[:-1]), words[-1]
        rules = [self.rules[c] for c in _contexts(left, right, _CONCATENATE) if c in self.rules]
        # The rule that changes most is the most particular one.
        edit = max(rules, key=lambda r: (r[0][0] + r[0][2], r[1]), default=(_CONCATENATE, 0))[0]
        return left[: len(left) - edit[0]] + edit[1] + right[edit[2] :] or left + right


def fuse(spellings: dict[str, str], forms: Sequence[str]) -> str | None:
    """Look up the spelling of these words, and give it their capitals."""
    spelling = spellings.get("\t".join(forms).lower())
    return spelling and _with_capitals(spelling, forms)


def read_fusions(path: Path) -> Iterator[tuple[Words, str]]:
    for number, (words, spelling) in read_rows(path, ("words", "spelling")):
        if len(words.split()) < 2:
            raise InputError.at(path, number, "a fusion needs two words. Put a space between them.")
        yield tuple(words.lower().split()), spelling.lower()


def _multiword_tokens(golds: Iterable[Gold]) -> Iterator[tuple[Words, str]]:
    for gold in golds:
        if gold.multiword or any(gap.strip() for gap in gold.gaps):
            answer = gold.given("order", "forms", "gaps")
            forms = answer.ordered_forms()
            for start, end, text, _ in answer.multiword_tokens():
                if end - start > 1:
                    yield tuple(form.lower() for form in forms[start:end]), text.lower()


def _find_edit(left: str, right: str, text: str) -> Edit:
    kept_left = len(commonprefix([left, text]))
    kept_right = len(commonprefix([right[::-1], text[kept_left:][::-1]]))
    return len(left) - kept_left, text[kept_left : len(text) - kept_right], len(right) - kept_right


def _contexts(left: str, right: str, edit: Edit) -> set[str]:
    """The surroundings of a junction that take in all that `edit` cuts."""
    left, right = f" {left}", f"{right} "
    endings = [left[-n:] if n else "" for n in range(edit[0], _LONGEST_ENDING + 1)]
    beginnings = [right[:n] for n in range(edit[2], _LONGEST_BEGINNING + 1)]
    return {f"{a}\t{b}" for a in (*endings, left) for b in (*beginnings, right)}


def _learn_rules(pairs: dict[tuple[str, str], str]) -> dict[str, tuple[Edit, float]]:
    """Keep an edit where most pairs have it. One pair is enough for a rule about one left word."""
    totals: Counter[str] = Counter()
    votes: Counter[tuple[str, Edit]] = Counter()
    for (left, right), text in pairs.items():
        totals.update(_contexts(left, right, _CONCATENATE))
        if (edit := _find_edit(left, right, text)) != _CONCATENATE:
            votes.update((context, edit) for context in _contexts(left, right, edit))
    return {
        context: (edit, round(count / (totals[context] + 1), 2))
        for (context, edit), count in sorted(votes.items())
        if 2 * count > totals[context]
        and (count >= _MIN_SUPPORT or (context[0] == " " and context[-1] not in " \t"))
    }


def _with_capitals(spelling: str, forms: Sequence[str]) -> str:
    joined = "".join(forms)
    if joined.lower() == spelling:
        return joined
    if all(map(str.isupper, forms)):
        return spelling.upper()
    return spelling.capitalize() if joined[0].isupper() else spelling
