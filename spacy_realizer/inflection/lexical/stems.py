"""Older Dutch treebanks name a verb by its stem: `heb` for `hebben`, `neem_op` for `op_nemen`."""

import re
from collections.abc import Iterator

from ...tree import Word
from ..paradigms.paradigms import Paradigms
from ..paradigms.prefixes import JOINT

STEM = "Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin"

_IRREGULAR = {"ben": "zijn", "kan": "kunnen", "zal": "zullen", "mag": "mogen"}
_LONG_VOWEL = re.compile(r"([aeou])\1(?=[^aeiou]$)")
_VOICED = {"f": "v", "s": "z"}


def with_infinitive(word: Word, paradigms: Paradigms) -> Word:
    """Only a listed verb that has this very stem is taken."""
    if word.upos not in ("VERB", "AUX") or paradigms.lists(word):
        return word
    stem, _, particle = word.lemma.lower().partition(JOINT)
    if not stem or paradigms.lists(word._replace(lemma=particle)):
        return word
    for lemma in _infinitives(stem):
        verb = Word(lemma, "VERB", "", STEM, "")
        if paradigms.lists(verb) and stem in (own.form for own in paradigms.propose(verb)):
            return word._replace(lemma=particle + JOINT + lemma if particle else lemma)
    return word


def _infinitives(stem: str) -> Iterator[str]:
    """`pak` may be `pakken`, `leef` is `leven`, `kom` is `komen`, and `ga` is `gaan`."""
    if stem in _IRREGULAR:
        yield _IRREGULAR[stem]
    short = _LONG_VOWEL.sub(r"\1", stem)
    yield from (stem + stem[-1] + "en", short[:-1] + _VOICED.get(stem[-1], stem[-1]) + "en")
    yield from (short + "en", stem + "n", stem + "an", stem + "ën")
