"""The forms that a word can take: those seen for its lemma, or else one made by rule."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..tree import Word, split_feats
from .cells import Attested, Cell, commonest, find_cells, nearest
from .scripts import Rules, apply_rules, learn_rules
from .tables import TableRow

_NONSTANDARD = ("Typo=", "Abbr=", "Style=")
_BORROWS_FROM = {"PROPN": "NOUN", "AUX": "VERB"}
_LAST_PART = re.compile(r"(.*[\s#_-])(\w+)")

_MIN_SHARE = 0.03  # of a lemma's uses in a cell; rarer forms are slips of the writer or the tagger
_MIN_AGAINST_TABLE = 5  # uses that a form needs where a table gives another
_MIN_BUNDLE_SHARE = 0.1  # of the uses of the nearest bundles, for a word with sparse features
_WELL_KNOWN = 20  # uses that make a bundle stand for itself

# Where a candidate comes from, for the network to weigh.
COMMONEST, RARER, SEEN_ONCE, IN_TABLE, BY_RULE, NONSTANDARD = "crotgn"


class Candidate(NamedTuple):
    lemma: str  # both in lower case
    form: str
    source: str
    cell: int


@dataclass
class _Entries:
    """What is stored of a cell. An entry is a form's source letter, then the form."""

    rules: Rules
    forms: dict[str, list[str]] = field(default_factory=dict)
    nonstandard: dict[str, list[str]] = field(default_factory=dict)


class Lexicon:
    def __init__(self) -> None:
        self.cells: list[_Entries] = []
        self.bundles: dict[str, dict[str, tuple[int, int]]] = {}  # UPOS, FEATS: cell and uses
        self.feats_of_xpos: dict[str, str] = {}
        self._cells_of: dict[tuple[str, str, str], tuple[list[int], bool]] = {}

    def candidates(self, word: Word) -> list[Candidate]:
        lemma = word.lemma.lower()
        cells, is_nonstandard = self._find_cells(word.upos, word.xpos, word.feats)
        found: dict[str, Candidate] = {}
        for cell in cells:
            entries = self._entries(word, lemma, cell)
            if is_nonstandard:
                entries = [*entries, *self.cells[cell].nonstandard.get(lemma, ())]
            for entry in entries:
                found.setdefault(entry[1:], Candidate(lemma, entry[1:], entry[0], cell))
        return list(found.values()) or [Candidate(lemma, lemma, BY_RULE, -1)]

    def _entries(self, word: Word, lemma: str, cell: int) -> list[str]:
        own = self.cells[cell]
        is_acronym = len(lemma) > 1 and word.lemma.isupper()
        if entries := own.forms.get(lemma):
            return entries
        if not own.rules:
            return [BY_RULE + lemma]
        if is_acronym:  # its last letters are no ending: `NGOs`, unlike `mangoes`
            plain = apply_rules(own.rules, "")
            return [BY_RULE + (lemma if lemma.endswith(plain) else lemma + plain)]
        if word.upos in _BORROWS_FROM:
            for other in self._find_cells(_BORROWS_FROM[word.upos], "", word.feats)[0]:
                if entries := self.cells[other].forms.get(lemma):
                    return entries
        if (parts := _LAST_PART.fullmatch(lemma)) and (entries := own.forms.get(parts[2])):
            return [BY_RULE + parts[1] + entries[0][1:]]
        return [BY_RULE + apply_rules(own.rules, lemma)]

    def _find_cells(self, upos: str, xpos: str, feats: str) -> tuple[list[int], bool]:
        """Features decide, so that a tag gone stale after an edit does no harm."""
        key = upos, xpos, feats
        if key not in self._cells_of:
            standard = _standard(feats) or self.feats_of_xpos.get(f"{upos} {xpos}", "")
            self._cells_of[key] = self._nearest_cells(upos, standard), _standard(feats) != feats
        return self._cells_of[key]

    def _nearest_cells(self, upos: str, feats: str) -> list[int]:
        # An unknown part of speech is looked up in all of them.
        tables = [self.bundles[upos]] if upos in self.bundles else list(self.bundles.values())
        bundles = {f: found for t in tables for f, found in t.items()}
        if len(tables) > 1:
            bundles = {
                f: max((t[f] for t in tables if f in t), key=lambda c: c[1]) for f in bundles
            }
        if not feats:
            return [bundles[""][0]] if "" in bundles and upos in self.bundles else []
        if feats in bundles and bundles[feats][1] >= _WELL_KNOWN:
            return [bundles[feats][0]]
        uses: Counter[int] = Counter()
        for bundle in nearest(feats, list(bundles)):
            if not set(split_feats(bundle)).isdisjoint(split_feats(feats)):
                uses[bundles[bundle][0]] += bundles[bundle][1]
        cells = [cell for cell, n in uses.most_common() if n >= _MIN_BUNDLE_SHARE * uses.total()]
        return [bundles[feats][0], *cells] if feats in bundles else cells

    @classmethod
    def learn(cls, uses: Mapping[tuple[Word, str], int], table: Iterable[TableRow]) -> "Lexicon":
        """Learn from the number of times each word has each form, and from inflection tables."""
        lexicon = cls()
        by_xpos: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for (word, _), count in uses.items():
            if word.xpos:
                by_xpos[f"{word.upos} {word.xpos}"][_standard(word.feats)] += count
        lexicon.feats_of_xpos = {tag: commonest(feats) for tag, feats in by_xpos.items()}

        corpus, marked, listed = _Counts(), _Counts(), _Counts()
        for (word, form), count in uses.items():
            standard = _standard(word.feats)
            feats = standard or lexicon.feats_of_xpos.get(f"{word.upos} {word.xpos}", "")
            if word.lemma != "_":
                counts = corpus if standard == word.feats else marked
                counts.add(word.upos, feats, word.lemma, form, count)
        rows = {(r.lemma.lower(), r.upos, r.feats): r for r in table}  # a later row wins
        for row in rows.values():
            for counts in (corpus, listed):
                counts.add(row.upos, row.feats, row.lemma, row.form, 1)

        for upos, bundles in sorted(corpus.items()):
            lexicon.bundles[upos] = {}
            for cell in find_cells(bundles):
                for feats in cell.bundles:
                    total = sum(forms.total() for forms in bundles[feats].values())
                    lexicon.bundles[upos][feats] = len(lexicon.cells), total
                lexicon.cells.append(_select(cell, marked.of(upos, cell), listed.of(upos, cell)))
        return lexicon

    def to_json(self) -> dict[str, Any]:
        cells = [vars(cell) for cell in self.cells]
        return {"cells": cells, "bundles": self.bundles, "feats_of_xpos": self.feats_of_xpos}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Lexicon":
        lexicon = cls()
        lexicon.cells = [_Entries(**cell) for cell in data["cells"]]
        lexicon.bundles, lexicon.feats_of_xpos = data["bundles"], data["feats_of_xpos"]
        return lexicon


class _Counts(dict[str, dict[str, Attested]]):
    """Lower-case forms by UPOS, FEATS and lemma."""

    def add(self, upos: str, feats: str, lemma: str, form: str, count: int) -> None:
        attested = self.setdefault(upos, {}).setdefault(feats, {})
        attested.setdefault(lemma.lower(), Counter())[form.lower()] += count

    def of(self, upos: str, cell: Cell) -> Attested:
        merged: Attested = {}
        for feats in cell.bundles:
            for lemma, forms in self.get(upos, {}).get(feats, {}).items():
                merged.setdefault(lemma, Counter()).update(forms)
        return merged


def _standard(feats: str) -> str:
    return "|".join(f for f in split_feats(feats) if not f.startswith(_NONSTANDARD))


def _select(cell: Cell, marked: Attested, listed: Attested) -> _Entries:
    """Keep the forms that can be trusted."""
    nothing: Counter[str] = Counter()
    kept = {
        lemma: entries
        for lemma, forms in cell.attested.items()
        if (
            entries := _trusted(
                forms, marked.get(lemma, nothing), listed.get(lemma, nothing), cell.leaders[lemma]
            )
        )
    }
    result = _Entries(learn_rules((lemma, entries[0][1:]) for lemma, entries in kept.items()))
    for lemma, entries in kept.items():
        regular = apply_rules(result.rules, lemma)
        forms = [entry[1:] for entry in entries]
        if entries[0][0] == SEEN_ONCE and regular not in forms:
            result.forms[lemma] = [*entries, BY_RULE + regular]
        elif forms != [lemma] or regular != lemma:
            result.forms[lemma] = entries
    for lemma, counts in marked.items():
        if repeated := [NONSTANDARD + form for form, n in counts.most_common() if n > 1]:
            result.nonstandard[lemma] = repeated
    return result


def _trusted(
    forms: Counter[str], marked: Counter[str], listed: Counter[str], leaders: set[str]
) -> list[str]:
    # A treebank that marks typos vouches for those that do not: their unmarked copies go too.
    counts = Counter({f: n for f, n in forms.items() if n > 4 * marked[f] or f in listed})
    least = _MIN_AGAINST_TABLE if listed else 0
    entries = [IN_TABLE + form for form in listed]
    for rank, (form, count) in enumerate(counts.most_common()):
        is_common = count > 1 and (form in leaders or count >= _MIN_SHARE * counts.total())
        if form not in listed and count >= least and (is_common or not rank):
            entries.append((RARER if rank else COMMONEST if count > 1 else SEEN_ONCE) + form)
    return entries
