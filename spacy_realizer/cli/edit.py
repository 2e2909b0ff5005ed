"""The `edit` command."""

import os
import re
from enum import Enum
from operator import methodcaller
from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
from ..files.opening import display_name, open_output, read_lines, refuse_overwriting
from ._common import BATCH_SIZE, DEFAULT_PARSER, Model, Output, Parser, progress

_FILE_NAME = re.compile(r"(?!\w+://)\S+\.[a-z]{2,6}")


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
        changes.append(methodcaller("tense", tense.value))
    changes += _one_of(negate=negate, affirm=affirm)
    changes += _one_of(question=question, statement=statement)
    if not changes:
        raise InputError("Name a change, such as --tense past, --negate, --question or --passive.")
    is_file = text == "-" or os.path.exists(text)
    if not is_file and (_FILE_NAME.fullmatch(text) or not text.strip()):
        raise InputError(f"There is no file '{text}'. Check the path, or give a sentence.")
    if is_file:
        refuse_overwriting(output, Path(text))

    from spacy.util import minibatch

    from ..doc.parsing import load_parser
    from ..pipeline.loading import load_components
    from ._editing import Editor

    nlp = load_parser(parser)
    if nlp.lang != "en":
        raise InputError(f"Clause changes are for English, and {parser} is for '{nlp.lang}'.")
    source = display_name(Path(text)) if is_file else None
    editor = Editor(nlp, load_components(model), changes, source)
    with open_output(output) as out:
        lines = progress(read_lines(Path(text)), "lines") if is_file else [(1, text)]
        for batch in minibatch(lines, BATCH_SIZE):
            out.writelines(f"{line}\n" for line in editor.edit(batch))
            out.flush()
    editor.report()


def _one_of(**opposites: bool) -> list[methodcaller]:
    if all(opposites.values()):
        raise InputError(f"--{' and --'.join(opposites)} undo each other. Choose one.")
    return [methodcaller(name) for name, is_chosen in opposites.items() if is_chosen]
