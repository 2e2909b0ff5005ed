"""The groups of a tree and their constraints."""

import heapq
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter
from itertools import pairwise

from ..tree import Precedence, Tree, group_of


def members_by_head(tree: Tree) -> list[list[int]]:
    """For each node, itself and then its dependents in node order."""
    groups = [[node] for node in range(len(tree))]
    for node in range(1, len(tree)):
        groups[tree.heads[node]].append(node)
    return groups


def precedences_by_head(tree: Tree) -> dict[int, list[Precedence]]:
    """For each group that has any, the pairs (earlier, later) that its order must keep."""
    pairs: dict[int, list[Precedence]] = {}
    for run in tree.twins:
        pairs.setdefault(tree.heads[run[0]], []).extend(pairwise(run))
    for earlier, later in tree.constraints:
        pairs.setdefault(group_of(earlier, later, tree.heads), []).append((earlier, later))
    return pairs


def implied(pairs: list[Precedence]) -> set[Precedence]:
    """The transitive closure."""
    closure = set(pairs)
    for middle in {later for _, later in pairs}:
        before = [a for a, b in closure if b == middle]
        after = [b for a, b in closure if a == middle]
        closure.update((a, b) for a in before for b in after)
    return closure


def merge(orders: dict[int, list[int]]) -> list[int]:
    """Put each group's order in the place of its head, from the root down."""
    unmerged, sentence, stack = dict(orders), [], [0]
    while stack:
        node = stack.pop()
        if node in unmerged:
            stack += reversed(unmerged.pop(node))
        else:
            sentence.append(node)
    return sentence


def sort_with_constraints(keys: Mapping[int, float], pairs: Iterable[Iterable[int]]) -> list[int]:
    """The fallback for huge groups: sort members by key, as far as the precedence pairs allow."""
    sorter: TopologicalSorter[int] = TopologicalSorter(dict.fromkeys(keys, ()))
    for earlier, later in pairs:
        if earlier in keys:
            sorter.add(later, earlier)
    sorter.prepare()
    ready: list[tuple[float, int]] = []
    order = []
    while sorter.is_active():
        for member in sorter.get_ready():
            heapq.heappush(ready, (keys[member], member))
        order.append(heapq.heappop(ready)[1])
        sorter.done(order[-1])
    return order
