"""Determiners and pronouns whose features are fewer than the corpus mostly gave them.

Their few lemmas cannot tell which bundles share a cell, least of all in a corpus of several
annotations. So such a word gets the forms that its own lemma has with the nearest features.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from ...tree import Word
from .cells import conflicts, nearest
from .lexicon import COMMONEST, RARER, Candidate

_CLASSES = ("DET", "PRON")
_MIN_USES = 3
_MIN_SHARE = 0.1


@dataclass
class ClosedClasses:
    # By "UPOS lemma", features, relation and form: the number of uses.
    counts: dict[str, dict[str, dict[str, dict[str, int]]]] = field(default_factory=dict)

    @classmethod
    def learn(cls, uses: Mapping[tuple[Word, str], int]) -> "ClosedClasses":
        closed = cls()
        for (word, form), count in uses.items():
            if word.upos in _CLASSES and count > 1:
                bundle = closed.counts.setdefault(_key(word), {}).setdefault(word.feats, {})
                forms = bundle.setdefault(_relation(word), {})
                forms[form.lower()] = forms.get(form.lower(), 0) + count
        return closed

    def propose(self, word: Word) -> list[Candidate]:
        """Empty for a word that is well known with just these features."""
        bundles = self.counts.get(_key(word), {}) if word.feats else {}
        near = [own for own in nearest(word.feats, list(bundles)) if not conflicts(word.feats, own)]
        relation = _relation(word)
        is_usual = any(relation in bundles[feats] for feats in near)
        forms: Counter[str] = Counter()
        exact = 0
        for feats in near:
            for own, counts in bundles[feats].items():
                if own == relation or not is_usual:
                    forms.update(counts)
                    exact += sum(counts.values()) * (feats == word.feats)
        if exact >= max(_MIN_USES, forms.total() / 2):
            return []
        return [
            Candidate(word.lemma.lower(), form, RARER if rank else COMMONEST, -1)
            for rank, (form, count) in enumerate(forms.most_common())
            if count >= _MIN_SHARE * forms.total()
        ]


def _key(word: Word) -> str:
    return f"{word.upos} {word.lemma.lower()}"


def _relation(word: Word) -> str:
    return word.deprel.partition(":")[0]
