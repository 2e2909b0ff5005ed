"""The `edit` command."""

import os
import re
from collections.abc import Iterable
from enum import Enum
from operator import methodcaller
from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
from ..files.opening import display_name, read_lines
from ..files.output import open_output, refuse_overwriting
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
    perfect: Annotated[
        bool | None, typer.Option("--perfect/--no-perfect", help="Add or remove `has eaten`.")
    ] = None,
    progressive: Annotated[
        bool | None,
        typer.Option("--progressive/--no-progressive", help="Add or remove `is eating`."),
    ] = None,
    modal: Annotated[
        str | None, typer.Option(help="Give it a modal, such as must. `none` removes one.")
    ] = None,
    pronouns: Annotated[
        str | None, typer.Option(help="Change pronouns in all forms, as in he=she,she=he.")
    ] = None,
    split: Annotated[bool, typer.Option("--split", help="Make a sentence of each clause.")] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Leave a sentence as it is if it would have a doubt.")
    ] = False,
    unwrap: Annotated[
        bool, typer.Option("--unwrap", help="Join the lines of each paragraph first.")
    ] = False,
    parser: Parser = DEFAULT_PARSER,
    model: Model = None,
    output: Output = None,
) -> None:
    """Change the voice, tense, aspect, polarity, mood or pronouns of sentences.

    In French, Italian, Portuguese and Spanish, name a --parser and change tense or polarity.
    A line of a file to which a change cannot apply is written as it is, and counted.
    """
    new_pronouns = None if pronouns is None else methodcaller("pronouns", _pairs(pronouns))
    new_modal = None
    changes = [new_pronouns] if new_pronouns else []
    changes += [methodcaller("split")] * split
    changes += _one_of(passive=passive, active=active)
    if tense:
        changes.append(methodcaller("tense", tense.value))
    if perfect is not None or progressive is not None:
        changes.append(methodcaller("aspect", perfect, progressive))
    if modal is not None:
        new_modal = methodcaller("modal", None if modal.lower() == "none" else modal)
        changes.append(new_modal)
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
    from ..editing.grammar.registry import grammar_of
    from ..pipeline.loading import load_components
    from . import _wrapping
    from ._editing import Editor

    nlp = load_parser(parser)
    grammar_of(nlp.lang).require_clauses()
    if nlp.lang != "en" and len(changes) > bool(tense) + negate + affirm:
        raise InputError(
            f"{parser} is for '{nlp.lang}', which has --tense, --negate and --affirm. "
            "The other changes are for English."
        )
    source = display_name(Path(text)) if is_file else None
    components = load_components(model, nlp.lang or "")
    editor = Editor(nlp, components, changes, source, strict)
    editor.try_out([change for change in (new_pronouns, new_modal) if change])
    lines: Iterable[tuple[int, str]] = enumerate(text.splitlines(), 1) if unwrap else [(1, text)]
    if is_file:
        lines = progress(read_lines(Path(text)), "lines")
    if unwrap:
        lines = _wrapping.unwrap(lines)
    elif source:
        lines = _wrapping.warn_if_wrapped(lines, source)
    with open_output(output) as out:
        for batch in minibatch(_wrapping.mark_code(lines), BATCH_SIZE):
            edited = iter(editor.edit([line for line, is_code in batch if not is_code]))
            out.writelines(f"{line if is_code else next(edited)}\n" for (_, line), is_code in batch)
            out.flush()
    editor.report()


def _pairs(option: str) -> dict[str, str]:
    pairs = [[word.strip() for word in pair.split("=")] for pair in option.split(",")]
    if not all(len(pair) == 2 and all(pair) for pair in pairs):
        raise InputError(f"--pronouns takes pairs, as in he=she,she=he, and not '{option}'.")
    mapping = {pair[0]: pair[1] for pair in pairs}
    if len(mapping) < len(pairs):
        raise InputError(f"--pronouns names a pronoun twice in '{option}'. Give each one new form.")
    return mapping


def _one_of(**opposites: bool) -> list[methodcaller]:
    if all(opposites.values()):
        raise InputError(f"--{' and --'.join(opposites)} undo each other. Choose one.")
    return [methodcaller(name) for name, is_chosen in opposites.items() if is_chosen]
