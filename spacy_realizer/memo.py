"""`functools.lru_cache` for objects that are pickled, and for values that are made in batches."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

_SIZE = 2**15


def _empty_slot(key: Hashable) -> list:
    return []


class Memo:
    """`get` is the cached function. A pickle or a copy starts empty.

    Without a function, `get` gives each key a list, which the caller fills if it is empty.
    """

    def __init__(self, function: Callable[[Any], Any] = _empty_slot) -> None:
        self.get = lru_cache(_SIZE)(function)

    def __reduce__(self) -> tuple:
        return Memo, (self.get.__wrapped__,)
