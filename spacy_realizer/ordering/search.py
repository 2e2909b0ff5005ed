"""Search for the best order of many groups at once."""

import heapq
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter
from typing import Protocol

import torch
from torch import Tensor

from .groups import Bucket

# Members that the model cannot tell apart would be ordered by rounding errors, which depend on the
# batch. This nudge towards the node order is larger than those, and smaller than any preference.
_TIE_BREAK = 5e-4


class StepScorer(Protocol):
    """Scores the next member of each group in a bucket, for several hypotheses per group."""

    def start(self) -> Tensor:
        """Return the states (groups, 1, width) before the first member."""

    def advance(self, states: Tensor, chosen: Tensor) -> Tensor:
        """Return the states (groups, beam, width) after the members `chosen` (groups, beam)."""

    def score(self, states: Tensor, last: Tensor | None, remaining: Tensor) -> Tensor:
        """Score (groups, beam, size) each member. `remaining` is 1.0 for the unplaced."""


def next_member_log_probs(scores: Tensor, remaining: Tensor, bucket: Bucket) -> Tensor:
    """Normalize over the members that remain, less those that wait for a twin."""
    waiting = remaining.bmm(bucket.twins.float()) > 0
    return scores.masked_fill(waiting | (remaining == 0), -torch.inf).log_softmax(dim=2)


def beam_search(scorer: StepScorer, bucket: Bucket, beam_width: int) -> tuple[Tensor, Tensor]:
    """Return the best orders (groups, beam, size), best first, and their log-probabilities.

    Constraints remove hypotheses and leave the others' scores as they are, so a wide beam finds the
    most probable of the allowed orders. Where there are fewer than the beam, the rest score -inf.
    """
    n_groups, size = bucket.members.shape
    groups, slots = torch.arange(n_groups)[:, None], torch.arange(size)
    constraints = bucket.constraints.float() if bucket.constraints.any() else None
    sizes = bucket.is_real.sum(dim=1).view(-1, 1, 1)
    states, last = scorer.start(), None
    remaining = torch.ones(n_groups, 1, size)
    orders = torch.zeros(n_groups, 1, 0, dtype=torch.long)
    totals = torch.zeros(n_groups, 1)
    for step in range(size - 1):
        if last is not None:
            states = scorer.advance(states, last)
        scores = next_member_log_probs(scorer.score(states, last, remaining), remaining, bucket)
        scores -= _TIE_BREAK * slots * (sizes - 1 - step).clamp(min=0)
        if constraints is not None:
            scores.masked_fill_(remaining.bmm(constraints) > 0, -torch.inf)
        scores = (totals[:, :, None] + scores).flatten(1)
        totals, best = scores.topk(min(beam_width, totals.shape[1] * (size - step)))
        parents, last = best // size, best % size
        orders = torch.cat([orders[groups, parents], last[:, :, None]], dim=2)
        states = states[groups, parents]
        remaining = remaining[groups, parents].scatter_(2, last[:, :, None], 0.0)
    return torch.cat([orders, remaining.argmax(dim=2, keepdim=True)], dim=2), totals


def without_tie_break(totals: Tensor, orders: Tensor, bucket: Bucket) -> Tensor:
    """The model's own log-probabilities of the orders that `beam_search` returned."""
    steps_left = bucket.is_real.sum(dim=1).view(-1, 1, 1) - 1 - torch.arange(orders.shape[2])
    return (totals + _TIE_BREAK * (orders * steps_left.clamp(min=0)).sum(dim=2)).clamp(max=0)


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
