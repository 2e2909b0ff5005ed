"""A bounded cache for objects that are pickled, and for values that are made in batches."""

from collections.abc import Callable, Hashable
from typing import Any

_GENERATION = 24_000
_ABSENT = object()


def _unknown(key: Hashable) -> None:
    return None


class Memo:
    """`get` is the cached function. A pickle or a copy starts empty.

    Without a function, `get` gives None until the caller has `put` a value.
    """

    def __init__(self, function: Callable[[Any], Any] = _unknown) -> None:
        self._recent = _Recent(function)
        self.get, self.put = self._recent.__getitem__, self._recent.__setitem__

    def __reduce__(self) -> tuple:
        return Memo, (self._recent.function,)


class _Recent(dict):
    """Forgets what was not asked for in two generations.

    `lru_cache` would keep a tuple for each key, and Python's cycle collector walks the whole heap
    of spaCy and torch whenever enough such objects have piled up.
    """

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self.function = function
        self.older: dict = {}

    def __missing__(self, key: Hashable) -> Any:
        if len(self) >= _GENERATION:
            self.older = self.copy()
            self.clear()
        value = self.older.pop(key, _ABSENT) if self.older else _ABSENT
        self[key] = value = self.function(key) if value is _ABSENT else value
        return value
