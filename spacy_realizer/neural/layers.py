"""torch's layers, called without the machinery for hooks, which is slow beside one sentence."""

import torch
from torch import Tensor, nn
from torch.nn import functional


class Linear(nn.Linear):
    def __call__(self, vectors: Tensor) -> Tensor:
        own = self._parameters  # `self.weight` is found only after a failed look-up
        return functional.linear(vectors, own["weight"], own["bias"])  # type: ignore[arg-type]


class LayerNorm(nn.LayerNorm):
    def __call__(self, vectors: Tensor) -> Tensor:
        own = self._parameters
        return torch.layer_norm(
            vectors, self.normalized_shape, own["weight"], own["bias"], self.eps
        )
