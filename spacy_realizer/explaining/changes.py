"""Find the stretches in which two texts differ, for marking them."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

import regex

Stretch = tuple[int, int]  # of characters

_UNIT = regex.compile(r"\w+(?:['’]\w+)*|(?!\s)\X")  # a word, or a single mark or emoji
_MANY_UNITS = 2000  # from here on, a frequent word starts no match: that would take quadratic time


def find_changes(old: str, new: str) -> tuple[list[Stretch], list[Stretch]]:
    """For each text, the words that the other lacks there, or has with a space more or less."""
    left, right = ([match.span() for match in _UNIT.finditer(text)] for text in (old, new))
    changed = set(range(len(left))), set(range(len(right)))
    for i, j, size in _same([old[a:b] for a, b in left], [new[a:b] for a, b in right]):
        changed[0].difference_update(range(i, i + size))
        changed[1].difference_update(range(j, j + size))
        for k in range(1, size):
            if _touches(left, i + k) != _touches(right, j + k):
                changed[0].update((i + k - 1, i + k))
                changed[1].update((j + k - 1, j + k))
    return _stretches(left, changed[0]), _stretches(right, changed[1])


def _same(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """Matching runs. The two ends are matched first, which is quick in a text of any length."""
    most = min(len(old), len(new))
    head = next((i for i in range(most) if old[i] != new[i]), most)
    tail = next((i for i in range(most - head) if old[-1 - i] != new[-1 - i]), most - head)
    yield 0, 0, head
    yield len(old) - tail, len(new) - tail, tail
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    matcher = SequenceMatcher(None, old, new, autojunk=len(new) > _MANY_UNITS)
    yield from ((head + i, head + j, size) for i, j, size in matcher.get_matching_blocks())


def _touches(units: Sequence[Stretch], i: int) -> bool:
    return units[i - 1][1] == units[i][0]


def _stretches(units: Sequence[Stretch], changed: set[int]) -> list[Stretch]:
    stretches: list[Stretch] = []
    for i in sorted(changed):
        start = stretches.pop()[0] if i - 1 in changed else units[i][0]
        stretches.append((start, units[i][1]))
    return stretches
