"""What a reader sees at once in an order, though no single group shows it.

Each fault has a cost in nats: the most log-probability that is worth giving up to be rid of it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..morphology.marks import STRAIGHT_QUOTES, Kind, closers, find_clashes, kind_of
from ..tree import Tree, Word, invert

_WRONG = 14.0
_ODD = 4.0

_ODD_PAIRS = {
    (Kind.DASH, Kind.DASH),
    (Kind.DASH, Kind.PERIOD),
    (Kind.ELLIPSIS, Kind.ELLIPSIS),
    (Kind.PAUSE, Kind.ELLIPSIS),
    (Kind.TONE, Kind.PAUSE),
}
# Current UD has these dependents after their head. Release 2.0 has exceptions to some.
_BEFORE_HEAD = {"flat": _WRONG, "fixed": _WRONG, "goeswith": _WRONG, "conj": _ODD, "appos": _ODD}
_HEAD_FIRST = tuple(_BEFORE_HEAD)
_SIDES_BY_TAG = {"``": True, "''": False}


class Fault(NamedTuple):
    cost: float
    nodes: tuple[int, ...]


class _Side(NamedTuple):
    pair: str  # the mark that opens it
    opens: bool | None  # None for a straight quote, which closes the one before it if it can


class Proofreader:
    """Finds the faults of any order of one tree."""

    def __init__(self, tree: Tree, lang: str) -> None:
        self.tree = tree
        self.kinds = [None if word.lemma.isalnum() else _kind(word) for word in tree.words]
        self.followers = {
            node: cost
            for node, word in enumerate(tree.words)
            if word.deprel.startswith(_HEAD_FIRST) and (cost := _cost_before_head(word)) and node
        }
        paired = Kind.QUOTE in self.kinds or Kind.OPENING in self.kinds
        self.sides = _sides(tree.words, self.kinds, lang) if paired else {}

    def faults(self, order: Sequence[int]) -> list[Fault]:
        heads, found = self.tree.heads, []
        position = invert(order) if self.followers else []
        for node, cost in self.followers.items():
            if position[node] < position[heads[node]]:
                found.append(Fault(cost, (node,)))
        kinds = [self.kinds[node] for node in order]
        marks = [position for position, kind in enumerate(kinds) if kind]
        if marks in ([], [len(order) - 1]) and kinds[-1] is not Kind.BULLET:
            return found
        found += [Fault(_WRONG, (order[a], order[b])) for a, b in find_clashes(kinds)]
        for a, b in pairwise(marks):
            if a + 1 == b and (kinds[a], kinds[b]) in _ODD_PAIRS:
                found.append(Fault(_ODD, (order[a], order[b])))
        if kinds[-1] is Kind.PAUSE and Kind.PERIOD in kinds:
            found.append(Fault(_ODD, (order[-1],)))
        if kinds.count(Kind.BULLET) == 1 and kinds[0] is not Kind.BULLET:
            found.append(Fault(_WRONG, (order[kinds.index(Kind.BULLET)],)))
        if self.sides:
            found += self._unpaired(order, marks)
        return found

    def _unpaired(self, order: Sequence[int], marks: list[int]) -> Iterator[Fault]:
        """Pairs must open before they close, close from the inside out, and hold something."""
        opened: list[tuple[str, int]] = []
        for position in marks:
            if side := self.sides.get(node := order[position]):
                own = [entry for entry in opened if entry[0] == side.pair]
                if side.opens or (side.opens is None and not own):
                    opened.append((side.pair, position))
                elif not own:
                    # A quotation may have begun in the sentence before, and another may go on.
                    yield Fault(_WRONG if self.kinds[node] is Kind.CLOSING else _ODD, (node,))
                else:
                    if own[-1] != opened[-1] or own[-1][1] + 1 == position:
                        yield Fault(_WRONG, (order[own[-1][1]], order[opened[-1][1]], node))
                    opened.remove(own[-1])


def total_cost(faults: Sequence[Fault]) -> float:
    return sum(fault.cost for fault in faults)


def _kind(word: Word) -> Kind | None:
    kind = kind_of(word.lemma)
    is_other_use = kind is Kind.QUOTE and word.upos not in ("PUNCT", "")  # an apostrophe, or inches
    return None if is_other_use else kind


def _cost_before_head(word: Word) -> float:
    if word.deprel == "goeswith" and word.lemma != "_":  # release 2.0 makes the last part the head
        return 0.0
    return _BEFORE_HEAD.get(word.deprel.partition(":")[0], 0.0)


def _sides(words: Sequence[Word], kinds: Sequence[Kind | None], lang: str) -> dict[int, _Side]:
    """The quotes and brackets of which as many open as close. Of others, any may be the odd one."""
    marks = {node: words[node].lemma for node, kind in enumerate(kinds) if kind}
    counts = Counter(marks.values())
    sides: dict[int, _Side] = {}
    for opening, closing in closers(counts, lang).items():
        if counts[opening] and counts[opening] == counts[closing]:
            own = (node for node, mark in marks.items() if mark in (opening, closing))
            sides |= {node: _Side(opening, marks[node] == opening) for node in own}
    for quote in STRAIGHT_QUOTES:
        if counts[quote] % 2 == 0:
            tags = {n: _SIDES_BY_TAG.get(words[n].xpos) for n in marks if marks[n] == quote}
            opens = Counter(tags.values())
            are_tagged = opens[True] == opens[False] and not opens[None]
            sides |= {n: _Side(quote, side if are_tagged else None) for n, side in tags.items()}
    return sides
