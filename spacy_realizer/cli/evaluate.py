"""The `evaluate` command."""

from pathlib import Path
from typing import Annotated

import typer

from ..evaluation import protocol
from ..formats.files import refuse_overwriting
from ..formats.treebank import read_golds
from ..pipeline.loading import load_components
from ._common import AsJson, LayoutOption, Model, Output, print_scores, progress


def evaluate(
    gold: Annotated[Path, typer.Argument(help="A treebank in CoNLL-U.")],
    model: Model = None,
    as_json: AsJson = False,
    output: Output = None,
    layout: LayoutOption = None,
) -> None:
    """Realize a treebank blind, and score the result."""
    refuse_overwriting(output, gold)
    stages = [component.realize for component in load_components(model)]
    print_scores(protocol.evaluate(progress(read_golds(gold, layout)), *stages), as_json, output)
