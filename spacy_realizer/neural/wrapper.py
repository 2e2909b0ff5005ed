"""A thinc Model around a stage."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from thinc.api import Model, Optimizer, Shim

from . import storage
from .stage import Stage


def wrap(stage: Stage) -> Model:
    """In prediction the model decides Realizations. In training it takes Golds to their loss."""
    shims: list[Shim] = [StageShim(stage)]
    return Model(stage.architecture, _forward, shims=shims, attrs={"dropout_rate": 0.0})


def unwrap(model: Model) -> Stage:
    return model.shims[0]._model


def _forward(model: Model, batch: Sequence[Any], is_train: bool) -> tuple[Any, Callable]:
    stage = unwrap(model)
    if not is_train:
        stage.decide(batch)
        return batch, _no_gradient
    loss = stage.loss(batch, model.attrs["dropout_rate"])

    def backprop(d_loss: float) -> None:
        (loss * d_loss).backward()

    return loss.item(), backprop


def _no_gradient(d_batch: Any) -> None:
    return None


class StageShim(Shim):
    """Stands in for thinc's PyTorchShim, which pickles weights and toggles a shared train mode."""

    def finish_update(self, optimizer: Optimizer) -> None:
        """Step with the settings of thinc's optimizer, in torch's much faster fused AdamW."""
        parameters = list(self._model.parameters())
        for parameter in parameters:
            # Only the first time: later sparse gradients are added to this dense one.
            if parameter.grad is not None and parameter.grad.is_sparse:
                parameter.grad = parameter.grad.to_dense()
        if self._optimizer is None:
            self._optimizer = torch.optim.AdamW(parameters, fused=True)
        self._optimizer.param_groups[0].update(
            lr=optimizer.learn_rate,
            betas=(optimizer.b1, optimizer.b2),
            eps=optimizer.eps,
            weight_decay=optimizer.L2,
        )
        if optimizer.grad_clip:
            torch.nn.utils.clip_grad_norm_(parameters, optimizer.grad_clip)
        self._optimizer.step()
        self._optimizer.zero_grad(set_to_none=False)

    def to_bytes(self) -> bytes:
        return storage.to_bytes(self._model)

    def from_bytes(self, data: bytes) -> "StageShim":
        self._model, self._optimizer = storage.from_bytes(data), None
        return self
