"""The `edit` command."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from ..editing.draft import Draft, realize_with
from ..errors import EditError, InputError
from ..formats.files import display_name, open_output, read_lines, refuse_overwriting
from ..formats.parsing import load_parser, parse_lines
from ..pipeline.loading import Components, load_components
from ._common import BATCH_SIZE, DEFAULT_PARSER, Model, Output, Parser, progress

Change = Callable[[Draft], Draft]

_FILE_NAME = re.compile(r"(?!\w+://)\S+\.[a-z]{2,6}")
_ANNOTATION: list[int | str] = ["LEMMA", "POS", "TAG", "MORPH", "DEP", "HEAD"]
_REASONS_SHOWN = 5


class Tense(str, Enum):
    past = "past"
    present = "present"
    future = "future"


def edit(
    text: Annotated[
        str, typer.Argument(help="Text, or a file with a sentence or a paragraph on each line.")
    ],
    tense: Annotated[Tense | None, typer.Option(help="Change the tense.")] = None,
    negate: Annotated[bool, typer.Option("--negate", help="Make it negative.")] = False,
    affirm: Annotated[bool, typer.Option("--affirm", help="Remove the negation.")] = False,
    question: Annotated[bool, typer.Option("--question", help="Make a yes-no question.")] = False,
    statement: Annotated[bool, typer.Option("--statement", help="Make a statement.")] = False,
    passive: Annotated[bool, typer.Option("--passive", help="Make it passive.")] = False,
    active: Annotated[bool, typer.Option("--active", help="Make it active.")] = False,
    parser: Parser = DEFAULT_PARSER,
    model: Model = None,
    output: Output = None,
) -> None:
    """Change the voice, tense, polarity or mood of English sentences.

    A line of a file to which a change cannot apply is written as it is, and counted.
    """
    changes = _one_of(passive=passive, active=active)
    if tense:
        changes.append(partial(Draft.tense, tense=tense.value))
    changes += _one_of(negate=negate, affirm=affirm)
    changes += _one_of(question=question, statement=statement)
    if not changes:
        raise InputError("Name a change, such as --tense past, --negate, --question or --passive.")
    is_file = text == "-" or os.path.exists(text)
    if not is_file and (_FILE_NAME.fullmatch(text) or not text.strip()):
        raise InputError(f"There is no file '{text}'. Check the path, or give a sentence.")
    if is_file:
        refuse_overwriting(output, Path(text))
    nlp = load_parser(parser)
    if nlp.lang != "en":
        raise InputError(f"Clause changes are for English, and {parser} is for '{nlp.lang}'.")
    source = display_name(Path(text)) if is_file else None
    editor = _Editor(nlp, load_components(model), changes, source)
    with open_output(output) as out:
        lines = progress(read_lines(Path(text)), "lines") if is_file else [(1, text)]
        for batch in minibatch(lines, BATCH_SIZE):
            out.writelines(f"{line}\n" for line in editor.edit(batch))
            out.flush()
    editor.report()


def _one_of(**opposites: bool) -> list[Change]:
    if all(opposites.values()):
        raise InputError(f"--{' and --'.join(opposites)} undo each other. Choose one.")
    return [getattr(Draft, name) for name, is_chosen in opposites.items() if is_chosen]


@dataclass
class _Editor:
    nlp: Language
    components: Components
    changes: Sequence[Change]
    file: str | None
    lines: int = 0
    refused: int = 0
    skipped: int = 0  # sentences, in the lines that were not refused

    def edit(self, batch: Sequence[tuple[int, str]]) -> list[str]:
        drafts = {}
        for doc, (number, line) in parse_lines(self.nlp, batch, self.file or "The text"):
            self.lines += 1
            try:
                drafts[number] = self._changed(_as_written(doc, line))
            except EditError as error:
                if self.file is None:
                    raise
                self.refused += 1
                if self.refused <= _REASONS_SHOWN:
                    print(f"{self.file}, line {number}: {error}", file=sys.stderr)
        docs = dict(zip(drafts, realize_with(self.components, self.nlp.make_doc, drafts.values())))
        return [docs[number].text if number in docs else line for number, line in batch]

    def report(self) -> None:
        if self.refused:
            message = (
                f"{self.refused} of {self.lines} lines could not be edited, and are unchanged."
            )
            print(message, file=sys.stderr)
        if self.skipped:
            print(
                f"Sentences that a change skipped in edited lines: {self.skipped}.", file=sys.stderr
            )

    def _changed(self, doc: Doc) -> Draft:
        draft = Draft(doc)
        skipped = {s.sentence.start for change in self.changes for s in change(draft).skipped}
        self.skipped += len(skipped)
        return draft


def _as_written(doc: Doc, line: str) -> Doc:
    """Give back the curly apostrophes that were straightened for the parser."""
    if doc.text == line:
        return doc
    words = [line[token.idx : token.idx + len(token)] for token in doc]
    written = Doc(doc.vocab, words=words, spaces=[bool(token.whitespace_) for token in doc])
    array: Any = doc.to_array(_ANNOTATION)
    return written.from_array(_ANNOTATION, array)
