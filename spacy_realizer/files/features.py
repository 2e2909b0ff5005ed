"""Read a FEATS column as people type it."""

import re
from functools import cache

from ..errors import InputError
from ..lang.universal import VALUES

# A comma also parts the values of one feature, so it ends a feature only before the next `Name=`.
_SEPARATOR = re.compile(r"\||(?<![=,;\s])[,;\s]+(?=[^=|,;\s]+\s*=)")
_FEATURE = re.compile(r"([^=,;\s]+)\s*=\s*([^=,;\s]+(?:\s*,\s*[^=,;\s]+)*)")


def read_features(column: str) -> dict[str, str]:
    """Any of `|`, `,`, `;` and a space may part features, and UD's own may be in any case."""
    features: dict[str, str] = {}
    for piece in _SEPARATOR.split(column):
        if (piece := piece.strip().strip(",; ")) in ("", "_"):
            continue
        if not (match := _FEATURE.fullmatch(piece)):
            raise InputError(f"'{piece:.60}' is no feature. Write Name=Value|Name=Value, or _.")
        name, value = _spelled(match[1], [value.strip() for value in match[2].split(",")])
        if features.setdefault(name, value) != value:
            raise InputError(
                f"{name} is given twice, as {features[name]} and as {value}. Keep one, or write "
                f"{name}={features[name]},{value} for a word that is both."
            )
    return features


def join_features(features: dict[str, str]) -> str:
    return "|".join(f"{name}={value}" for name, value in features.items())


def _spelled(name: str, values: list[str]) -> tuple[str, str]:
    """A treebank's own features stay as they are written."""
    known = [_universal().get((name.lower(), value.lower())) for value in values]
    if pairs := [pair for pair in known if pair and all(known)]:
        name, values = pairs[0][0], [value for _, value in pairs]
    return name, ",".join(values)


@cache
def _universal() -> dict[tuple[str, str], tuple[str, str]]:
    return {(n.lower(), v.lower()): (n, v) for n, values in VALUES.items() for v in values.split()}
