"""Change the fields of clauses: of one, or of the main clause of every sentence."""

from collections.abc import Callable
from typing import NamedTuple

from spacy.tokens import Span

from ..errors import EditError
from .grammar.clause import Changes
from .grammar.protocol import Grammar
from .manuscript import Manuscript, Refusal, Version, WordRef


class Skipped(NamedTuple):
    """A sentence that a clause change left as it was."""

    sentence: Span
    reason: str

    @property
    def kind(self) -> str | None:
        """That of the doubt for which a strict draft has skipped it."""
        return getattr(self.reason, "kind", None)


class _Reason(str):
    """Skipped is a pair, so the kind of a doubt travels with its reason."""

    kind: str | None = None


def change_clauses(script: Manuscript, changes: Changes, at: WordRef | None) -> list[Skipped]:
    grammar = script.grammar
    grammar.require_clauses()
    if at is not None:
        address, node = script.find(at)
        script.commit({address: [_changed(grammar, script[address], changes, node.key)]})
        return []
    return change_sentences(script, lambda version: [_changed(grammar, version, changes, None)])


def change_sentences(
    script: Manuscript, change: Callable[[Version], list[Version]]
) -> list[Skipped]:
    """Change each sentence that can be changed. If none can, raise."""
    results, skipped = {}, []
    for address in script.addresses():
        version = script[address]
        try:
            versions = change(version)
            for new in versions:
                script.check(new.sentence)
            results[address] = versions
        except EditError as error:
            reason = _Reason(error)
            reason.kind = getattr(error, "kind", None)
            skipped.append(Skipped(script.span(version.base.start, version.base.end), reason))
    if not results:
        kind = skipped[0].kind if skipped else None
        raise Refusal(_nowhere(skipped), kind) if kind else EditError(_nowhere(skipped))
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
