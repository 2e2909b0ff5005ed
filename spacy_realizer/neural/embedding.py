"""Embed an item as the sum of the vectors of its named features."""

import struct
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Any

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..memo import Memo

_ROW = struct.Struct("q")  # rows are kept as bytes, which join into an array without a loop
_INITIAL_SCALE = 0.1
_PRETRAINED_SCALE = 0.15
_BASE_DROP_RATE = 0.05

Vectors = Callable[[str], numpy.ndarray | None]


class FeatureEmbedding(nn.Module):
    """`describe` names an item's features, such as `lemma=dog`. Unknown features add nothing.

    Training drops a feature with probability 0.05 + 1 / (1 + count), so that the model has met
    unknown words, and knows how little a rare one's vector is worth.
    """

    drop_rates: Tensor
    _is_xpos: Tensor
    _is_feat: Tensor

    def __init__(
        self, describe: Callable[[Any], list[str]], width: int, *, max_rows: int, min_count: int = 2
    ) -> None:
        super().__init__()
        self.describe = describe
        self.width = width
        self.max_rows = max_rows
        self.min_count = min_count
        self.set_names([])

    def set_names(self, names: list[str]) -> None:
        self.names = names
        self._row_of = {name: _ROW.pack(row) for row, name in enumerate(names)}
        self._bags = Memo(self._look_up)
        for kind in ("xpos", "feat"):
            is_kind = torch.tensor([name.startswith(f"{kind}=") for name in names])
            self.register_buffer(f"_is_{kind}", is_kind, persistent=False)
        self.table = nn.Parameter(torch.zeros(len(names), self.width))
        self.register_buffer("drop_rates", torch.zeros(len(names)))

    def has(self, name: str) -> bool:
        return name in self._row_of

    def fit(self, items: Mapping[Any, int] | Iterable[Any]) -> None:
        counts: Counter[str] = Counter()
        for item, count in Counter(items).items():
            for name in self.describe(item):
                counts[name] += count
        frequent = sorted(counts, key=lambda name: (-counts[name], name))[: self.max_rows]
        self.set_names([name for name in frequent if counts[name] >= self.min_count] or frequent)
        rates = [_BASE_DROP_RATE + 1 / (1 + counts[name]) for name in self.names]
        self.drop_rates = torch.tensor(rates)
        nn.init.normal_(self.table, std=_INITIAL_SCALE)

    @torch.no_grad()
    def borrow(self, other: "FeatureEmbedding") -> None:
        """Take over the vectors of the features that both have."""
        shared = [name for name in self.names if other.has(name)]
        own, others = (_to_rows(map(e._row_of.__getitem__, shared)) for e in (self, other))
        self.table[own] = other.table[others]

    @torch.no_grad()
    def start_from(self, kind: str, vector_of: Vectors) -> None:
        """Give the features `kind=value` the principal components of their values' vectors."""
        found = {
            row: vector
            for row, name in enumerate(self.names)
            if name.startswith(f"{kind}=")
            and (vector := vector_of(name[len(kind) + 1 :])) is not None
        }
        if len(found) > 1:
            vectors = functional.normalize(torch.as_tensor(numpy.stack(list(found.values()))))
            vectors -= vectors.mean(dim=0)
            axes = torch.linalg.svd(vectors, full_matrices=False).Vh[: self.width]
            # A random turn spreads the large components over all the columns.
            turn = torch.linalg.qr(torch.randn(self.width, len(axes))).Q
            vectors = vectors @ axes.T @ turn.T
            self.table[list(found)] = vectors * (_PRETRAINED_SCALE / vectors.std().clamp(min=1e-6))

    def forward(
        self, items: Sequence[Hashable], *, noisy: bool = False, sparse: Tensor | None = None
    ) -> Tensor:
        """Return (items, width). `sparse` (items, 2) are more drop rates for XPOS and FEATS."""
        bags = list(map(self._bags.get, items))
        ends = numpy.fromiter(accumulate(map(len, bags), initial=0), numpy.int64, len(bags) + 1)
        rows, offsets = torch.as_tensor(_to_rows(bags)), torch.as_tensor(ends // _ROW.size)
        if noisy and len(rows):
            owners = torch.repeat_interleave(offsets.diff())
            rates = self.drop_rates[rows]
            if sparse is not None:
                rates = rates + self._is_xpos[rows] * sparse[owners, 0]
                rates = rates + self._is_feat[rows] * sparse[owners, 1]
            kept = torch.rand(len(rows)) >= rates
            lengths = torch.bincount(owners[kept], minlength=len(items))
            rows, offsets = rows[kept], functional.pad(lengths.cumsum(0), (1, 0))
        table: Tensor = self.table
        if torch.is_grad_enabled():  # spares a gradient the size of the table at every step
            used, rows = rows.unique(return_inverse=True)
            table = functional.embedding(used, table, sparse=True)
        return sum_bags(table, rows, offsets)

    def _look_up(self, item: Hashable) -> bytes:
        return b"".join(filter(None, map(self._row_of.get, self.describe(item))))


def sum_bags(table: Tensor, rows: Tensor, offsets: Tensor) -> Tensor:
    """Add up the rows between each two offsets. A table without a gradient takes a faster path."""
    table = table if torch.is_grad_enabled() else table.detach()
    return torch.embedding_bag(table, rows, offsets, include_last_offset=True)[0]


def _to_rows(packed: Iterable[bytes]) -> numpy.ndarray:
    return numpy.frombuffer(bytearray().join(packed), numpy.int64)


def drop(vectors: Tensor, rate: float) -> Tensor:
    """Dropout from one random byte per value, which a CPU draws far faster than a float."""
    if not rate:
        return vectors
    size, threshold = vectors.numel(), round(rate * 256)
    draws = torch.empty(size // 8 + 1, dtype=torch.int64).random_(-(2**63), None).view(torch.uint8)
    mask = draws[:size].view(vectors.shape).float().ge_(threshold)
    return vectors * mask.mul_(256 / (256 - threshold))
