"""The `convert` command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
from ..files.conllu.reading import read_golds
from ..files.output import refuse_overwriting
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
    shard_size: Annotated[
        int | None,
        typer.Option(min=1, help="Write a folder of files with this many sentences each."),
    ] = None,
) -> None:
    """Make the .spacy training corpus, with multiword tokens kept."""
    from ..training.stored import write_corpus, write_shards

    path = output or destination
    if path is None or (output and destination):
        raise InputError("Name one file to write, as in: convert train.conllu train.spacy")
    if path.is_dir() and path.suffix != ".spacy" or not path.suffix and not path.is_file():
        path /= f"{Path(treebank.name.removesuffix('.gz')).stem}.spacy"
    elif path.suffix != ".spacy":
        raise InputError(f"{path} would hold a corpus. Give it a name that ends in .spacy.")
    refuse_overwriting(path, treebank)
    golds = progress(read_golds(treebank, layout))
    count = write_shards(golds, path, shard_size) if shard_size else write_corpus(golds, path)
    print(f"Wrote {count:,} sentences to {path}", file=sys.stderr)
