"""Choose among the forms that the lexicon proposes, each after the one before it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from ...morphology.casing import UNKNOWN
from ...neural.forest import Ints
from .lexicon import Candidate

_INSISTENCE = 1e3  # more than any score


class Options(NamedTuple):
    candidates: list[Candidate]
    forms: list[str]  # with the lemma's capitals
    bound: list[int]  # the sides on which each needs a neighbour, if there is a choice

    def find(self, form: str) -> int:
        forms = [candidate.form for candidate in self.candidates]
        return forms.index(form.lower()) if form.lower() in forms else UNKNOWN


class Choices(NamedTuple):
    """The words of a batch that have several candidates."""

    nodes: Ints
    scores: Tensor  # (choices, candidates)
    previous: Tensor  # (choices,) the choice just before in the sentence, or OUTSIDE
    transitions: Tensor  # (choices, candidates of the previous, candidates)

    def scores_after(self, chosen: Tensor) -> Tensor:
        """A form depends on the one before it: `wo n't` and `will not`, never `wo not`."""
        return self.scores + self.transitions[torch.arange(len(chosen)), chosen[self.previous]]

    def insist(self, pinned: Mapping[int, str], options: Sequence[Options]) -> None:
        """Make the pinned forms win, so that the next word suits them."""
        found = [
            (row, index)
            for row, node in enumerate(self.nodes.tolist() if pinned else ())
            if node in pinned and (index := options[node].find(pinned[node])) != UNKNOWN
        ]
        if found:
            self.scores[tuple(zip(*found))] += _INSISTENCE

    def choose(self) -> Tensor:
        """Left to right, all sentences at once: each pass settles one more word of every run."""
        chosen = self.scores.argmax(dim=1)
        while not (revised := self.scores_after(chosen).argmax(dim=1)).equal(chosen):
            chosen = revised
        return chosen

    def log_probs(self, chosen: Tensor) -> dict[int, list[float]]:
        """By node: those of its candidates, after the form that was chosen before it."""
        return dict(zip(self.nodes.tolist(), self.scores_after(chosen).log_softmax(dim=1).tolist()))
