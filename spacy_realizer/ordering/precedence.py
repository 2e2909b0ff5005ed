"""The groups of a tree and their constraints, for the orderers that take one tree at a time."""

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
