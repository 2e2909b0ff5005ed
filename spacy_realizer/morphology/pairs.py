"""Find the quotes and brackets of a written text, and which of them belong together."""

from collections.abc import Sequence

from .marks import STRAIGHT_QUOTES, Kind, closers, is_mark, kind_of

Pair = tuple[int | None, int | None]  # the positions of two marks. One may be outside the text.

# These have other uses, and count only where they pair.
_APOSTROPHES = ("'", "’")
_SYMBOLS = {"<": ">", "*": "*", "_": "_"}
_PAIRED = (Kind.OPENING, Kind.CLOSING, Kind.QUOTE)


def may_pair(text: str) -> bool:
    return kind_of(text) in _PAIRED or text in ("<", ">", "*", "_")


def find_pairs(texts: Sequence[str], spaces: Sequence[bool], lang: str) -> list[Pair]:
    """`spaces` say whether a space follows each token, which tells a straight quote's side."""
    marks = [i for i, text in enumerate(texts) if not text.isalnum() and may_pair(text)]
    closer = closers({texts[i] for i in marks}, lang) | _SYMBOLS
    closer |= {quote: quote for quote in STRAIGHT_QUOTES}
    pairs: list[Pair] = []
    opened: list[int] = []
    for i in marks:
        text = texts[i]
        partner = next((j for j in reversed(opened) if closer[texts[j]] == text), None)
        opens = text in closer
        if closer.get(text) == text:
            free_left = not i or spaces[i - 1] or i - 1 in opened[-1:]
            free_right = i + 1 == len(texts) or spaces[i] or is_mark(texts[i + 1])
            opens = partner is None if free_left == free_right else free_left
        if opens:
            opened.append(i)
        elif partner is not None:
            opened.remove(partner)
            pairs.append((partner, i))
        elif kind_of(text) and not (text in _APOSTROPHES and i and not is_mark(texts[i - 1])):
            pairs.append((None, i))
    return pairs + [(i, None) for i in opened if kind_of(texts[i])]
