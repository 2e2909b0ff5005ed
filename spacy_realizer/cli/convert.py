"""The `convert` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
from ..formats.files import refuse_overwriting
from ..formats.treebank import read_golds
from ._common import LayoutOption, progress


def convert(
    treebank: Annotated[Path, typer.Argument(help="A treebank in CoNLL-U.")],
    destination: Annotated[
        Path | None, typer.Argument(help="The .spacy file, or a folder for it.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The same as DESTINATION.")
    ] = None,
    layout: LayoutOption = None,
) -> None:
    """Make the .spacy training corpus, with multiword tokens kept."""
    from ..formats.corpus import write_corpus

    path = output or destination
    if path is None or (output and destination):
        raise InputError("Name one file to write, as in: convert train.conllu train.spacy")
    refuse_overwriting(path, treebank)
    if path.is_dir() or not path.suffix:
        path /= Path(treebank.name.removesuffix(".gz")).with_suffix(".spacy")
    elif path.suffix != ".spacy":
        raise InputError(f"{path} would hold a corpus. Give it a name that ends in .spacy.")
    count = write_corpus(progress(read_golds(treebank, layout)), path)
    print(f"Wrote {count:,} sentences to {path}", file=sys.stderr)
