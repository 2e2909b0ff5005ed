"""Read the word vectors of a spaCy pipeline, for a new model to start from."""

from collections.abc import Callable

import numpy
import spacy

from ..errors import InputError


def load_vectors(name: str) -> Callable[[str], numpy.ndarray | None]:
    """Returns a look-up by word."""
    try:
        vocab = spacy.load(name, config={"nlp": {"pipeline": [], "disabled": []}}).vocab
    except OSError:
        raise InputError(
            f"There is no spaCy pipeline {name} to take vectors from. Check the path, "
            f"or install it with: python -m spacy download {name}"
        ) from None
    if not vocab.vectors.size:
        raise InputError(f"{name} has no word vectors. Name an md or lg pipeline, or leave it out.")
    return lambda word: numpy.asarray(vocab.get_vector(word)) if vocab.has_vector(word) else None
