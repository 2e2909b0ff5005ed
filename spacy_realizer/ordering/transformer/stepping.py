"""The decoder one step at a time, for the search.

A step is dozens of operations on small arrays. numpy starts each several times faster than torch,
and a GPU would only wait for them, so they run in numpy. Training has them in `decoder`.
"""

import numpy
import torch
from torch.nn import functional

from ...neural.forest import Ints
from .decoder import BucketScorer
from .search import Floats


class Stepper:
    """The StepScorer of a bucket. A state is the GRU's, and then its products with the weights."""

    def __init__(self, scorer: BucketScorer) -> None:
        decoder, gru = scorer.decoder, scorer.decoder.gru
        self.hidden = decoder.hidden
        self.is_real = scorer.bucket.is_real[:, None, :]
        self.groups = numpy.arange(len(self.is_real))[:, None]
        self.weights = torch.cat([decoder.from_state.weight, gru.weight_hh]).cpu()
        self.biases = functional.pad(gru.bias_hh, (self.hidden, 0)).cpu()
        inputs = functional.linear(scorer.placed, gru.weight_ih, gru.bias_ih)
        parts = inputs, scorer.candidate[:, None], scorer.rest, scorer.pairs, scorer.follows
        self.inputs, self.candidate, self.rest, self.pairs, self.follows = (
            part.numpy(force=True) for part in parts
        )
        self.output = decoder.step_output.numpy(force=True)
        self.initial = decoder.initial_state.numpy(force=True)

    def start(self) -> Floats:
        return self._state(self.initial[None, None]).repeat(len(self.groups), axis=0)

    def advance(self, states: Floats, chosen: Ints) -> Floats:
        """As torch's GRUCell."""
        h, inputs = self.hidden, self.inputs[self.groups, chosen]
        gates = inputs[..., : 2 * h] + states[..., 2 * h : 4 * h]
        gates = 0.5 + 0.5 * numpy.tanh(0.5 * gates)  # the sigmoid, which cannot overflow
        new = numpy.tanh(inputs[..., 2 * h :] + gates[..., :h] * states[..., 4 * h :])
        return self._state(new + gates[..., h:] * (states[..., :h] - new))

    def score(self, states: Floats, last: Ints | None, remaining: Floats) -> Floats:
        remaining = remaining * self.is_real
        counts = numpy.maximum(remaining.sum(axis=2, keepdims=True), 1)
        context = (remaining / numpy.sqrt(counts)) @ self.rest  # (groups, beam, hidden)
        context += states[..., self.hidden : 2 * self.hidden]
        hidden = context[:, :, None] + self.candidate
        scores = remaining @ self.pairs + numpy.maximum(hidden, 0, out=hidden) @ self.output
        return scores if last is None else scores + self.follows[self.groups, last]

    def _state(self, hidden: Floats) -> Floats:
        """The one large product stays with torch, whose threads the user has set."""
        products = functional.linear(torch.from_numpy(hidden), self.weights, self.biases)
        return numpy.concatenate([hidden, products.numpy()], axis=2)
