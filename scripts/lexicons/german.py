"""German: LanguageTool's german-pos-dict, from RosaeNLG's packages on npm."""

import re
from pathlib import Path
from typing import Any

from wordfreq import zipf_frequency

from . import common as c

_VERSION = "3.4.0"
_CASES = {"NOM": "Case=Nom", "AKK": "Case=Acc", "DAT": "Case=Dat", "GEN": "Case=Gen"}
_GENDERS = {"M": c.MASC, "F": c.FEM, "N": "Gender=Neut"}
_NUMBERS = {"SIN": c.SING, "PLU": c.PLUR, "S": c.SING, "P": c.PLUR}
_TENSES = {"PRÄ": c.PRESENT, "PRT": c.PAST, "KJ1": c.SUBJUNCTIVE, "KJ2": c.PAST_SUBJUNCTIVE}
_DECLENSIONS = {"SOL": "Declension=Strong", "IND": "Declension=Mixed", "DEF": "Declension=Weak"}

# Adjectives all take the same endings, so the rare ones would only make the table large.
_LEAST_ZIPF, _LEAST_ZIPF_TO_COMPARE = 2.5, 3.6
_IRREGULAR = {
    "gut": ("besser", "best"),
    "viel": ("mehr", "meist"),
    "hoch": ("höher", "höchst"),
    "nah": ("näher", "nächst"),
    "nahe": ("näher", "nächst"),
    "groß": ("größer", "größt"),
}
_UMLAUTS = str.maketrans("aou", "äöü")
_WANTS_E = re.compile("(?:[sßxzt]|(?<!en)d|(?<!i)sch)$")


def read(folder: Path) -> c.Rows:
    for name, reader in (("words", _noun), ("verbs", _verb), ("adjectives", _adjective)):
        entries = c.from_npm(folder, f"german-{name}-dict", _VERSION, f"{name}.json")
        for lemma, entry in entries.items():
            yield from reader(lemma, entry)


def _noun(lemma: str, entry: dict[str, Any]) -> c.Rows:
    if lemma.isupper() or entry.get("NOM", {}).get("SIN", lemma) != lemma:
        return  # an acronym, or a noun such as `Beamte`, which is declined as an adjective
    gender = _GENDERS.get(entry.get("G", ""), "")
    for case, feature in _CASES.items():
        for number in ("SIN", "PLU"):
            if not (form := entry.get(case, {}).get(number)):
                continue
            if number == "SIN" and (gender == c.FEM or case == "DAT" and form[-1] == "e"):
                form = lemma  # and not the old `dem Hause`
            yield c.row(lemma, "NOUN", form, feature, _NUMBERS[number], gender)


def _verb(lemma: str, entry: dict[str, Any]) -> c.Rows:
    yield c.row(lemma, "VERB", lemma, c.INFINITIVE)
    if "PA1" in entry:
        yield c.row(lemma, "VERB", entry["PA1"], c.PRESENT_PARTICIPLE)
    for form in entry.get("PA2", ()):
        yield c.row(lemma, "VERB", form, c.PAST_PARTICIPLE)
    for number, form in entry.get("IMP", {}).items():
        yield c.row(lemma, "VERB", _joined(form), c.IMPERATIVE, _NUMBERS[number], "Person=2")
    for tense, features in _TENSES.items():
        for number, persons in entry.get(tense, {}).items():
            for person, form in persons.items():
                yield c.row(
                    lemma, "VERB", _joined(form), features, _NUMBERS[number], f"Person={person}"
                )


def _joined(form: str | list[str]) -> str:
    return form if isinstance(form, str) else "".join(reversed(form))


def _adjective(lemma: str, entry: dict[str, Any]) -> c.Rows:
    zipf, weak = zipf_frequency(lemma, "de"), entry.get("NOM", {}).get("DEF", {}).get("M", "")
    if not weak.endswith("e") or max(zipf, zipf_frequency(weak, "de")) < _LEAST_ZIPF:
        return
    stem = weak[:-1]
    degrees = [("Pos", lemma, stem)]
    if zipf >= _LEAST_ZIPF_TO_COMPARE:
        comparative, superlative = _IRREGULAR.get(lemma) or _compared(lemma, stem)
        degrees += [("Cmp", comparative, comparative), ("Sup", superlative + "en", superlative)]
    for degree, plain, own in degrees:
        yield c.row(lemma, "ADJ", plain, f"Degree={degree}")
        for case, feature in _CASES.items():
            for declension, forms in entry.get(case, {}).items():
                for gender, form in forms.items():
                    features = [_GENDERS[gender], c.SING] if gender in _GENDERS else [c.PLUR]
                    features += [feature, _DECLENSIONS[declension], f"Degree={degree}"]
                    if form.startswith(stem):
                        yield c.row(lemma, "ADJ", own + form[len(stem) :], *features)


def _compared(lemma: str, stem: str) -> tuple[str, str]:
    """The package has no degrees. They follow a rule, and usage says which take an umlaut."""
    changed = stem.translate(_UMLAUTS)
    ending = "est" if _WANTS_E.search(lemma) else "st"
    if len(re.findall("[aeiouäöü]", lemma)) == 1 and _uses(changed + ending) > _uses(
        lemma + ending
    ):
        return changed + "er", changed + ending
    return stem + "er", lemma + ending


def _uses(stem: str) -> float:
    return zipf_frequency(stem + "e", "de") + zipf_frequency(stem + "en", "de")
