"""Older Dutch treebanks name a verb by its stem: `heb` for `hebben`, `neem_op` for `op_nemen`."""

import re
from collections.abc import Container, Iterable, Iterator

from ...tree import Word
from ..paradigms.prefixes import JOINT

IRREGULAR = {"ben": "zijn", "kan": "kunnen", "zal": "zullen", "mag": "mogen", "kom": "komen"}

_VERBS = ("VERB", "AUX")
_LONG_VOWEL = re.compile(r"([aeou])\1(?=[^aeiou]$)")
_PARTICIPLE = re.compile(r"([a-z]*ge|be|ver|ont|her)[a-zë]+[dt]")
_VOICED = {"f": "v", "s": "z"}


def find_infinitives(words: Iterable[Word]) -> set[str]:
    lemmas = (word.lemma.lower().rpartition(JOINT)[2] for word in words if word.upos in _VERBS)
    return {lemma for lemma in lemmas if lemma.endswith(("en", "aan", "ijn")) and lemma[3:]}


def with_infinitive(word: Word, known: Container[str]) -> Word:
    stem, _, particle = word.lemma.lower().partition(JOINT)
    if word.upos not in _VERBS or not stem or particle in known:
        return word
    for lemma in infinitives_of(stem):
        if lemma in known:
            return word._replace(lemma=particle + JOINT + lemma if particle else lemma)
    return word


def as_participle(word: Word) -> str | None:
    """The form of a verb that is named by its past participle: `genoemd` or `genoemde`."""
    if "Tense=Past|VerbForm=Part" in word.feats and _PARTICIPLE.fullmatch(word.lemma.lower()):
        return with_e(word.lemma.lower()) if "Case=" in word.feats else word.lemma.lower()
    return None


def with_e(participle: str) -> str:
    """Those treebanks give a case to a participle that ends in `-e`."""
    return participle if participle.endswith("en") else participle + "e"


def infinitives_of(stem: str) -> Iterator[str]:
    """`pak` may be `pakken`, `leef` is `leven`, `kom` is `komen`, and `ga` is `gaan`."""
    if stem in IRREGULAR:
        yield IRREGULAR[stem]
    short = _LONG_VOWEL.sub(r"\1", stem)
    yield from (stem + stem[-1] + "en", short[:-1] + _VOICED.get(stem[-1], stem[-1]) + "en")
    yield from (short + "en", stem + "n", stem + "an", stem + "ën")
