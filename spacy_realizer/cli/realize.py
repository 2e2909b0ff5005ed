"""The `realize` command."""

from pathlib import Path
from typing import Annotated

import typer
from spacy.util import minibatch

from ..formats.files import open_output, refuse_overwriting
from ..formats.treebank import read_treebank
from ..formats.writing import OutputFormat, format_sentence
from ..pipeline.loading import load_components
from ._common import BATCH_SIZE, LayoutOption, Model, Output, progress


def realize(
    file: Annotated[Path, typer.Argument(help="CoNLL-U or shared-task input.")],
    model: Model = None,
    output: Output = None,
    output_format: Annotated[
        OutputFormat, typer.Option("--format", help="What to write for each sentence.")
    ] = OutputFormat.text,
    layout: LayoutOption = None,
    keep_order: Annotated[
        str | None, typer.Option(help="Relations that keep the rows' order, such as conj,flat.")
    ] = None,
    beam_width: Annotated[
        int | None, typer.Option(min=1, help="Orders kept per group. Default: the model's.")
    ] = None,
) -> None:
    """Write one sentence per tree, in input order."""
    refuse_overwriting(output, file)
    components = load_components(model)
    orderer = components.orderer
    orderer.beam_width = beam_width or orderer.beam_width
    kept = orderer.keep_order if keep_order is None else keep_order.replace(",", " ").split()
    with open_output(output) as out:
        for batch in minibatch(enumerate(progress(read_treebank(file, layout)), 1), BATCH_SIZE):
            items = [sentence.to_realize(kept) for _, sentence in batch]
            components.realize(items)
            for (number, sentence), item in zip(batch, items):
                sent_id = sentence.block.metadata.get("sent_id", str(number))
                out.write(format_sentence(item, sent_id, output_format))
            out.flush()
