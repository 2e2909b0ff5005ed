"""Crossing arcs, by pseudo-projective lifting (Nivre and Nilsson, 2005).

`What` in "What are you looking for?" depends on `for`, but is ordered in the group of `looking`.
A classifier says how many steps above its head each word is ordered.
"""

from collections.abc import Sequence

import numpy
import torch
from torch import Tensor, nn

from ...neural.forest import Forest, Ints
from ...neural.layers import Linear
from ...tree import Tree, invert

MAX_LIFT = 3
_HIDDEN = 32


def gold_lifts(tree: Tree, order: Sequence[int]) -> list[int]:
    """For each node, how far it must be lifted before the order has no crossing arcs."""
    position = invert(order)
    heads, lifts = list(tree.heads), [0] * len(tree)
    while crossing := _crossing_arcs(heads, position):
        node = min(crossing, key=lambda n: abs(position[n] - position[heads[n]]))
        heads[node] = heads[heads[node]]
        lifts[node], ancestor = 0, tree.heads[node]
        while ancestor != heads[node]:
            lifts[node], ancestor = lifts[node] + 1, tree.heads[ancestor]
    return lifts


def _crossing_arcs(heads: list[int], position: list[int]) -> list[int]:
    """The dependents whose arc spans a word that their head does not dominate."""
    subtrees = [1 << p for p in position]  # sets of positions
    for node in range(len(heads) - 1, 0, -1):
        subtrees[heads[node]] |= subtrees[node]
    return [
        node
        for node in range(1, len(heads))
        if abs((1 << position[node]) - (1 << position[heads[node]])) & ~subtrees[heads[node]]
    ]


def lifted_heads(forest: Forest, lifts: Ints) -> Ints:
    heads = forest.heads
    for step in range(lifts.max()):
        heads = numpy.where(lifts > step, forest.heads[heads], heads)
    return heads


class Lifter(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.project = Linear(width, 3 * _HIDDEN)
        self.output = Linear(_HIDDEN, MAX_LIFT + 1)
        self.output.bias.data[0] = 5.0  # nearly all words stay with their head
        self.marker = nn.Parameter(torch.zeros(width))

    def forward(self, vectors: Tensor, forest: Forest) -> Tensor:
        """Return logits (nodes, MAX_LIFT + 1) from each node, its head and its head's head."""
        own, as_head, as_grandparent = self.project(vectors).chunk(3, dim=1)
        heads = torch.as_tensor(forest.heads)
        above = (as_head + as_grandparent.index_select(0, heads)).index_select(0, heads)
        past_root = numpy.arange(MAX_LIFT + 1) >= numpy.maximum(forest.depths, 1)[:, None]
        return self.output((own + above).relu()).masked_fill(torch.as_tensor(past_root), -1e4)

    def predict(self, vectors: Tensor, forest: Forest) -> tuple[Ints, Tensor]:
        """Also returns the logits. A mark is never lifted: UD forbids it to cross an arc."""
        logits = self(vectors, forest)
        lifts = logits.numpy(force=True).argmax(axis=1)
        for node in lifts.nonzero()[0].tolist():
            lifts[node] *= forest.words[node].deprel != "punct"
        for start, tree in zip(forest.starts.tolist(), forest.trees):
            if tree.constraints:  # they hold within a group, so neither word may leave it
                lifts[start + numpy.array(tree.constraints)] = 0
        return lifts, logits

    def mark(self, vectors: Tensor, lifts: Ints) -> Tensor:
        """Tell the decoder which nodes are guests in their group."""
        if not (lifts.any() or torch.is_grad_enabled()):
            return vectors
        return vectors + torch.as_tensor(lifts > 0)[:, None] * self.marker
