"""Score the members of a group from left to right.

With R the members that remain, the score of placing member c next is

    Σ_{j ∈ R, j ≠ c} log σ(precedes(c, j))  +  follows(last, c)  +  MLP(state, c, R)

The first term is BinLin's pairwise decision (Puzikov and Gurevych, 2019). The state is a GRU over
the members that are placed.
"""

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

from ...neural.embedding import drop, sum_bags
from ...neural.layers import Linear
from ..groups import Bucket, Groups

_PAIR_LOSS_WEIGHT = 0.3


class GroupDecoder(nn.Module):
    def __init__(self, *, width: int, hidden: int) -> None:
        super().__init__()
        self.hidden = hidden
        self.roles = Linear(width, 3 * width)  # as a dependent, as the head, as their context
        self.project = Linear(width, 7 * hidden)
        self.gru = nn.GRUCell(hidden, hidden)
        self.initial_state = nn.Parameter(torch.zeros(hidden))
        self.from_state = Linear(hidden, hidden, bias=False)
        self.pair_output = nn.Parameter(torch.randn(hidden) / hidden**0.5)
        self.step_output = nn.Parameter(torch.randn(hidden) / hidden**0.5)

    def members(self, vectors: Tensor, groups: Groups, dropout: float = 0.0) -> Tensor:
        """Turn node vectors into all that scoring needs of each member: (members, 7 * hidden)."""
        roles = self.roles(vectors).view(-1, vectors.shape[1])
        own, context = 3 * groups.nodes + groups.is_head, 3 * groups.heads + 2
        rows = torch.as_tensor(numpy.array([own, context]).T.ravel())
        summed = sum_bags(roles, rows, torch.arange(0, len(rows) + 1, 2))
        return self.project(drop(summed.relu(), dropout))

    def precedes(self, first: Tensor, second: Tensor) -> Tensor:
        """The logit that one member stands before another, for members of the same shape."""
        first_left, first_right = first.split(self.hidden, dim=-1)[:2]
        second_left, second_right = second.split(self.hidden, dim=-1)[:2]
        forward = (first_left + second_right).relu()
        return (forward - (second_left + first_right).relu()) @ self.pair_output


class BucketScorer:
    """Scores whole orders of one bucket. `members` are its rows of `GroupDecoder.members`."""

    def __init__(self, decoder: GroupDecoder, members: Tensor, bucket: Bucket) -> None:
        self.decoder, self.bucket = decoder, bucket
        n_groups, size = bucket.members.shape
        # Each is (groups, size, hidden).
        parts = members.view(n_groups, size, -1, decoder.hidden).unbind(2)
        left, right, before, after, self.candidate, self.rest, self.placed = parts
        self.follows = before.bmm(after.transpose(1, 2)) / decoder.hidden**0.5
        one_way = (left.unsqueeze(2) + right.unsqueeze(1)).relu_() @ decoder.pair_output
        # [g, j, c] is log σ(precedes(c, j)), and 0 for j = c.
        others = torch.as_tensor(1 - numpy.eye(size, dtype=numpy.float32))
        self.pairs = functional.logsigmoid(one_way.mT - one_way) * others

    def log_likelihood(self) -> Tensor:
        """The log-probability (groups,) of the order in which the members are listed."""
        n_groups, size = self.bucket.members.shape
        states = [self.decoder.initial_state.expand(n_groups, -1)]
        for placed in self.placed.unbind(1)[:-2]:
            states.append(self.decoder.gru(placed, states[-1]))
        remaining = torch.ones(size - 1, size).triu().expand(n_groups, -1, -1)
        is_closed = remaining <= remaining.bmm(torch.as_tensor(self.bucket.twins).float())
        remaining = remaining * torch.as_tensor(self.bucket.is_real)[:, None]
        rest = (remaining / remaining.sum(dim=2, keepdim=True).clamp(min=1).sqrt()).bmm(self.rest)
        context = self.decoder.from_state(torch.stack(states, dim=1)) + rest
        hidden = (context[:, :, None] + self.candidate[:, None]).relu_()
        scores = remaining.bmm(self.pairs) + hidden @ self.decoder.step_output
        scores = scores + functional.pad(self.follows[:, :-2], (0, 0, 1, 0))
        return scores.masked_fill(is_closed, -torch.inf).log_softmax(2).diagonal(0, 1, 2).sum(dim=1)

    def loss(self) -> Tensor:
        """The loss if the members are listed in their true order."""
        true_pairs = self.pairs.tril() * torch.as_tensor(self.bucket.is_real)[:, :, None]
        return -self.log_likelihood().sum() - _PAIR_LOSS_WEIGHT * true_pairs.sum()
