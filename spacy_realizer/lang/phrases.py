"""Read `<code>/phrases.yml`: the words that a language adds when phrases are put together."""

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import srsly

_FOLDER = Path(__file__).parent


class PhraseWords(NamedTuple):
    """The personal pronouns are in facts.yml, and for English in its Grammar."""

    conjunction: str  # `and`
    complementizer: str  # the `that` of `says that`
    # By use: `thing`, and where they differ `person` and `named thing`.
    relative_pronouns: Mapping[str, str]
    of: str  # the preposition before a possessor
    copulas: Collection[str]
    there: str = ""  # the subject of `there is`, or its clitic
    existential: Mapping[str, str] = {}  # by what a caller names `there is`: the lemma of its verb
    before_noun: Collection[str] = ()  # the adjectives that stand there, if most do not
    with_article: Collection[str] = ()  # possessives that need one, unless the noun is of `kin`
    kin: Collection[str] = ()
    weather: Collection[str] = ()  # without a subject, these verbs make no command
    marks_people: bool = False  # whether a person has `to` as a direct object too
    correlatives: Mapping[str, str] = {}  # by conjunction: the word before the first conjunct
    to: str = ""  # the preposition before an indirect object
    plural_from_two: bool = False  # whether 0 and 1.5 take the singular
    invariable: Collection[str] = ()  # nouns that a count does not inflect


@cache
def languages() -> list[str]:
    return sorted(path.parent.name for path in _FOLDER.glob("*/phrases.yml"))


@cache
def phrase_words(lang: str) -> PhraseWords:
    data = srsly.yaml_loads((_FOLDER / lang / "phrases.yml").read_text(encoding="utf-8"))
    return PhraseWords(**{**data, "invariable": frozenset(data.get("invariable", "").split())})
