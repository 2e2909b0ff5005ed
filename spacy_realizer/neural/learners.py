"""How a stage learns from the batches of spaCy's training loop.

The loop has one batcher and one optimizer for the whole pipeline. A stage that needs other batch
sizes, or no gradients at all, brings a Learner that takes its own steps within each of them.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

import torch
from thinc.api import Optimizer
from torch import Tensor, nn

from ..realization import Gold
from .muon import Muon, MuonSettings, hidden_matrices

T = TypeVar("T")


class Learner:
    """Learns nothing, which suits rules and counts. `step` follows one or more `observe`."""

    def observe(self, golds: Sequence[Gold], dropout: float) -> float:
        """Take in a batch without changing the weights. Returns a loss for the log."""
        return 0.0

    def step(self, optimizer: Optimizer) -> None:
        """Change the weights."""


class Differentiable(Protocol):
    def parameters(self) -> Iterator[nn.Parameter]: ...

    def modules(self) -> Iterator[nn.Module]: ...

    def loss(self, batch: Sequence[Any], dropout: float) -> Tensor: ...


class GradientLearner(Learner):
    """One gradient step for each batch of the loop."""

    def __init__(self, stage: Differentiable) -> None:
        self.stage = stage
        self.descent: Descent | None = None

    def observe(self, golds: Sequence[Gold], dropout: float) -> float:
        loss = self.stage.loss(golds, dropout)
        loss.backward()
        return loss.item()

    def step(self, optimizer: Optimizer) -> None:
        if self.descent is None:
            is_muon = isinstance(optimizer, MuonSettings)
            self.descent = MuonAndAdam(self.stage) if is_muon else Adam(self.stage.parameters())
        self.descent.step(optimizer)


class SplittingLearner(Learner):
    """Takes many steps for each batch of the loop, so the loss that it logs is one batch late."""

    def __init__(self) -> None:
        self._golds: list[Gold] = []
        self._dropout = self._loss = 0.0

    def observe(self, golds: Sequence[Gold], dropout: float) -> float:
        self._golds += golds
        loss, self._loss, self._dropout = self._loss, 0.0, dropout
        return loss

    def step(self, optimizer: Optimizer) -> None:
        golds, self._golds = self._golds, []
        if golds:
            self._loss += self.learn(golds, self._dropout, optimizer)

    def learn(self, golds: list[Gold], dropout: float, optimizer: Optimizer) -> float:
        raise NotImplementedError


class Minibatched(Differentiable, Protocol):
    def minibatches(self, golds: Sequence[Gold]) -> Iterable[Sequence[Any]]: ...


class MinibatchLearner(SplittingLearner):
    """One gradient step for each minibatch that the stage cuts from a batch of the loop."""

    def __init__(self, stage: Minibatched, descent: "Descent") -> None:
        super().__init__()
        self.stage, self.descent = stage, descent

    def learn(self, golds: list[Gold], dropout: float, optimizer: Optimizer) -> float:
        losses = []
        for batch in self.stage.minibatches(golds):
            loss = self.stage.loss(batch, dropout)
            loss.backward()
            self.descent.step(optimizer)
            losses.append(loss.item())
        return sum(losses) / max(1, len(losses))


class Descent:
    """Applies and clears the gradients of some parameters, in one of torch's optimizers."""

    def __init__(self, parameters: Iterable[nn.Parameter]) -> None:
        self.parameters = list(parameters)
        self.dense = self._build()

    def step(self, optimizer: Optimizer) -> None:
        for parameter in self.parameters:
            # Only the first time: later sparse gradients are added to this dense one.
            if parameter.grad is not None and parameter.grad.is_sparse:
                parameter.grad = parameter.grad.to_dense()
        if optimizer.grad_clip:
            torch.nn.utils.clip_grad_norm_(self.parameters, optimizer.grad_clip)
        self.dense.step()
        self.dense.zero_grad(set_to_none=False)

    def _build(self) -> torch.optim.Optimizer:
        raise NotImplementedError


class Adadelta(Descent):
    """With Zeiler's (2012) constants. It has no learning rate."""

    def _build(self) -> torch.optim.Optimizer:
        return torch.optim.Adadelta(self.parameters, rho=0.95, eps=1e-6)


class Adam(Descent):
    """Steps with the settings of thinc's optimizer, in torch's much faster fused AdamW.

    Of a `lazy` table, only the rows that have a gradient are updated.
    """

    def __init__(self, parameters: Iterable[nn.Parameter], lazy: nn.Parameter | None = None):
        super().__init__(p for p in parameters if p is not lazy)
        self.lazy = None if lazy is None else torch.optim.SparseAdam([lazy])

    def step(self, optimizer: Optimizer) -> None:
        settings = {
            "lr": optimizer.learn_rate,
            "betas": (optimizer.b1, optimizer.b2),
            "eps": optimizer.eps,
        }
        self.dense.param_groups[0].update(settings, weight_decay=optimizer.L2)
        super().step(optimizer)
        if self.lazy:
            self.lazy.param_groups[0].update(settings)
            self.lazy.step()
            self.lazy.zero_grad()

    def _build(self) -> torch.optim.Optimizer:
        return torch.optim.AdamW(self.parameters, fused=True)


class MuonAndAdam(Adam):
    """Muon for the matrices of linear layers, and Adam for embeddings, biases and outputs."""

    def __init__(self, stage: Differentiable) -> None:
        self.muon = Muon(hidden_matrices(stage.modules()))
        super().__init__(p for p in stage.parameters() if p not in self.muon.momenta)

    def step(self, optimizer: Optimizer) -> None:
        super().step(optimizer)
        self.muon.step(optimizer.learn_rate, optimizer.L2)


def split_evenly(items: Sequence[T], parts: int) -> list[Sequence[T]]:
    """Cut into this many runs of nearly the same length, or fewer if some would be empty."""
    parts = min(max(1, parts), len(items))
    return [items[len(items) * i // parts : len(items) * (i + 1) // parts] for i in range(parts)]
