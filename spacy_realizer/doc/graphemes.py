"""Emoji that a tokenizer has cut up: skin tones, flags and joined sequences."""

import re

from spacy.tokens import Doc

# The first character of a token that may continue an emoji.
MAY_CONTINUE = re.compile(
    "[\ufe0e\ufe0f\u200d\U0001f3fb-\U0001f3ff\U0001f1e6-\U0001f1ff\U000e0020-\U000e007f]"
)
_FLAG_LETTER = re.compile("[\U0001f1e6-\U0001f1ff]")
_JOINER = "\u200d"


def find_tails(doc: Doc) -> dict[int, int]:
    """Map the first token of each cut emoji to the number of tokens that complete it."""
    tails: dict[int, int] = {}
    first = 0
    for before, token in zip(doc, doc[1:]):
        if _FLAG_LETTER.match(token.text):  # two letters make a flag
            continues = first == before.i and bool(_FLAG_LETTER.match(before.text))
        else:
            continues = bool(MAY_CONTINUE.match(token.text)) or before.text.endswith(_JOINER)
        touches = not (before.whitespace_ or before.is_space or token.is_space)
        if continues and touches and not any(map(str.isalnum, token.text)):
            tails[first] = token.i - first
        else:
            first = token.i
    return tails
