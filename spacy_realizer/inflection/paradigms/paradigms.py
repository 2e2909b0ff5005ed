"""Propose forms from a lexicon's paradigms, as a corpus has been seen to use them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...memo import Memo
from ...morphology.addresses import is_address
from ...tree import Word, split_feats
from .cells import fitting, is_settled
from .lemmas import Lemmas
from .listing import class_of
from .table import Table

XPOS = "XPOS="  # the feature that stands for a tag which says more than the other features
_NONSTANDARD = ("Typo=", "Abbr=", "Style=", "Foreign=")


class Request(NamedTuple):
    """What a word's features ask of its table."""

    key: str  # the features that count, or the number of the cell if they leave no doubt
    cells: list[int]  # all that fit, the best first
    is_settled: bool


class Proposal(NamedTuple):
    form: str
    cell: int | None  # None for a form that only the corpus has


@dataclass
class Paradigms:
    tables: dict[str, Table] = field(default_factory=dict)  # by UPOS
    listed: Lemmas = field(default_factory=Lemmas)  # "UPOS lemma"
    # The rest is from the corpus. "UPOS feature": it changes a form in a way that no table has.
    beyond: set[str] = field(default_factory=set)
    # By "UPOS key", for features that leave a doubt: the cells that they stand for.
    readings: dict[str, list[int]] = field(default_factory=dict)
    # By "UPOS lemma" and key: the forms in use, commonest first, where the table lacks one of them.
    variants: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    unfit: set[str] = field(default_factory=set)  # unlisted lemmas that their ending gets wrong
    # Whether the network was trained without them. It then knows a form as the corpus's alone.
    came_late: bool = False

    def __post_init__(self) -> None:
        self._requests = Memo(self._request)

    def __bool__(self) -> bool:
        return bool(self.tables)

    def lists(self, word: Word) -> bool:
        return class_of(word.upos) in self.tables and key_of(word) in self.listed

    def request(self, word: Word) -> Request | None:
        """None for a word that the tables know nothing about, or one such as `NGO` or `B52`."""
        lemma = word.lemma
        if not lemma[-1:].isalpha() or len(lemma) > 1 and lemma.isupper() or is_address(lemma):
            return None
        if " " in lemma:  # a parser's lemma for a verb with its clitic: `dare lo`
            return None
        if word.upos == "DET" and not self.lists(word):  # a closed class takes no new words
            return None
        return self._requests.get((class_of(word.upos), word.feats))

    def propose(self, word: Word) -> list[Proposal]:
        """Empty for a word that is better left to the corpus."""
        upos, name = class_of(word.upos), key_of(word)
        if not (request := self.request(word)) or name in self.unfit:
            return []
        if self.beyond and any(f"{upos} {f}" in self.beyond for f in split_feats(word.feats)):
            return []
        table, lemma = self.tables[upos], word.lemma.lower()
        cells: dict[str, int] = {}
        for cell in self.readings.get(f"{upos} {request.key}", request.cells[:1]):
            if form := table.inflect(lemma, cell):
                cells.setdefault(form, cell)
        used = self.variants.get(name, {}).get(request.key, []) if cells else []
        return [Proposal(form, cells.get(form)) for form in dict.fromkeys([*used, *cells])]

    def to_json(self) -> dict[str, Any]:
        return {
            "tables": {upos: table.to_json() for upos, table in self.tables.items()},
            "listed": self.listed.to_json(),
            "beyond": sorted(self.beyond),
            "readings": self.readings,
            "variants": self.variants,
            "unfit": sorted(self.unfit),
            "came_late": self.came_late,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Paradigms":
        tables = {upos: Table.from_json(table) for upos, table in data["tables"].items()}
        beyond, unfit = set(data["beyond"]), set(data["unfit"])
        usage = data["readings"], data["variants"], unfit, data.get("came_late", False)
        return cls(tables, Lemmas(data["listed"]), beyond, *usage)

    def _request(self, tags: tuple[str, str]) -> Request | None:
        table, features = self.tables.get(tags[0]), split_feats(tags[1])
        if table is None or any(feature.startswith(_NONSTANDARD) for feature in features):
            return None
        key = "|".join(f for f in features if f.partition("=")[0] in table.names or XPOS in f)
        if not (cells := fitting(key, table.cells)):
            return None
        settled = is_settled(key, table.cells[cells[0]])
        return Request(str(cells[0]) if settled else key, cells, settled)


def key_of(word: Word) -> str:
    return f"{class_of(word.upos)} {word.lemma.lower()}"
