"""Pause Python's cycle collector while Docs are read in bulk."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """A batch makes many small objects and no cycles. Counting them, Python would walk the whole
    heap of spaCy and torch again and again, which takes a fifth of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
