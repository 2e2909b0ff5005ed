"""The `evaluate` command."""

from pathlib import Path
from typing import Annotated

import typer

from ..files.conllu.reading import read_golds
from ..files.output import refuse_overwriting
from ._common import AsJson, GpuId, LayoutOption, Model, Output, progress, use_gpu
from ._report import print_scores


def evaluate(
    gold: Annotated[Path, typer.Argument(help="A treebank in CoNLL-U.")],
    model: Model = None,
    as_json: AsJson = False,
    output: Output = None,
    layout: LayoutOption = None,
    gpu_id: GpuId = -1,
) -> None:
    """Realize a treebank blind, score the result, and analyze its errors."""
    from ..evaluation import protocol
    from ..pipeline.loading import load_components

    refuse_overwriting(output, gold)
    use_gpu(gpu_id)
    components = load_components(model)
    scores = protocol.evaluate(
        progress(read_golds(gold, layout)),
        components.orderer.realize,
        components.inflector.realize,
        components.contractions.realize,
        inflect_first=components.inflects_first,
        knows=components.inflector.stage.knows,
    )
    print_scores(scores, as_json, output)
