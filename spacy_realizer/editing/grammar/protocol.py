"""What editing needs to know of a language."""

from collections.abc import Collection, Mapping
from typing import Protocol

from ...pipeline.loading import Components
from ..graph.sentence import Node, Sentence
from .clause import Changes

Features = Mapping[str, str | None]


class Grammar(Protocol):
    """One object for each language. Its methods change the Sentence that they are given.

    Any of them may raise EditError, and then the draft drops that Sentence.
    """

    values: Mapping[str, str]  # by feature: the values that a caller may give, with spaces between
    may_fuse: bool  # whether a new form may elide or fuse, so that the joiner decides its gaps

    def prepare(self, sentence: Sentence) -> None:
        """Give a sentence, as read or as begun, the shape that the rules expect. Repair a parse."""

    def set(self, sentence: Sentence, node: Node, features: Features) -> None: ...

    def replace(self, sentence: Sentence, node: Node, new: str, *, literal: bool) -> None: ...

    def add(self, sentence: Sentence, node: Node) -> None:
        """Fit in a word that has just been attached."""

    def remove(self, sentence: Sentence, node: Node) -> None: ...

    def agree(self, new: Sentence, old: Sentence) -> None:
        """Let the rest of a sentence follow one of the four edits above."""

    def require_clauses(self) -> None:
        """Raise EditError if the language has no clause changes."""

    def find_clause(self, sentence: Sentence, node: Node | None) -> Node:
        """The head of a word's clause or, without a word, that of the main clause."""

    def write_clauses(self, sentence: Sentence, changes: Mapping[int, Changes]) -> Sentence:
        """Read the clauses whose heads have these keys, change their fields, and write them.

        Returns a copy, or the sentence itself if every field is as it was.
        """

    def find_asked(self, sentence: Sentence, answer: Node) -> Node:
        """The head of the clause that becomes a question about a word."""

    def extract(self, sentence: Sentence, verb: Node) -> Sentence:
        """A copy that has only the verb's clause."""

    def split(self, sentence: Sentence) -> list[Sentence]:
        """A copy for each clause that can stand alone, or just the sentence itself."""

    def checked_pronouns(self, mapping: object) -> Mapping[str, str]:
        """What the caller gave to `Draft.pronouns`, as `change_pronouns` takes it."""

    def change_pronouns(
        self, sentence: Sentence, mapping: Mapping[str, str], only: Collection[int] | None
    ) -> Sentence:
        """Returns a copy, or the sentence itself if it has none of them. `only` holds keys."""

    def finish(self, sentence: Sentence, model: Components) -> None:
        """Do what had to wait for the last edit or for the model, before the words are ordered."""

    def spell(self, sentence: Sentence, model: Components) -> None:
        """Give a form to each word of an ordered sentence that the inflector is to leave alone."""

    def respell(self, sentence: Sentence, model: Components) -> None:
        """Mend the forms that depend on a neighbour's, once all words have one."""

    def always_has_capital(self, node: Node) -> bool:
        """Whether a word keeps its capital though its tag and lemma do not tell."""
