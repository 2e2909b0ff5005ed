"""Tokens that hold a whole phrase, as after `merge_entities` and `merge_noun_chunks`."""

from ...graph.sentence import Node, Sentence


def unmerge(sentence: Sentence, noun: Node) -> None:
    """Runs before a noun's new number reaches its determiners, and before it is replaced."""
