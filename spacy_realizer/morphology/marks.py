"""Punctuation marks: their kinds, which of them pair, and which cannot stand side by side."""

import re
from collections.abc import Collection, Iterator, Sequence
from enum import IntEnum, auto
from functools import lru_cache


class Kind(IntEnum):
    PAUSE = auto()  # comma, colon and semicolon
    PERIOD = auto()
    TONE = auto()  # question and exclamation marks
    ELLIPSIS = auto()
    DASH = auto()
    OPENING = auto()  # brackets
    CLOSING = auto()
    QUOTE = auto()
    BULLET = auto()
    EDGE = auto()  # what stands before the first word of a sentence


BRACKETS = dict(zip("([{⟨（［【「『《", ")]}⟩）］】」』》"))
STRAIGHT_QUOTES = ('"', "'")
_QUOTES = {"“": "”", "‘": "’", "«": "»", "‹": "›", "``": "''", "<<": ">>"}
_LOW_QUOTES = {"„": ("“", "”"), "‚": ("‘", "’")}  # what closes them differs by language
_INWARD_GUILLEMETS = frozenset({"cs", "da", "de", "hr", "hu", "sk", "sl", "sr"})

_KINDS = {
    **dict.fromkeys(",;:،؛，、；：", Kind.PAUSE),
    **dict.fromkeys(".。।۔", Kind.PERIOD),
    **dict.fromkeys(BRACKETS, Kind.OPENING),
    **dict.fromkeys(BRACKETS.values(), Kind.CLOSING),
    **dict.fromkeys([*STRAIGHT_QUOTES, *_QUOTES, *_QUOTES.values(), *_LOW_QUOTES], Kind.QUOTE),
    ",,": Kind.QUOTE,  # as Dutch types `„`
    **dict.fromkeys("•◦‣⁃▪■●►", Kind.BULLET),
}
_RUNS = {
    Kind.ELLIPSIS: re.compile(r"\.{2,}|…+"),
    Kind.TONE: re.compile(r"[.!?؟！？]+"),
    Kind.DASH: re.compile(r"[-‐‑‒–—―]+"),
}

# By a mark's kind, those that cannot follow it. Spanish has `?,`, Russian `, —` and anyone `(!)`.
_CLASHES = {
    Kind.PAUSE: (Kind.PAUSE, Kind.PERIOD, Kind.TONE, Kind.CLOSING),
    Kind.PERIOD: (Kind.PAUSE, Kind.PERIOD, Kind.TONE),
    Kind.TONE: (Kind.PERIOD,),
    Kind.OPENING: (Kind.PAUSE, Kind.PERIOD, Kind.CLOSING),
    Kind.EDGE: (Kind.PAUSE, Kind.PERIOD, Kind.TONE, Kind.CLOSING),
}
_CLASHES_OVER_QUOTE = [(Kind.PAUSE, Kind.QUOTE, Kind.PAUSE), (Kind.PAUSE, Kind.QUOTE, Kind.PERIOD)]

Kinds = Sequence[Kind | None]


@lru_cache(maxsize=2**15)
def kind_of(text: str) -> Kind | None:
    """None for a word, and for a symbol that may stand anywhere."""
    if text.isalnum():
        return None
    runs = (kind for kind, run in _RUNS.items() if run.fullmatch(text))
    return _KINDS.get(text) or next(runs, None)


def is_mark(text: str) -> bool:
    return not (text.isalnum() or any(map(str.isalnum, text)))


def find_clashes(kinds: Kinds) -> Iterator[tuple[int, int]]:
    """Yield the positions of marks that clash: `,,` and `,.`, also with a quote between them."""
    for i, kind in enumerate(kinds):
        if kind:
            before = kinds[i - 1] if i else Kind.EDGE
            if before and kind in _CLASHES.get(before, ()):
                if not _is_spaced_ellipsis(kinds, i):
                    yield max(i - 1, 0), i
            elif i > 1 and (kinds[i - 2], before, kind) in _CLASHES_OVER_QUOTE:
                yield i - 2, i


def _is_spaced_ellipsis(kinds: Kinds, i: int) -> bool:
    starts = range(max(i - 2, 0), i + 1)
    return any(tuple(kinds[start : start + 3]) == (Kind.PERIOD,) * 3 for start in starts)


def closers(marks: Collection[str], lang: str) -> dict[str, str]:
    """By each opening mark of a text that has these marks: the one that closes it."""
    quotes = dict(_QUOTES)
    for low, (turned, plain) in _LOW_QUOTES.items():
        if low in marks:
            quotes[low] = turned if turned in marks and plain not in marks else plain
            if quotes[low] == turned:
                del quotes[turned]
    if lang in _INWARD_GUILLEMETS:
        quotes |= {quotes.pop(outward): outward for outward in "«‹"}
    return BRACKETS | quotes
