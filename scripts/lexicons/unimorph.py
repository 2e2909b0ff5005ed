"""Dutch verbs: UniMorph's `nld`. Its adjectives have their forms under the wrong tags."""

from pathlib import Path

from spacy_realizer.errors import InputError
from spacy_realizer.files.opening import read_lines

from . import common as c

_BUNDLES = {
    "V;NFIN": [c.INFINITIVE],
    "V.PTCP;PST": [c.PAST_PARTICIPLE],
    "V;IMP;SG": [c.IMPERATIVE],
    **{f"V;IND;PRS;{p};SG": [c.PRESENT, c.SING, f"Person={p}"] for p in "123"},
    "V;IND;PRS;PL": [c.PRESENT, c.PLUR],
    "V;IND;PST;3;SG": [c.PAST, c.SING],
    "V;IND;PST;PL": [c.PAST, c.PLUR],
    "V;SBJV;PRS;SG": [c.SUBJUNCTIVE, c.SING],
}


def read(folder: Path) -> c.Rows:
    paths = [*folder.glob("nld/nld"), *folder.glob("nl.unimorph.tsv*")]
    if not paths:
        raise InputError(f"{folder} has no nld/nld. Fetch it with `spacy project assets --extra`.")
    for _, line in read_lines(paths[0]):
        lemma, form, tags = [*line.split("\t"), "", ""][:3]
        if tags in _BUNDLES:
            yield c.row(lemma, "VERB", form, *_BUNDLES[tags])
        if tags == "V;NFIN":
            participle = form + ("d" if form.endswith("en") else "de")
            yield c.row(lemma, "VERB", participle, c.PRESENT_PARTICIPLE)
