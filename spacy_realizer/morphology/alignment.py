"""Align the characters of two forms of a word."""

from difflib import SequenceMatcher


def align(lemma: str, form: str) -> list[tuple[str, str]]:
    """Pair equal characters, left to right. A character without a partner is paired with "".

    The longest shared stretch is matched first, so that the stem stays in one piece: `gegaan` is
    `ge` and `gaan`. In each gap, deletions come before insertions.
    """
    pairs: list[tuple[str, str]] = []
    for kind, i, j, k, m in SequenceMatcher(None, lemma, form, autojunk=False).get_opcodes():
        if kind == "equal":
            pairs += zip(lemma[i:j], form[k:m])
        else:
            pairs += [(old, "") for old in lemma[i:j]] + [("", new) for new in form[k:m]]
    return pairs
