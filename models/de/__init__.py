"""What `spacy.load("de_realizer")` calls. It needs spacy_realizer, from the same repository."""

from pathlib import Path

from spacy.util import load_model_from_path


def load(**overrides):
    return load_model_from_path(Path(__file__).parent, **overrides)
