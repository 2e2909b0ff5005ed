"""An edit as a value, which can be made on a draft and written as Python."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from spacy.tokens import Doc

from ..editing.clauses import Skipped
from ..editing.draft import Draft, manuscript_of
from ..editing.manuscript import Doubt
from ..errors import EditError
from .reading import Paragraph, SentenceKey


class Spot(NamedTuple):
    """A token, counted from its sentence's start, so that it is found again in a changed text."""

    offset: int
    is_default: bool = False  # as `at=`: whether a draft of one sentence would choose it anyway


class Edit(NamedTuple):
    """A call of a Draft's method."""

    sentence: SentenceKey  # the one that was chosen when it was made
    target: str  # for the user: what is changed
    label: str  # and how
    method: str
    arguments: tuple[Any, ...]
    options: Mapping[str, Any]

    def apply(self, draft: Draft, paragraph: Paragraph) -> tuple[Draft, str]:
        """Returns a new draft, and the line of Python that makes it."""
        script = manuscript_of(draft)
        start = next(s.start for s in paragraph.sentences if s.key == self.sentence)
        options = {
            name: value
            for name, value in self.options.items()
            if not (isinstance(value, Spot) and value.is_default and script.size == 1)
        }

        def resolved(value: Any) -> Any:
            return script.source.doc[start + value.offset] if isinstance(value, Spot) else value

        def written(value: Any) -> str:
            return f"doc[{start + value.offset}]" if isinstance(value, Spot) else literal(value)

        draft = draft.copy()
        draft.skipped = []
        call = getattr(draft, self.method)
        result = call(*map(resolved, self.arguments), **{k: resolved(options[k]) for k in options})
        parts = [*map(written, self.arguments), *(f"{k}={written(options[k])}" for k in options)]
        line = f"draft.{self.method}({', '.join(parts)})"
        if isinstance(result, Draft) and result is not draft:
            return result, f"draft = {line}"
        return draft, line


class Outcome(NamedTuple):
    """What its edits make of a paragraph."""

    paragraph: Paragraph
    edits: Sequence[Edit]
    refusals: Sequence[str | None]  # by edit: why it could not be made
    draft: Draft
    text: str
    doubts: Sequence[Doubt]
    skipped: Sequence[Skipped]  # by the last edit
    lines: Sequence[str]  # of Python


def replay(paragraph: Paragraph, edits: Sequence[Edit], doc: Doc | None = None) -> Outcome:
    """`doc` is another parse of the paragraph."""
    draft = paragraph.draft.copy() if doc is None else Draft(doc)
    refusals: list[str | None] = []
    lines = []
    for edit in edits:
        try:
            draft, line = edit.apply(draft, paragraph)
        except EditError as error:
            refusals.append(str(error))
        else:
            refusals.append(None)
            lines.append(line)
    text = draft.realize(paragraph.language.nlp).text
    return Outcome(paragraph, edits, refusals, draft, text, draft.doubts, draft.skipped, lines)


def literal(value: object) -> str:
    """Python for a value, with the double quotes of the manual."""
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{literal(k)}: {literal(v)}' for k, v in value.items())}}}"
    if isinstance(value, str) and value.isprintable():
        return json.dumps(value, ensure_ascii=False)
    return repr(value)
