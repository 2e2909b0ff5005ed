"""The features of a noun that its lemma or a numeral decides, for trees that leave them out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..tree import Tree, Word, make_word, parse_feats
from .agreement import LEXICAL, Agreement

_GOVERNED = ("Case", "Number")
_MIN_GOVERNED = 4
_MIN_SHARE = 0.85
_MIN_LEMMAS = 3
_LONGEST_ENDING = 4


@dataclass
class Nouns:
    # By lemma: its gender and animacy. Only in older models; now `Agreement` knows them.
    lexical: dict[str, str] = field(default_factory=dict)
    # By numeral, the case of the phrase and the noun's animacy: the noun's case and number.
    # Russian `два` in the accusative takes the genitive singular `стола`.
    governed: dict[str, str] = field(default_factory=dict)

    @classmethod
    def learn(cls, trees: Sequence[Tree]) -> "Nouns":
        governed: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for tree in trees:
            for numeral, noun in _counted(tree.words, tree.heads):
                if case := parse_feats(tree.words[numeral].feats).get("Case"):
                    values = _select(tree.words[noun], _GOVERNED)
                    agrees = parse_feats(values).get("Case", case) == case
                    key = _key(tree.words[numeral], case, tree.words[noun])
                    governed[key]["" if agrees else values] += 1
        return cls(governed=_steady(governed, _MIN_GOVERNED))

    def to_json(self) -> dict[str, Any]:
        lemmas = defaultdict(list)
        for lemma, feats in self.lexical.items():
            lemmas[feats].append(lemma)
        return {"lexical": lemmas, "governed": self.governed}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Nouns":
        lexical = {lemma: feats for feats, lemmas in data["lexical"].items() for lemma in lemmas}
        return cls(lexical, data["governed"])

    def with_lexical(self, word: Word, agreement: Agreement) -> Word:
        if word.upos != "NOUN":
            return word
        if not self.lexical:
            own, inherent = parse_feats(word.feats), agreement.inherent(word)
            missing = {k: v for k, v in inherent.items() if k in LEXICAL and k not in own}
            return _updated(word, missing) if missing else word
        lemma = word.lemma.lower()
        feats = self.lexical.get(lemma)
        if feats is None and lemma.isalpha() and not _select(word, LEXICAL):
            feats = next(filter(None, map(self._by_ending.get, _endings(lemma))), None)
        if not feats or parse_feats(feats).keys() <= parse_feats(word.feats).keys():
            return word
        return _updated(word, {**parse_feats(feats), **parse_feats(word.feats)})

    def govern(self, words: list[Word], heads: Sequence[int]) -> None:
        """A noun that has no case, or that of its phrase, takes the form that its numeral wants."""
        for numeral, noun in _counted(words, heads) if self.governed else ():
            own = parse_feats(words[noun].feats)
            case = parse_feats(words[numeral].feats).get("Case") or own.get("Case")
            if case and own.get("Case", case) == case:
                if (
                    "Case" not in parse_feats(words[numeral].feats)
                    and words[numeral].lemma.isalpha()
                ):
                    words[numeral] = _updated(words[numeral], {"Case": case})
                wanted = self.governed.get(_key(words[numeral], case, words[noun]), "")
                words[noun] = _updated(words[noun], {"Case": case, **parse_feats(wanted)})

    @cached_property
    def _by_ending(self) -> dict[str, str]:
        """For a noun that was never seen."""
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for lemma, feats in self.lexical.items():
            for ending in _endings(lemma):
                counts[ending][feats] += 1
        return _steady(counts, _MIN_LEMMAS)


def _endings(lemma: str) -> list[str]:
    return [lemma[-length:] for length in range(min(_LONGEST_ENDING, len(lemma)), 0, -1)]


def _counted(words: Sequence[Word], heads: Sequence[int]) -> Iterator[tuple[int, int]]:
    for node in range(1, len(words)):
        if words[node].deprel.startswith("nummod") and words[heads[node]].upos == "NOUN":
            yield node, heads[node]


def _key(numeral: Word, case: str, noun: Word) -> str:
    return f"{numeral.lemma.lower()} {case} {parse_feats(noun.feats).get('Animacy', '')}"


def _select(word: Word, names: Iterable[str]) -> str:
    feats = parse_feats(word.feats)
    return "|".join(f"{name}={feats[name]}" for name in names if name in feats)


def _updated(word: Word, values: Mapping[str, str]) -> Word:
    feats = "|".join(map("=".join, {**parse_feats(word.feats), **values}.items()))
    return make_word(word.lemma, word.upos, word.xpos, feats, word.deprel)


def _steady(counts: Mapping[str, Counter[str]], least: int) -> dict[str, str]:
    best = ((key, values.total(), *values.most_common(1)[0]) for key, values in counts.items())
    return {key: v for key, total, v, n in best if v and n >= max(least, _MIN_SHARE * total)}
