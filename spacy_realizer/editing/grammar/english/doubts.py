"""Doubts about a word edit."""

from ...graph.sentence import Sentence


def check_word_edit(new: Sentence, old: Sentence) -> None:
    pass
