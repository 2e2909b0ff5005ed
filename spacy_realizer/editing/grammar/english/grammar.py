"""The Grammar of English."""

from collections.abc import Collection, Mapping

from ....lang.en.words import ALWAYS_CAPITAL
from ....lang.universal import VALUES
from ....pipeline.loading import Components
from ...graph.sentence import Node, Sentence
from ...graph.shapes import to_common_shape
from ..clause import Changes
from ..protocol import Features
from . import people, spelling, words
from .agreement import follow
from .characters import repair_characters
from .completion import complete
from .doubts import check_word_edit
from .extraction import extract
from .locating import clause_at, main_clause
from .questions import find_asked, write_with_question
from .repair import repair
from .replacing import replace
from .splitting import split
from .tags import echo

_VALUES = {
    "Case": "Acc Gen Nom",
    "Degree": "Cmp Pos Sup",
    "Gender": "Fem Masc Neut",
    "Mood": "Imp Ind Sub",
    "Number": "Plur Ptan Sing",
    "Person": "1 2 3",
    "Tense": "Fut Past Pres",
    "VerbForm": "Fin Ger Inf Part",
    "Voice": "Act Pass",
}


class EnglishGrammar:
    values: Mapping[str, str] = {**VALUES, **_VALUES}
    may_fuse = False

    def prepare(self, sentence: Sentence) -> None:
        if sentence.end:
            repair_characters(sentence)
        to_common_shape(sentence)
        if sentence.end:
            repair(sentence)

    def set(self, sentence: Sentence, node: Node, features: Features) -> None:
        words.set_features(sentence, node, features)

    def replace(self, sentence: Sentence, node: Node, new: str, *, literal: bool) -> None:
        replace(sentence, node, new, literal=literal)

    def add(self, sentence: Sentence, node: Node) -> None:
        words.add(sentence, node)

    def remove(self, sentence: Sentence, node: Node) -> None:
        words.remove(sentence, node)

    def agree(self, new: Sentence, old: Sentence) -> None:
        complete(new)
        follow(new, old)
        echo(new, old)
        check_word_edit(new, old)

    def require_clauses(self) -> None:
        pass

    def find_clause(self, sentence: Sentence, node: Node | None) -> Node:
        return (clause_at(sentence, node) if node else main_clause(sentence)).head

    def write_clauses(self, sentence: Sentence, changes: Mapping[int, Changes]) -> Sentence:
        return write_with_question(sentence, changes)

    def find_asked(self, sentence: Sentence, answer: Node) -> Node:
        return find_asked(sentence, answer)

    def extract(self, sentence: Sentence, verb: Node) -> Sentence:
        return extract(sentence, verb)

    def split(self, sentence: Sentence) -> list[Sentence]:
        return split(sentence)

    def checked_pronouns(self, mapping: object) -> Mapping[str, str]:
        return people.checked_mapping(mapping)

    def change_pronouns(
        self, sentence: Sentence, mapping: Mapping[str, str], only: Collection[int] | None
    ) -> Sentence:
        return people.change_pronouns(sentence, mapping, only)

    def finish(self, sentence: Sentence, model: Components) -> None:
        words.finish(sentence)

    def spell(self, sentence: Sentence, model: Components) -> None:
        spelling.spell_by_rule(sentence)

    def respell(self, sentence: Sentence, model: Components) -> None:
        spelling.spell_by_neighbours(sentence)

    def always_has_capital(self, node: Node) -> bool:
        return node.form == "I" or node.name in ALWAYS_CAPITAL
