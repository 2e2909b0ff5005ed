"""Change the fields of clauses: of one, or of the main clause of every sentence."""

from typing import NamedTuple

from spacy.tokens import Span

from ..errors import EditError
from .grammar.clause import Changes
from .grammar.protocol import Grammar
from .manuscript import Manuscript, Version, WordRef


class Skipped(NamedTuple):
    """A sentence that a clause change left as it was."""

    sentence: Span
    reason: str


def change_clauses(script: Manuscript, changes: Changes, at: WordRef | None) -> list[Skipped]:
    grammar = script.grammar
    grammar.require_clauses()
    if at is not None:
        address, node = script.find(at)
        script.commit({address: [_changed(grammar, script[address], changes, node.key)]})
        return []
    results, skipped = {}, []
    for address in script.addresses():
        version = script[address]
        try:
            results[address] = [_changed(grammar, version, changes, None)]
        except EditError as error:
            skipped.append(Skipped(script.span(version.base.start, version.base.end), str(error)))
    if not results:
        raise EditError(_nowhere(skipped))
    script.commit(results)
    return skipped


def _changed(grammar: Grammar, version: Version, changes: Changes, at: int | None) -> Version:
    base = version.base
    head = grammar.find_clause(base, None if at is None else base.find(at)).key
    fields = {**version.changes, head: {**version.changes.get(head, {}), **changes}}
    return Version(base, fields, grammar.write_clauses(base, fields))


def _nowhere(skipped: list[Skipped]) -> str:
    if not skipped:
        return "The draft has no words, so there is no clause to change."
    if len(skipped) == 1:
        return skipped[0].reason
    first = skipped[0].reason
    return f"The change applies to none of the {len(skipped)} sentences. The first: {first}"
