"""Wh-questions."""

from ..clause import Clause
from .verb_group import VerbGroup
from .view import ClauseView


def check(view: ClauseView, was: Clause, now: Clause) -> None:
    raise NotImplementedError


def front(group: VerbGroup, now: Clause) -> bool:
    """Put a wh-phrase for `now.about` first. Returns whether the operator is to be inverted."""
    raise NotImplementedError
