"""The decoder one step at a time, for the search.

A step is dozens of operations on small arrays. numpy starts each several times faster than torch,
and a GPU would only wait for them, so they run in numpy. Training has them in `decoder`.
"""

import numpy
import torch
from torch.nn import functional

from ...neural.forest import Floats, Ints
from .decoder import BucketScorer

_HALF = numpy.float32(0.5)
_FEW_ROWS = 16  # so few that numpy's BLAS starts no threads of its own


class Stepper:
    """The StepScorer of a bucket. A state is the GRU's, with its products with the weights."""

    def __init__(self, scorer: BucketScorer) -> None:
        decoder, gru = scorer.decoder, scorer.decoder.gru
        inputs = scorer.placed
        if inputs.shape[1] > 2:  # two members are ordered in one step, from the first state
            inputs = functional.linear(inputs, gru.weight_ih, gru.bias_ih)
        parts = inputs, scorer.candidate, scorer.rest, scorer.pairs, scorer.follows
        self.inputs, candidate, rest, pairs, self.follows = (p.numpy(force=True) for p in parts)
        parts = (
            decoder.from_state.weight,
            gru.weight_hh,
            gru.bias_hh,
            decoder.step_output,
            decoder.initial_state,
        )
        from_state, recurrent, self.bias, self.output, self.initial = (
            p.numpy(force=True) for p in parts
        )
        self.weights = numpy.concatenate([from_state, recurrent]).T
        self.hidden, self.candidate = decoder.hidden, candidate[:, None]
        is_real = scorer.bucket.is_real
        self.groups = numpy.arange(len(is_real))[:, None]
        # What the members that remain add up to, and by step the weight of their `rest`.
        self.addends = numpy.concatenate([rest, pairs], axis=2) * is_real[:, :, None]
        counts = is_real.sum(axis=1) - numpy.arange(is_real.shape[1])[:, None]
        self.scales = numpy.maximum(counts, 1, dtype=numpy.float32)[:, :, None, None] ** -0.5

    def start(self) -> Floats:
        return self._state(self.initial[None, None]).repeat(len(self.groups), axis=0)

    def advance(self, states: Floats, chosen: Ints) -> Floats:
        """As torch's GRUCell."""
        h, inputs = self.hidden, self.inputs[self.groups, chosen]
        recurrent = states[..., 2 * h :] + self.bias
        gates = inputs[..., : 2 * h] + recurrent[..., : 2 * h]
        gates = _HALF + _HALF * numpy.tanh(_HALF * gates)  # the sigmoid, which cannot overflow
        new = numpy.tanh(inputs[..., 2 * h :] + gates[..., :h] * recurrent[..., 2 * h :])
        return self._state(new + gates[..., h:] * (states[..., :h] - new))

    def score(self, states: Floats, last: Ints | None, remaining: Floats, step: int) -> Floats:
        h, sums = self.hidden, remaining @ self.addends
        context = sums[..., :h] * self.scales[step] + states[..., h : 2 * h]  # (groups, beam, h)
        hidden = context[:, :, None] + self.candidate
        scores = sums[..., h:] + numpy.maximum(hidden, 0, out=hidden) @ self.output
        return scores if last is None else scores + self.follows[self.groups, last]

    def _state(self, hidden: Floats) -> Floats:
        """A large product stays with torch, whose threads the user has set."""
        rows = hidden.reshape(-1, self.hidden)
        if len(rows) <= _FEW_ROWS:
            products = rows @ self.weights
        else:
            products = torch.from_numpy(rows).mm(torch.from_numpy(self.weights)).numpy()
        return numpy.concatenate([rows, products], axis=1).reshape(*hidden.shape[:2], -1)
