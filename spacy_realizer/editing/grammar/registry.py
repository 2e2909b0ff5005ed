"""The Grammar of each language."""

from collections.abc import Callable
from functools import cache

from .english.grammar import EnglishGrammar
from .german import GermanGrammar
from .learned import LearnedGrammar
from .protocol import Grammar
from .romance.grammar import RomanceGrammar

_GRAMMARS: dict[str, Callable[[str], Grammar]] = {
    "en": lambda _: EnglishGrammar(),
    "de": GermanGrammar,
    **dict.fromkeys(["es", "fr", "it", "pt"], RomanceGrammar),
}


@cache
def grammar_of(lang: str) -> Grammar:
    """A language without its own gets the one that is learned from its treebank."""
    return _GRAMMARS.get(lang, LearnedGrammar)(lang)
