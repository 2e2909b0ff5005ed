"""Older Dutch treebanks name a verb by its stem: `heb` for `hebben`, `neem_op` for `op_nemen`."""

import re
from collections.abc import Container, Iterable, Iterator

from ...tree import Word
from ..paradigms.prefixes import JOINT

IRREGULAR = {"ben": "zijn", "kan": "kunnen", "zal": "zullen", "mag": "mogen"}

_VERBS = ("VERB", "AUX")
_LONG_VOWEL = re.compile(r"([aeou])\1(?=[^aeiou]$)")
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


def infinitives_of(stem: str) -> Iterator[str]:
    """`pak` may be `pakken`, `leef` is `leven`, `kom` is `komen`, and `ga` is `gaan`."""
    if stem in IRREGULAR:
        yield IRREGULAR[stem]
    short = _LONG_VOWEL.sub(r"\1", stem)
    yield from (stem + stem[-1] + "en", short[:-1] + _VOICED.get(stem[-1], stem[-1]) + "en")
    yield from (short + "en", stem + "n", stem + "an", stem + "ën")
