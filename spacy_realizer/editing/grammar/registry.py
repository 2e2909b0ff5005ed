"""The Grammar of each language."""

from collections.abc import Callable
from functools import cache

from .english.grammar import EnglishGrammar
from .learned import LearnedGrammar
from .protocol import Grammar

_GRAMMARS: dict[str, Callable[[], Grammar]] = {"en": EnglishGrammar}


@cache
def grammar_of(lang: str) -> Grammar:
    """A language without its own gets the one that is learned from its treebank."""
    return _GRAMMARS[lang]() if lang in _GRAMMARS else LearnedGrammar(lang)
