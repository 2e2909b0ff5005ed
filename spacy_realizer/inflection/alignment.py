"""Align the characters of two forms of a word."""

from rapidfuzz.distance import LCSseq


def align(lemma: str, form: str) -> list[tuple[str, str]]:
    """Pair equal characters, left to right. A character without a partner is paired with "".

    Among equally good alignments this takes one that matches early, so that an ending is
    written in one piece after the stem. In each gap, deletions come before insertions.
    """
    pairs: list[tuple[str, str]] = []
    i = j = 0
    while i < len(lemma) or j < len(form):
        if lemma[i : i + 1] == form[j : j + 1]:
            pair = lemma[i], form[j]
        elif i < len(lemma) and _common(lemma[i + 1 :], form[j:]) == _common(lemma[i:], form[j:]):
            pair = lemma[i], ""
        else:
            pair = "", form[j]
        pairs.append(pair)
        i, j = i + len(pair[0]), j + len(pair[1])
    return pairs


_common = LCSseq.similarity
