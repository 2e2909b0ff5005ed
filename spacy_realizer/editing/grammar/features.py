"""Check the features and parts of speech that a caller names."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

from ...errors import EditError
from ...lang.universal import UPOS


def checked_features(
    features: Mapping[str, object], known: Mapping[str, str], seen: Iterable[Mapping[str, str]]
) -> dict[str, str | None]:
    """Return the values as strings. Besides the known ones, those `seen` in the Doc are valid."""
    checked = {name: None if value is None else str(value) for name, value in features.items()}
    seen = list(seen)
    for name, value in checked.items():
        own = {feats[name] for feats in seen if name in feats}
        # A layered feature, such as Number[psor], has the values of the plain one.
        values = own.union(known.get(name.partition("[")[0], "").split())
        if not values:
            raise EditError(f"'{name}' is no known feature. {_remedy(name, known)}")
        if value is not None and value not in values and not values.issuperset(value.split(",")):
            raise EditError(f"'{value}' is no value of {name}. Use {_listed(values)}.")
    return checked


def check_upos(upos: object) -> None:
    if upos not in UPOS:
        raise EditError(f"pos={upos!r} is no part of speech. Use {_listed(UPOS)}.")


def _remedy(name: str, names: Collection[str]) -> str:
    close = get_close_matches(name.capitalize(), names, n=1)
    return f"Did you mean {close[0]}?" if close else "Use a UD feature, such as Number or Tense."


def _listed(values: Iterable[str]) -> str:
    *most, last = sorted(values)
    return f"{', '.join(most)} or {last}" if most else last
