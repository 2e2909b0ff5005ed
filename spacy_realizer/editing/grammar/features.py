"""Check the features and parts of speech that a caller names."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

from ...errors import EditError

# Universal Dependencies' own, and those that treebanks and spaCy's pipelines commonly add.
VALUES = {
    "Abbr": "Yes",
    "AdpType": "Circ Comprep Post Prep Voc",
    "Animacy": "Anim Hum Inan Nhum",
    "Aspect": "Hab Imp Iter Perf Prog Prosp",
    "Case": "Abe Abl Abs Acc Add Ade All Ben Cau Cmp Cns Com Dat Del Dis Ela Equ Erg Ess Gen Ill "
    "Ine Ins Lat Loc Nom Par Per Sbe Sbl Spl Sub Sup Tem Ter Tra Voc",
    "Clitic": "Han Ka Kaan Kin Ko Pa S Yes",
    "Clusivity": "Ex In",
    "Connegative": "Yes",
    "Definite": "Com Cons Def Ind Spec",
    "Degree": "Abs Aug Cmp Dim Equ Pos Sup",
    "Deixis": "Abv Bel Even Med Nvis Prox Remt",
    "Emph": "No Yes",
    "Evident": "Fh Nfh",
    "Foreign": "Yes",
    "Gender": "Com Fem Masc Neut",
    "InfForm": "1 2 3 4",
    "Mood": "Adm Cnd Des Imp Ind Int Irr Jus Nec Opt Pot Prp Qot Sub",
    "NameType": "Com Geo Giv Nat Oth Pro Prs Sur",
    "NumForm": "Combi Digit Roman Word",
    "NumType": "Card Dist Frac Mult Ord Range Sets",
    "Number": "Coll Count Dual Grpa Grpl Inv Pauc Plur Ptan Sing Tri",
    "PartForm": "Agt Neg Past Pres",
    "Person": "0 1 2 3 4",
    "Polarity": "Neg Pos",
    "Polite": "Elev Form Humb Infm",
    "Poss": "Yes",
    "PrepCase": "Npr Pre",
    "PronType": "Art Dem Emp Exc Ind Int Neg Prs Rcp Rel Tot",
    "PunctSide": "Fin Ini",
    "PunctType": "Brck Colo Comm Dash Elip Excl Peri Qest Quot Semi",
    "Reflex": "Yes",
    "Style": "Arch Coll Expr Form Rare Slng Vrnc Vulg",
    "Tense": "Fut Imp Past Pqp Pres",
    "Typo": "Yes",
    "Variant": "Long Short",
    "VerbForm": "Conv Fin Gdv Ger Inf Part Sup Vnoun",
    "Voice": "Act Antip Bfoc Cau Dir Inv Lfoc Mid Pass Rcp",
}
_UPOS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"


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
    if upos not in _UPOS.split():
        raise EditError(f"pos={upos!r} is no part of speech. Use {_listed(_UPOS.split())}.")


def _remedy(name: str, names: Collection[str]) -> str:
    close = get_close_matches(name.capitalize(), names, n=1)
    return f"Did you mean {close[0]}?" if close else "Use a UD feature, such as Number or Tense."


def _listed(values: Iterable[str]) -> str:
    *most, last = sorted(values)
    return f"{', '.join(most)} or {last}" if most else last
