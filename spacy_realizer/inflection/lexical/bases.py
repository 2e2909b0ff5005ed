"""Lemmas that are really forms: a lemmatizer's `cowritten`, or the Dutch stem `heb` for `hebben`.

A lemma that the lexicon cannot inflect is read like the known words that end most like it.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...morphology.addresses import is_address
from ...tree import Word
from .cells import conflicts
from .lexicon import BY_RULE, Candidate, Lexicon
from .suffix_rules import find_script

_VERBS = ("VERB", "AUX")
_CLASSES = {"VERB": _VERBS, "AUX": _VERBS, "NOUN": ("NOUN",), "ADJ": ("ADJ",)}
_MIN_LAST_PART = 4  # letters of a known form that ends a longer word: `over` and `sold`
_MIN_STEM = 3
_MIN_ANALOGUES = 8
_MAX_ANALOGUES = 300
_MAX_SHARE_OF_LEMMAS = 0.1  # among the analogues of a word that is taken for a form
_SHARE_OF_INFINITIVES = 0.8  # of the verbs, that end in the two commonest letters
_ENOUGH_FORMS = 4
_FEW_CELLS = 30
_AS_LEMMA = -1
_JOINT = "_"  # between a particle and its verb


# A form or a lemma spelled backwards, its lemma, and its cell or _AS_LEMMA. There are too many for
# a class, whose instances Python's collector would walk again and again.
_Entry = tuple[str, str, int]


class Base(NamedTuple):
    lemma: str
    cells: frozenset[int]  # of which the word seems to be a form
    is_exact: bool = False  # whether it is a known form, or ends in one


class Bases:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        paradigms = {tags: _Paradigms(lexicon, tags) for tags in set(_CLASSES.values())}
        self._paradigms = {upos: paradigms[tags] for upos, tags in _CLASSES.items()}

    def resolve(self, word: Word) -> Word | Candidate:
        """The word with its true lemma, or its one candidate if it has the right form already."""
        lemma, paradigms = word.lemma.lower(), self._paradigms.get(word.upos)
        if not paradigms or lemma in paradigms.lemmas or not lemma[-1:].isalpha():
            return word
        cells = self.lexicon.cells_of(word)
        is_listed = all(lemma in self.lexicon.cells[cell].forms for cell in cells)
        if is_listed or is_address(lemma):
            return word
        if word.upos not in _VERBS:
            # `news` and `means` are no plurals. So only a guess that changes the word is checked.
            own = self.lexicon.candidates(word)[0]
            if own.source != BY_RULE or own.form == lemma:
                return word
        if not (base := paradigms.find(lemma)):
            return word
        feats, _ = self.lexicon.bundle_of(word)
        # A stem fits several cells. A lemma with an ending is most likely the very form wanted.
        is_stem = len(lemma) < len(base.lemma)
        fits = any(not conflicts(feats, paradigms.bundles[cell]) for cell in base.cells)
        if fits and not (is_stem and cells[1:]):
            return Candidate(lemma, lemma, BY_RULE, cells[0])
        if not (is_stem or base.is_exact or paradigms.are_few):
            return word
        is_sure = word.upos in _VERBS or (word.upos == "ADJ" and base.lemma in paradigms.lemmas)
        return word._replace(lemma=base.lemma) if is_sure else word


class _Paradigms:
    """The lemmas and forms of one word class, sorted by their endings."""

    def __init__(self, lexicon: Lexicon, tags: tuple[str, ...]) -> None:
        bundles = (item for upos in tags for item in lexicon.bundles.get(upos, {}).items())
        self.bundles = {cell: feats for feats, (cell, _) in sorted(bundles, key=lambda b: b[1])}
        forms = [
            (entry[:0:-1], lemma, cell)
            for cell in self.bundles
            for lemma, entries in lexicon.cells[cell].forms.items()
            for entry in entries
        ]
        # Among many cells, an ending is too weak a sign that the word is in the wrong one.
        self.are_few = len({cell for _, _, cell in forms}) <= _FEW_CELLS
        self.lemmas = _true_lemmas(forms, are_verbs=tags == _VERBS)
        self.entries = [entry for entry in forms if entry[1] in self.lemmas]
        self.entries += [(lemma[::-1], lemma, _AS_LEMMA) for lemma in self.lemmas]
        self.entries.sort()
        self.particles = {lemma.split(_JOINT)[0] for lemma in self.lemmas if _JOINT in lemma[1:]}

    def find(self, word: str) -> Base | None:
        stem, _, particle = word.partition(_JOINT)
        if particle in self.particles:  # `neem_op` is `op_nemen`
            base = self.find(stem) if stem else None
            return base and Base(particle + _JOINT + base.lemma, frozenset())
        for length in range(len(word) if word.replace("-", "").isalpha() else 0, 0, -1):
            analogues = self._ending_in(word[-length:])
            same = [entry for entry in analogues if len(entry[0]) == length]
            if same and (length == len(word) or _MIN_LAST_PART <= length < len(word) - 1):
                return self._compound(word[:-length], word[-length:], same)
            as_lemmas = sum(cell == _AS_LEMMA for _, _, cell in analogues)
            if as_lemmas > _MAX_SHARE_OF_LEMMAS * max(len(analogues), _MIN_ANALOGUES):
                return None
            if len(analogues) >= _MIN_ANALOGUES:
                return self._by_analogy(word, analogues)
        return None

    def _compound(self, prefix: str, form: str, entries: list[_Entry]) -> Base | None:
        """A word that is a known form, or ends in one."""
        lemma = min((own for _, own, _ in entries), key=lambda own: _distance(own, form))
        if form in self.lemmas or (prefix and lemma[0] != form[0]):
            return None
        cells = frozenset(cell for _, own, cell in entries if own == lemma)
        particle, _, verb = lemma.rpartition(_JOINT)
        return Base(prefix + (lemma if form.startswith(particle) else verb), cells, is_exact=True)

    def _by_analogy(self, word: str, analogues: list[_Entry]) -> Base | None:
        """Undo what made the analogues. A lemma that is known wins, by any ending's rule."""
        votes = [v for v in self._undo(word, self._ending_in(word[-1])) if v[0] in self.lemmas]
        if not (votes := votes or list(self._undo(word, analogues))):
            return None
        ((lemma, _),) = Counter(lemma for lemma, _ in votes).most_common(1)
        cells = Counter(cell for _, cell in votes)
        return Base(lemma, frozenset(c for c, n in cells.items() if 4 * n >= max(cells.values())))

    def _undo(self, word: str, analogues: list[_Entry]) -> Iterator[tuple[str, int]]:
        for backwards, lemma, cell in analogues:
            old, new = find_script(lemma, backwards[::-1])
            stem = word.removesuffix(new)
            is_regular = old != new and len(old) < len(lemma)
            is_long = len(stem) >= max(1, min(_MIN_STEM, len(word) - 2))
            if is_regular and word.endswith(new) and is_long:
                yield stem + old, cell

    def _ending_in(self, ending: str) -> list[_Entry]:
        """An even sample, if there are many. The shortest, which is the ending itself, is first."""
        start = bisect_left(self.entries, (ending[::-1],))
        end = bisect_left(self.entries, (ending[::-1] + "\U0010ffff",), start)
        return self.entries[start : end : 1 + (end - start) // _MAX_ANALOGUES]


def _true_lemmas(entries: list[_Entry], *, are_verbs: bool) -> set[str]:
    """A lexicon that was learned from a parser's trees has that parser's slips among its lemmas.

    They have few forms, and are another verb's form or lack the ending that all others have.
    """
    changed = {
        (form, lemma) for backwards, lemma, _ in entries if (form := backwards[::-1]) != lemma
    }
    sizes = Counter(lemma for _, lemma in changed)
    if not are_verbs:
        return set(sizes)
    slips = {form for form, lemma in changed if form in sizes and 2 * sizes[form] < sizes[lemma]}
    endings = {
        e: n
        for e, n in Counter(lemma[-1:] for lemma in sizes).most_common(2)
        if 10 * n > len(sizes)
    }
    if sum(endings.values()) >= _SHARE_OF_INFINITIVES * len(sizes):
        slips.update(lemma for lemma in sizes if lemma[-1:] not in endings)
    return {lemma for lemma, size in sizes.items() if size >= _ENOUGH_FORMS or lemma not in slips}


def _distance(lemma: str, form: str) -> int:
    return sum(map(len, find_script(lemma, form)))
