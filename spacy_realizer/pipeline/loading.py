"""Load the three components of a pipeline, to run them without the rest."""

from collections.abc import Sequence
from typing import NamedTuple

import spacy

from ..errors import InputError
from ..realization import Realization
from .contractions import ContractionsPipe
from .inflector import InflectorPipe
from .orderer import OrdererPipe
from .weights import pipeline_folder

_CLASSES = (OrdererPipe, InflectorPipe, ContractionsPipe)


class Components(NamedTuple):
    orderer: OrdererPipe
    inflector: InflectorPipe
    contractions: ContractionsPipe

    @property
    def inflects_first(self) -> bool:
        """Whether the inflector runs before the orderer."""
        return "forms" in self.orderer.place.earlier | self.orderer.stage.reads

    def realize(self, batch: Sequence[Realization]) -> None:
        """Decide all three parts, in the pipeline's own order."""
        first_two = [self.orderer, self.inflector]
        for component in reversed(first_two) if self.inflects_first else first_two:
            component.realize(batch)
        self.contractions.realize(batch)


def load_components(model: str | None, lang: str = "en") -> Components:
    """Load a pipeline folder or package with its settings, or else the bundled model for `lang`."""
    if model is None:
        nlp = spacy.blank(lang)
        for cls in _CLASSES:
            nlp.add_pipe(cls.factory)
    else:
        nlp = spacy.load(pipeline_folder(model))
    found = {type(pipe): pipe for _, pipe in nlp.components}
    for cls in _CLASSES:
        if cls not in found:
            raise InputError(f"The pipeline {model} has no {cls.factory}. Add it, and save again.")
    components = Components(*(found[cls] for cls in _CLASSES))  # type: ignore[arg-type]
    components.orderer.check_place()  # which it then remembers, when `nlp` is gone
    return components
