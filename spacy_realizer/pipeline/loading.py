"""Load the three components of a pipeline, to run them without the rest."""

from typing import NamedTuple

import spacy

from ..errors import InputError
from .contractions import ContractionsPipe
from .inflector import InflectorPipe
from .orderer import OrdererPipe
from .weights import pipeline_folder

_CLASSES = (OrdererPipe, InflectorPipe, ContractionsPipe)


class Components(NamedTuple):
    orderer: OrdererPipe
    inflector: InflectorPipe
    contractions: ContractionsPipe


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
    return Components(*(found[cls] for cls in _CLASSES))  # type: ignore[arg-type]
