"""Run a stage on many sentences at the least cost."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..realization import Realization

# Larger batches only fall out of the CPU's cache, and one long Doc must not fill the memory.
_MAX_WORDS = 4500


def even_batches(items: Sequence[Realization]) -> Iterator[Sequence[Realization]]:
    """Each batch has a fixed cost, so none is left with a small remainder."""
    total = sum(len(item.tree) for item in items)
    target = total / max(1, -(-total // _MAX_WORDS))
    start = words = 0
    for end, item in enumerate(items, 1):
        words += len(item.tree)
        if words >= target or end == len(items):
            yield items[start:end]
            start, words = end, 0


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
