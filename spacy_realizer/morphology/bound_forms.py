"""Forms that lean on a neighbour: `n't` and `,` to the left, `wo` and `(` to the right."""

from collections import Counter
from collections.abc import Iterable

from ..realization import SPACE, Gold

LEFT, RIGHT = 1, 2

_MIN_COUNT = 10
_MIN_SHARE = 0.95


def bound_key(form: str, upos: str) -> str:
    return f"{upos} {form.lower()}"


def learn_bound_forms(golds: Iterable[Gold]) -> dict[str, int]:
    """Map a `bound_key` to the sum of the sides on which that form nearly never has a space.

    Gaps to punctuation say nothing about a form: any word touches a full stop.
    """
    gaps: Counter[tuple[str, str, int, bool]] = Counter()
    for gold in golds:
        words = [(gold.forms[node], gold.tree.words[node].upos) for node in gold.order]
        for before, gap, after in zip(words, gold.gaps, words[1:]):
            if before[1] != "PUNCT":
                gaps[(*after, LEFT, gap != SPACE)] += 1
            if after[1] != "PUNCT":
                gaps[(*before, RIGHT, gap != SPACE)] += 1
    totals: Counter[tuple[str, int]] = Counter()
    glued: Counter[tuple[str, int]] = Counter()
    for (form, upos, side, is_glued), count in gaps.items():
        totals[bound_key(form, upos), side] += count
        glued[bound_key(form, upos), side] += count * is_glued
    sides: Counter[str] = Counter()
    for (key, side), total in totals.items():
        if total >= _MIN_COUNT and glued[key, side] >= _MIN_SHARE * total:
            sides[key] += side
    return dict(sides)
