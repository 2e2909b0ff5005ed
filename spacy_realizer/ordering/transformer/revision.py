"""Rid a sentence of its faults, by the rival orders of its groups that cost the least.

Only whole groups are ordered anew, so every word stays, and no arc comes to cross another.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import groupby

import numpy

from ...neural.forest import Ints
from ...trace import Option
from ..faults import Proofreader, total_cost
from ..groups import Groups
from ..precedence import merge

# By the head of each group that is asked for: so many orders of its nodes, best first.
Rivals = Callable[[Collection[int], int], Mapping[int, list[Option]]]

# A width, and the faults that are worth it. Few sentences are left for the wide search.
_SEARCHES = ((6, 0.0), (64, 10.0))
_MAX_WORDS_READ = 20_000  # for one sentence, in all the orders that are tried
_TIE_BREAK = 1e-3  # between rivals whose scores differ only by the rounding of their batch


def revise(
    orders: list[list[int]], groups: Groups, ordered: Ints, rivals: Rivals, lang: str
) -> dict[int, Option]:
    """Replace each tree's order that has a fault. `ordered` are the members that gave them.

    Returns the new order of each group that changed, by its head's number in the forest.
    """
    revisions = {}
    for i, (tree, order) in enumerate(zip(groups.forest.trees, orders)):
        if (reader := Proofreader(tree, lang)).faults(order):
            revisions[i] = _Revision(reader, groups, ordered, int(groups.forest.starts[i]))
    for width, least_cost in _SEARCHES:
        if faulty := [r for r in revisions.values() if total_cost(r.faults) > least_cost]:
            found = rivals([r.start + head for r in faulty for head in r.suspects()], width)
            for revision in faulty:
                revision.try_rivals(found)
    for i, revision in revisions.items():
        orders[i] = merge(revision.orders)
    return {r.start + head: new for r in revisions.values() for head, new in r.changes.items()}


class _Revision:
    """One sentence, with nodes numbered as in its tree."""

    def __init__(self, reader: Proofreader, groups: Groups, ordered: Ints, start: int) -> None:
        self.reader, self.start = reader, start
        end = start + len(reader.tree)
        self.heads = (groups.node_heads[start:end] - start).tolist()
        members = ordered[slice(*groups.heads.searchsorted([start, end]))]
        rows = (numpy.column_stack([groups.heads[members], groups.nodes[members]]) - start).tolist()
        self.orders = {head: [n for _, n in own] for head, own in groupby(rows, lambda r: r[0])}
        self.faults = reader.faults(merge(self.orders))
        self.changes: dict[int, Option] = {}
        self.regrets: dict[int, float] = {}
        self.tries_left = _MAX_WORDS_READ // len(reader.tree)

    def suspects(self) -> set[int]:
        """The heads of the groups that place the words of a fault."""
        heads: set[int] = set()
        for fault in self.faults:
            for node in fault.nodes:
                while node not in heads:
                    heads.add(node)
                    node = self.heads[node]
        return heads & self.orders.keys()

    def try_rivals(self, rivals: Mapping[int, list[Option]]) -> None:
        """From the likeliest down, take each rival that saves more in faults than it costs."""
        suspects = self.suspects()
        offers = [offer for h in suspects for offer in _offers(h, rivals.get(self.start + h, []))]
        for regret, head, option in sorted(offers):
            price = regret - self.regrets.get(head, 0.0)
            if head in suspects and price < total_cost(self.faults) and self.tries_left:
                self.tries_left -= 1
                orders = {**self.orders, head: list(option.value)}
                faults = self.reader.faults(merge(orders))
                if total_cost(self.faults) - total_cost(faults) > max(price, 0.0):
                    self.orders, self.faults = orders, faults
                    self.changes[head], self.regrets[head] = option, regret
                    suspects = self.suspects()


def _offers(head: int, options: Sequence[Option]) -> Iterator[tuple[float, int, Option]]:
    """Each rival with what it gives up. Near ties go by the search's rank, and then by the head."""
    regret = 0.0
    for option in options:
        regret = max(regret + _TIE_BREAK, options[0].log_prob - option.log_prob)
        yield regret + _TIE_BREAK * head, head, option
