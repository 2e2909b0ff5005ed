"""Emoji that a tokenizer has cut up: skin tones, flags and joined sequences."""

import regex
from spacy.tokens import Doc

# The first character of a token that may continue a grapheme.
MAY_CONTINUE = regex.compile(r"[\p{GCB=Extend}\p{GCB=ZWJ}\p{GCB=Regional_Indicator}]")
_GRAPHEME = regex.compile(r"\X")


def find_tails(doc: Doc) -> dict[int, int]:
    """Map the first token of each cut emoji to the number of tokens that complete it."""
    starts = {match.start() for match in _GRAPHEME.finditer(doc.text)}
    tails: dict[int, int] = {}
    first = 0
    for before, token in zip(doc, doc[1:]):
        touches = not (before.whitespace_ or before.is_space or token.is_space)
        if touches and token.idx not in starts and not any(map(str.isalnum, token.text)):
            tails[first] = token.i - first
        else:
            first = token.i
    return tails
