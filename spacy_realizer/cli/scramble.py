"""The `scramble` command."""

import random
from pathlib import Path
from typing import Annotated

import typer

from ..files.conllu.reading import read_treebank
from ..files.conllu.writing import scrambled
from ..files.output import open_output, refuse_overwriting
from ._common import LayoutOption, Output, progress


def scramble(
    gold: Annotated[Path, typer.Argument(help="A treebank in CoNLL-U.")],
    output: Output = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same file.")] = 0,
    layout: LayoutOption = None,
) -> None:
    """Make shared-task input: lemmas in random order, without forms, spacing or comments."""
    refuse_overwriting(output, gold)
    rng = random.Random(seed)
    with open_output(output) as out:
        for sentence in progress(read_treebank(gold, layout)):
            out.write(scrambled(sentence.tree()[0], rng))
