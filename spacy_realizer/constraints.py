"""Compile `lin=` hints and `keep_order` to the precedence pairs of a Tree."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby, pairwise, product

from .tree import NO_HEAD, Precedence, Word


def from_hints(heads: Sequence[int], hints: Mapping[int, int]) -> list[Precedence]:
    """The marked dependents of a head stand in ascending order of hint, with the head at 0."""
    groups: dict[int, list[tuple[int, int]]] = {}
    for i, hint in hints.items():
        if heads[i] != NO_HEAD:
            groups.setdefault(heads[i], [(0, heads[i])]).append((hint, i))
    pairs: list[Precedence] = []
    for members in groups.values():
        levels = [[i for _, i in tied] for _, tied in groupby(sorted(members), lambda m: m[0])]
        for earlier, later in pairwise(levels):
            pairs += product(earlier, later)
    return pairs


def from_input_order(
    words: Sequence[Word], heads: Sequence[int], relations: Collection[str]
) -> list[Precedence]:
    """A head and its dependents with these relations keep their order. Subtypes count."""
    if not relations:
        return []
    hints = {
        i: i - heads[i]
        for i, word in enumerate(words)
        if word.deprel in relations or word.deprel.partition(":")[0] in relations
    }
    return from_hints(heads, hints)
