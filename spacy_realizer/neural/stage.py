"""The interface behind which the architectures of a stage are interchangeable."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from torch import Tensor, nn

from ..realization import Gold, Part, Realization
from .embedding import FeatureEmbedding


class Stage(nn.Module, ABC):
    """A batch function from realizations to realizations with one more part decided.

    Dropout is an argument of `loss` and there is no training mode, so threads can share a stage.
    """

    architecture: ClassVar[str]  # the registered name, which is stored with the weights
    writes: ClassVar[Part]

    def __init__(self, **settings: Any) -> None:
        super().__init__()
        self.settings = settings
        self.lang = ""  # empty until the stage is fitted or loaded

    def fit(self, golds: Sequence[Gold], lang: str, **data: Any) -> None:
        """Learn the vocabularies and tables, before the first gradient step."""
        self.lang = lang

    @abstractmethod
    def loss(self, golds: Sequence[Gold], dropout: float) -> Tensor:
        """The negative log-likelihood of the gold decisions, per word."""

    @abstractmethod
    def decide(self, batch: Sequence[Realization], **options: Any) -> None:
        """Fill in the part that this stage writes. Each stage has its own options."""

    def tables(self) -> dict[str, Any]:
        """Everything that `fit` learned outside the tensors, as JSON data."""
        return {name: layer.names for name, layer in self._embeddings().items()}

    def load_tables(self, tables: dict[str, Any]) -> None:
        for name, layer in self._embeddings().items():
            layer.set_names(tables[name])

    def _embeddings(self) -> dict[str, FeatureEmbedding]:
        return {n: m for n, m in self.named_modules() if isinstance(m, FeatureEmbedding)}
