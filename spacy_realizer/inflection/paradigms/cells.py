"""Find the cells of a paradigm that a word's features ask for."""

from collections.abc import Sequence

from ...morphology.agreement import overlap
from ...tree import parse_feats

# What a word gets if it does not say. A cell without the feature comes before all of them.
_DEFAULTS = {
    "VerbForm": ("Fin", "Inf", "Part"),
    "Mood": ("Ind",),
    "Degree": ("Pos",),
    "Variant": ("Long",),
    "Tense": ("Pres", "Past"),
    "Voice": ("Act,Mid",),
    "Case": ("Nom", "Acc"),
    "Number": ("Sing",),
    "Person": ("3", "1"),
    "Gender": ("Masc",),
    "Animacy": ("Inan",),
    "Declension": ("Strong",),
}


def rank(cell: str) -> tuple[list[int], str]:
    """Sorts the least marked cell first."""
    own = parse_feats(cell)
    defaults = _DEFAULTS | ({"Tense": ("Past",)} if own.get("VerbForm") == "Part" else {})
    return [
        -1 if name not in own else [*values, own[name]].index(own[name])
        for name, values in defaults.items()
    ], cell


def fitting(feats: str, cells: Sequence[str]) -> list[int]:
    """The cells that do not contradict the features, with those that share most of them first."""
    own, found = parse_feats(feats), []
    for index, cell in enumerate(cells):
        pairs = [(value, own[name]) for name, value in parse_feats(cell).items() if name in own]
        if pairs and all(overlap(*pair) for pair in pairs):
            found.append((-len(pairs), index))
    return [index for _, index in sorted(found)]


def is_settled(feats: str, cell: str) -> bool:
    """Whether the features say all that the cell does. A tense may stand without `VerbForm=Fin`."""
    own, wanted = parse_feats(feats), parse_feats(cell)
    implied = {"Variant", "Degree", *(["VerbForm"] if "Mood" in own else [])}
    return wanted.keys() - implied <= own.keys()
