"""Read a word in its context, for the stages that work on a sentence left to right."""

import numpy
import torch
from torch import Tensor, nn

from .embedding import drop, sum_bags
from .forest import Forest, Ints
from .layers import Linear

OUTSIDE = -1


def neighbours(forest: Forest, order: Ints, offsets: tuple[int, ...]) -> Ints:
    """For each node, the nodes at these offsets from it in the order: (nodes, offsets)."""
    positions = forest.nodes[:, None] + offsets
    starts = forest.roots[:, None]
    inside = (starts <= positions) & (positions < starts + forest.sizes[starts])
    result = numpy.empty_like(positions)
    result[order] = numpy.where(inside, order[positions * inside], OUTSIDE)
    return result


class WindowEncoder(nn.Module):
    """An MLP over the vectors of a few chosen nodes and the mean of their sentence.

    The mean carries the register: a writer who contracts or omits spaces tends to do so throughout.
    """

    def __init__(self, *, slots: int, width: int, hidden: int) -> None:
        super().__init__()
        self.outside = nn.Parameter(torch.zeros(1, width))
        self.from_window = Linear(slots * width, hidden)
        self.from_sentence = Linear(width, hidden, bias=False)

    def forward(self, vectors: Tensor, window: Ints, forest: Forest, dropout: float) -> Tensor:
        """Return (rows of `window`, hidden), before the activation. Column 0 is never OUTSIDE."""
        vectors = drop(vectors, dropout)
        nodes, bounds = torch.as_tensor(forest.nodes), torch.as_tensor(forest.bounds)
        lengths = torch.as_tensor(forest.lengths[:, None].astype(numpy.float32))
        means = self.from_sentence(sum_bags(vectors, nodes, bounds) / lengths)
        rows = torch.as_tensor(window.ravel() % (len(forest) + 1))
        chosen = torch.cat([vectors, self.outside]).index_select(0, rows)
        hidden = self.from_window(chosen.view(len(window), self.from_window.in_features))
        if len(means) > 1:
            means = means.index_select(0, torch.as_tensor(forest.sentences[window[:, 0]]))
        return hidden + means
