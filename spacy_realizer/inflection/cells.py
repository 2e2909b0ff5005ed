"""Find the cells of a paradigm: sets of feature bundles that call for the same form.

Annotation schemes spell one cell in many ways. `went` has `Tense=Past|VerbForm=Fin` from spaCy, and
six bundles with Person and Number in UD. What is seen with one of them must serve them all.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..tree import split_feats

Attested = dict[str, Counter[str]]  # the forms of each lemma

_MIN_SHARED_LEMMAS = 3
_AGREEMENT = 0.9
_AGREEMENT_DESPITE_CONFLICT = 0.98


@dataclass
class Cell:
    bundles: list[str]
    attested: Attested = field(default_factory=dict)
    # By lemma, the forms that are commonest in some bundle: `am` is rare, but not in its own.
    leaders: dict[str, set[str]] = field(default_factory=dict)


def find_cells(bundles: Mapping[str, Attested]) -> list[Cell]:
    """Merge the bundles of one part of speech, largest first, where their forms agree."""
    cells: list[Cell] = []
    for feats in sorted(bundles, key=lambda f: (-len(bundles[f]), f)):
        attested = bundles[feats]
        fitting = [
            (agreement, cell)
            for cell in cells
            if (agreement := _agreement(attested, cell.attested)) >= _AGREEMENT
            and (agreement >= _AGREEMENT_DESPITE_CONFLICT or not conflicts(feats, cell.bundles[0]))
        ]
        if fitting:
            cell = max(fitting, key=lambda pair: pair[0])[1]
            cell.bundles.append(feats)
        else:
            cells.append(cell := Cell([feats]))
        for lemma, forms in attested.items():
            cell.attested.setdefault(lemma, Counter()).update(forms)
            cell.leaders.setdefault(lemma, set()).add(commonest(forms))
    return cells


def _agreement(first: Attested, second: Attested) -> float:
    """Weighted by frequency, since only a few common verbs tell a past from a participle."""
    shared = first.keys() & second.keys()
    if len(shared) < _MIN_SHARED_LEMMAS:
        return 0.0
    same = total = 0
    for lemma in shared:
        weight = first[lemma].total() + second[lemma].total()
        total += weight
        same += weight * (commonest(first[lemma]) == commonest(second[lemma]))
    return same / total


def commonest(forms: Counter[str]) -> str:
    return max(forms, key=forms.__getitem__)


def conflicts(first: str, second: str) -> int:
    """Count the features to which two bundles give different values."""
    values = dict(feature.partition("=")[::2] for feature in split_feats(first))
    pairs = (feature.partition("=")[::2] for feature in split_feats(second))
    return sum(values.get(name, value) != value for name, value in pairs)


def nearest(feats: str, bundles: Sequence[str]) -> list[str]:
    """The bundles that contradict `feats` least and, among those, share most with it."""
    wanted = set(split_feats(feats))
    distances = [(conflicts(feats, b), -len(wanted.intersection(split_feats(b)))) for b in bundles]
    best = min(distances, default=None)
    return [bundle for bundle, distance in zip(bundles, distances) if distance == best]
