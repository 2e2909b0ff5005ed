"""Words that the parser has misread because of how they are typed."""

from ...graph.sentence import Sentence


def repair_characters(sentence: Sentence) -> None:
    """Runs on the Doc's own shape, before any other repair."""
