"""Count the forms that depend on how the next word begins: `si` and `s'`, `il` and `lo`.

A few examples settle such a rule, which a network needs many to learn.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import log

from ...tree import Word
from .cells import commonest

_MIN_GAIN = 4  # forms that the next word's onset must set right
_MIN_PER_ONSET = 3
# A form that never stands before a letter, where chance would put it so often, is wrong there.
_MIN_EXPECTED = 7
_RULED_OUT = -20.0

Counts = Mapping[str, Mapping[str, int]]  # by no, one or two letters of the next word, then by form


@dataclass
class Sandhi:
    counts: dict[str, Counts] = field(default_factory=dict)  # by UPOS and lemma

    @classmethod
    def learn(cls, uses: Iterable[tuple[Word, str, str]]) -> "Sandhi":
        """Each use is a word, its form in lower case and the onset of the next."""
        counts: defaultdict[str, defaultdict] = defaultdict(lambda: defaultdict(Counter))
        by_bundle: defaultdict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
        for word, form, onset in uses:
            if word.upos != "PUNCT":
                for letters in {"", onset[:1], onset}:
                    counts[_key(word)][letters][form] += 1
                    by_bundle[_key(word), word.feats, letters][form] += 1
        gains: Counter[str] = Counter()
        for (key, feats, letters), forms in by_bundle.items():
            best, usual = commonest(forms), commonest(by_bundle[key, feats, ""])
            if len(letters) == 2 and forms[best] >= max(_MIN_PER_ONSET, 4 * forms[usual]):
                gains[key] += forms[best] - forms[usual]
        return cls({key: counts[key] for key in sorted(gains) if gains[key] >= _MIN_GAIN})

    def evidence(self, word: Word, forms: Sequence[str], onset: str) -> list[float]:
        """For each form, the log of how much likelier this onset makes it."""
        counts = self.counts.get(_key(word))
        if counts is None or not onset:
            return [0.0] * len(forms)
        ratios, totals = [], {o: sum(counts.get(o, {}).values()) for o in ("", onset[0], onset)}
        for form in forms:
            prior = share = counts[""].get(form, 0) / totals[""]
            for letters in dict.fromkeys((onset[0], onset)):
                share = (counts.get(letters, {}).get(form, 0) + share) / (totals[letters] + 1)
            is_ruled_out = (
                prior * totals[onset[0]] >= _MIN_EXPECTED and form not in counts[onset[0]]
            )
            ratios.append(_RULED_OUT if is_ruled_out else log(share / prior) if prior else 0.0)
        return ratios


def _key(word: Word) -> str:
    return f"{word.upos} {word.lemma.lower()}"
