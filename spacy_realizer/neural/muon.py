"""Muon (Jordan et al., 2024): momentum whose update of a matrix is made orthogonal.

torch has one only from 2.9 on, and it computes in bfloat16, which most CPUs emulate slowly.
"""

from collections.abc import Iterable

import torch
from spacy.util import registry
from thinc.api import Optimizer
from thinc.optimizers import FloatOrSeq
from torch import Tensor, nn

_MOMENTUM = 0.95
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
_ITERATIONS = 5
_ADAM_RMS = 0.2  # the size of an update of Adam's, so that one rate suits both (Liu et al., 2025)
_MIN_SIDE = 16  # a narrower matrix is an output layer, which Adam trains better


class MuonSettings(Optimizer):
    """Asks a stage's learner for Muon on its linear layers, and for AdamW on the rest."""


@registry.optimizers("spacy_realizer.Muon.v1")
def make_muon(
    learn_rate: FloatOrSeq,
    L2: float = 0.05,  # noqa: N803, as in Adam.v1
    beta1: float = 0.9,
    beta2: float = 0.98,
    grad_clip: float = 1.0,
    use_averages: bool = False,
) -> Optimizer:
    """The settings are those of `Adam.v1`."""
    return MuonSettings(
        learn_rate, L2=L2, beta1=beta1, beta2=beta2, grad_clip=grad_clip, use_averages=use_averages
    )


def hidden_matrices(layers: Iterable[nn.Module]) -> list[Tensor]:
    linear = (layer.weight for layer in layers if isinstance(layer, nn.Linear))
    return [weight for weight in linear if min(weight.shape) >= _MIN_SIDE]


class Muon:
    def __init__(self, matrices: Iterable[Tensor]) -> None:
        self.momenta = {matrix: torch.zeros_like(matrix) for matrix in matrices}

    @torch.no_grad()
    def step(self, rate: float, decay: float) -> None:
        for matrix, momentum in self.momenta.items():
            if matrix.grad is not None:
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                update = orthogonalize(matrix.grad.lerp(momentum, _MOMENTUM))
                matrix.mul_(1 - rate * decay)
                matrix.sub_(update, alpha=rate * _ADAM_RMS * max(matrix.shape) ** 0.5)
                matrix.grad.zero_()


def orthogonalize(matrix: Tensor) -> Tensor:
    """Bring the singular values near 1, and keep the singular vectors."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalize(matrix.T).T
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / matrix.norm().clamp(min=1e-12)
    for _ in range(_ITERATIONS):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix
