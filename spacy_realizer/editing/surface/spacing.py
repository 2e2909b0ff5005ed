"""Decide the gaps between words. Those that an edit has not touched stay as in the source."""

from collections.abc import Sequence
from itertools import pairwise

from ...realization import GLUE, SPACE
from ..graph.punctuation import is_closing, is_final, is_mark, is_opening
from ..graph.sentence import Node, Sentence


def known_gaps(sentence: Sentence, may_fuse: bool) -> list[str | None]:
    """None stands for a gap that the joiner has to decide. `may_fuse` is as a Grammar has it."""
    return [_gap(left, right, may_fuse) for left, right in pairwise(sentence.nodes)]


def fill_gaps(sentence: Sentence, known: Sequence[str | None], joined: Sequence[str]) -> list[str]:
    gaps = [proposed if gap is None else gap for gap, proposed in zip(known, joined)]
    for i, (left, right) in enumerate(pairwise(sentence.nodes)):
        if joined[i].strip():
            # A fusion is all or nothing, and takes in the untouched words that it reaches.
            run = [j for j in range(max(0, i - 3), min(len(gaps), i + 4)) if joined[j] == joined[i]]
            if any(known[j] is None for j in run):
                gaps[i] = joined[i]
        elif known[i] is None and left.origin and right.follows(left) and _is_as_it_was(left):
            gaps[i] = SPACE if left.origin.space_after else GLUE
    return gaps


def _gap(left: Node, right: Node, may_fuse: bool) -> str | None:
    if right.fusion and left.form and right.form:
        is_shouted = left.form.isupper() and right.form.isupper()
        first = right.head if right.head and left.fusion else left  # a verb with two clitics
        fusion = right.fusion.capitalize() if (first.form or "")[:1].isupper() else right.fusion
        return fusion.upper() if is_shouted else fusion
    if right.glued is not None:
        return GLUE if right.glued else SPACE
    if left.origin and right.follows(left):
        if is_mark(left) or is_mark(right) or (_is_as_it_was(left) and _is_as_it_was(right)):
            return SPACE if left.origin.space_after else GLUE
        if may_fuse:
            return None
        is_unit = left.upos == "NUM" or right.upos == "NUM"  # `5km`
        return GLUE if is_unit and not left.origin.space_after else SPACE
    if right.origin and (is_closing(right) or is_final(right) or right.lemma in (",", ";", ":")):
        return SPACE if right.origin.space_before else GLUE
    if left.origin and is_opening(left):
        return SPACE if left.origin.space_after else GLUE
    if may_fuse:
        return None
    if is_final(right) or right.lemma == ",":
        return GLUE
    is_spaced = right.origin and right.origin.space_before and is_final(left)  # before a smiley
    if is_spaced or is_closing(left) or is_opening(right) or left.lemma in (",", ";"):
        return SPACE
    assert left.form and right.form
    if left.form[-1].isalnum() and right.form[0].isalnum():
        return SPACE
    # A dash, a slash or an emoji keeps the spacing that it had on that side.
    if left.origin and is_mark(left) and not is_mark(right):
        return SPACE if left.origin.space_after else GLUE
    if right.origin and is_mark(right) and not is_mark(left) and right.origin.space_before:
        return SPACE
    return None


def _is_as_it_was(node: Node) -> bool:
    assert node.form is not None
    return node.origin is not None and node.form.lower() == node.origin.text.lower()
