"""Gendered nouns and titles."""

from ...graph.sentence import Node, Sentence


def set_gender(sentence: Sentence, noun: Node, gender: str) -> None:
    noun.update(Gender=gender)
