"""The forms that a word can take: those seen for its lemma, or else one made by rule."""

import re
from collections import Counter
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from os.path import commonprefix
from typing import Any, NamedTuple

from ...morphology.addresses import is_address
from ...tree import Word, split_feats
from .cells import nearest
from .suffix_rules import Rules, apply_rules

_MARKS = ("Typo=", "Abbr=", "Style=")
_BORROWS_FROM = {"PROPN": "NOUN", "AUX": "VERB"}
_LAST_PART = re.compile(r"(.*[\s#_-])(\w+)")

# A bundle stands for itself if it has this many uses, and this share of the bundles that extend it.
_WELL_KNOWN = 20
_MIN_OWN_SHARE = 0.03
_MIN_CELL_SHARE = 0.1  # of the uses of the nearest bundles, for a word with sparse features

# Where a candidate comes from, for the network to weigh. An entry is this letter, then the form.
COMMONEST, RARER, IN_TABLE, BY_RULE, MARKED, TRANSDUCED = "crtgmn"


class Candidate(NamedTuple):
    lemma: str  # both in lower case
    form: str
    source: str
    cell: int


@dataclass
class CellEntries:
    """What is stored of a cell, by lower-case lemma."""

    rules: Rules
    forms: dict[str, list[str]] = field(default_factory=dict)
    # Then by bundle, for the lemmas that tell apart what the cell merges: `was` and `were`.
    split: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    # Then by mark, such as `Typo=Yes`: the forms that only a word with that mark may get.
    marked: dict[str, dict[str, list[str]]] = field(default_factory=dict)

    def is_suffixed(self, form: str) -> bool:
        """Whether it is some lemma's form here, and that lemma with an ending."""
        for end in range(1, len(form)):
            if (entries := self.forms.get(form[:end])) and entries[0][1:] == form:
                return True
        return False


@lru_cache(maxsize=2**12)
def split_marks(feats: str) -> tuple[str, str]:
    """Part the grammatical features from those that mark a nonstandard spelling."""
    features = split_feats(feats)
    return (
        "|".join(f for f in features if not f.startswith(_MARKS)),
        "|".join(f for f in features if f.startswith(_MARKS)),
    )


def _pack(forms: dict[str, list[str]]) -> list[Any]:
    """Rows of endings and their lemmas. An ending is the letters cut, and the rest of the entry."""
    lemmas: dict[tuple, list[str]] = {}
    for lemma, entries in forms.items():
        stems = (len(commonprefix([lemma, entry[1:]])) for entry in entries)
        endings = tuple((len(lemma) - n, e[0] + e[1 + n :]) for n, e in zip(stems, entries))
        lemmas.setdefault(endings, []).append(lemma)
    return list(lemmas.items())


def _unpack(forms: dict[str, list[str]] | list[Any]) -> dict[str, list[str]]:
    if isinstance(forms, dict):
        return forms
    return {
        lemma: [rest[0] + lemma[: len(lemma) - cut] + rest[1:] for cut, rest in endings]
        for endings, lemmas in forms
        for lemma in lemmas
    }


@dataclass
class Lexicon:
    cells: list[CellEntries] = field(default_factory=list)
    # By UPOS and FEATS: the index of the cell, and the number of uses.
    bundles: dict[str, dict[str, tuple[int, int]]] = field(default_factory=dict)
    feats_of_tags: dict[str, str] = field(default_factory=dict)  # by "UPOS XPOS"

    def __post_init__(self) -> None:
        self._cells_of: dict[tuple[str, str], list[int]] = {}

    def bundle_of(self, word: Word) -> tuple[str, str]:
        """Features and marks. XPOS only stands in for features: after an edit it is stale."""
        feats, marks = split_marks(word.feats)
        return feats or self.feats_of_tags.get(f"{word.upos} {word.xpos}", ""), marks

    def candidates(self, word: Word) -> list[Candidate]:
        lemma = word.lemma.lower()
        feats, marks = self.bundle_of(word)
        found: dict[str, Candidate] = {}
        for cell in self._find_cells(word.upos, feats):
            entries = self._seen(self.cells[cell], lemma, feats) or self._guess(cell, word, feats)
            if marks:
                entries = entries + self.cells[cell].marked.get(lemma, {}).get(marks, [])
            for entry in entries:
                found.setdefault(entry[1:], Candidate(lemma, entry[1:], entry[0], cell))
        return list(found.values()) or [Candidate(lemma, lemma, BY_RULE, -1)]

    def cells_of(self, word: Word) -> list[int]:
        return self._find_cells(word.upos, self.bundle_of(word)[0])

    def knows(self, lemma: str) -> bool:
        return lemma.lower() in self.paradigms

    @cached_property
    def paradigms(self) -> dict[str, list[int]]:
        """By lemma: the cells that have a form of it."""
        paradigms: dict[str, list[int]] = {}
        for index, cell in enumerate(self.cells):
            for lemma in cell.forms:
                paradigms.setdefault(lemma, []).append(index)
        return paradigms

    def to_json(self, *, packed: bool = False) -> dict[str, Any]:
        """`packed` lists the lemmas by their endings, in less than half the room."""
        cells = [{f.name: getattr(cell, f.name) for f in fields(cell)} for cell in self.cells]
        for cell in cells if packed else ():
            cell["forms"] = _pack(cell["forms"])
        return {"cells": cells, "bundles": self.bundles, "feats_of_tags": self.feats_of_tags}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Lexicon":
        cells = [CellEntries(**{**cell, "forms": _unpack(cell["forms"])}) for cell in data["cells"]]
        return cls(**{**data, "cells": cells})

    def _seen(self, cell: CellEntries, lemma: str, feats: str) -> list[str]:
        if by_bundle := cell.split.get(lemma):
            bundles = [feats] if feats in by_bundle else nearest(feats, list(by_bundle))
            return [entry for bundle in bundles for entry in by_bundle[bundle]]
        return cell.forms.get(lemma, [])

    def _guess(self, cell: int, word: Word, feats: str) -> list[str]:
        lemma, own = word.lemma.lower(), self.cells[cell]
        # Taggers call URLs and emoji plural, and lemmatizers leave `looks` as it is.
        if not lemma[-1].isalnum() or is_address(lemma) or own.is_suffixed(lemma):
            return [BY_RULE + lemma]
        if len(lemma) > 1 and word.lemma.isupper():  # no ending to go by: `NGOs`, not `mangoes`
            ending = apply_rules(own.rules, "")
            return [BY_RULE + lemma.removesuffix(ending) + ending]
        if related := _BORROWS_FROM.get(word.upos):  # the name `Library` inflects as the noun does
            for other in self._find_cells(related, feats):
                if entries := self._seen(self.cells[other], lemma, feats):
                    return entries
        if (parts := _LAST_PART.fullmatch(lemma)) and parts[2] in own.forms:
            return [BY_RULE + parts[1] + own.forms[parts[2]][0][1:]]
        return [BY_RULE + apply_rules(own.rules, lemma)]

    def _find_cells(self, upos: str, feats: str) -> list[int]:
        if (upos, feats) not in self._cells_of:
            self._cells_of[upos, feats] = self._nearest_cells(upos, feats)
        return self._cells_of[upos, feats]

    def _nearest_cells(self, upos: str, feats: str) -> list[int]:
        bundles = self.bundles.get(upos)
        if not feats:
            return [bundles[""][0]] if bundles and "" in bundles else []
        if bundles is None:  # without a part of speech, each bundle goes with its commonest one
            everything = (item for table in self.bundles.values() for item in table.items())
            bundles = dict(sorted(everything, key=lambda item: item[1][1]))
        uses: Counter[int] = Counter()
        for bundle in nearest(feats, list(bundles)):
            if not set(split_feats(bundle)).isdisjoint(split_feats(feats)):
                uses[bundles[bundle][0]] += bundles[bundle][1]
        own_cell, own_uses = bundles.get(feats, (-1, 0))
        if own_uses >= max(_WELL_KNOWN, _MIN_OWN_SHARE * uses.total()):
            return [own_cell]
        return [cell for cell, n in uses.most_common() if n >= _MIN_CELL_SHARE * uses.total()]
