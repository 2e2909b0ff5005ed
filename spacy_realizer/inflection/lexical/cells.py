"""Find the cells of a paradigm: sets of feature bundles that call for the same form.

Annotation schemes spell one cell in many ways. `went` has `Tense=Past|VerbForm=Fin` from spaCy, and
six bundles with Person and Number in UD. What is seen with one of them must serve them all.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import isqrt

from ...tree import parse_feats

Attested = dict[str, Counter[str]]  # the forms of each lemma

_MIN_SHARED_LEMMAS = 3
_AGREEMENT = 0.9
_AGREEMENT_DESPITE_CONFLICT = 0.98


def find_cells(bundles: Mapping[str, Attested]) -> list[list[str]]:
    """Merge the bundles of one part of speech, largest first, where their forms agree."""
    cells: list[list[str]] = []
    cell_forms: list[Attested] = []
    for feats in sorted(bundles, key=lambda f: (-len(bundles[f]), f)):
        fitting = [
            (agreement, -i)
            for i, forms in enumerate(cell_forms)
            if (agreement := _agreement(bundles[feats], forms)) >= _AGREEMENT
            and (agreement >= _AGREEMENT_DESPITE_CONFLICT or not conflicts(feats, cells[i][0]))
        ]
        if fitting:
            i = -max(fitting)[1]
            cells[i].append(feats)
            cell_forms[i] = merge([cell_forms[i], bundles[feats]])
        else:
            cells.append([feats])
            cell_forms.append(bundles[feats])
    return cells


def merge(parts: Iterable[Attested]) -> Attested:
    merged: Attested = {}
    for part in parts:
        for lemma, forms in part.items():
            merged[lemma] = merged[lemma] + forms if lemma in merged else forms
    return merged


def _agreement(first: Attested, second: Attested) -> float:
    """Frequent lemmas count for more, since only they tell a past from a participle."""
    shared = first.keys() & second.keys()
    if len(shared) < _MIN_SHARED_LEMMAS:
        return 0.0
    same = total = 0
    for lemma in shared:
        weight = isqrt(first[lemma].total() + second[lemma].total())
        total += weight
        same += weight * (commonest(first[lemma]) == commonest(second[lemma]))
    return same / total


def commonest(forms: Counter[str]) -> str:
    return max(forms, key=forms.__getitem__)


def conflicts(first: str, second: str) -> int:
    """Count the features to which two bundles give different values."""
    return _distance(first, second)[0]


def _distance(first: str, second: str) -> tuple[int, int]:
    a, b = parse_feats(first), parse_feats(second)
    shared = len(a.items() & b.items())
    return len(a.keys() & b.keys()) - shared, -shared


def nearest(feats: str, bundles: Sequence[str]) -> list[str]:
    """The bundles that contradict `feats` least and, among those, share most with it."""
    distances = [_distance(feats, bundle) for bundle in bundles]
    best = min(distances, default=None)
    return [bundle for bundle, distance in zip(bundles, distances) if distance == best]
