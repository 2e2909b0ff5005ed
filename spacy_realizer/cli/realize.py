"""The `realize` command."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from enum import Enum
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
from ..files.conllu.passages import cut_passages
from ..files.conllu.reading import detect_layout, until_fault
from ..files.conllu.writing import OutputFormat
from ..files.limits import batches
from ..files.opening import display_name, unchecked_lines
from ..files.output import open_output, refuse_overwriting
from ._common import BATCH_SIZE, GpuId, LayoutOption, Model, Output, progress, report
from ._parallel import map_in_processes, map_on_cluster
from ._realizing import Job, Result, realize_batch


class OnError(str, Enum):
    stop = "stop"
    skip = "skip"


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
    n_best: Annotated[
        int | None,
        typer.Option(min=1, max=1000, metavar="K", help="Write up to K scored sentences per tree."),
    ] = None,
    rescore: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="A causal language model that picks the sentence."),
    ] = None,
    rescore_weight: Annotated[
        float | None, typer.Option(min=0, help="Of that model's score. Default: tuned for GPT-2.")
    ] = None,
    on_error: Annotated[
        OnError, typer.Option(help="skip: report a malformed tree, and write an empty sentence.")
    ] = OnError.stop,
    n_process: Annotated[int, typer.Option(min=1, help="Processes to realize in.")] = 1,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Realize on this Dask cluster.")
    ] = None,
    gpu_id: GpuId = -1,
) -> None:
    """Write one sentence per tree, in input order."""
    if scheduler and n_process > 1:
        raise InputError("--scheduler uses all the cluster's workers. Leave out --n-process.")
    refuse_overwriting(output, file)
    if rescore_weight is not None and not rescore:
        raise InputError("--rescore-weight weighs a language model. Name one with --rescore.")
    if scheduler:  # the workers have their own working folders
        model, rescore = (
            os.path.abspath(m) if m and os.path.isdir(m) else m for m in (model, rescore)
        )
    passages = cut_passages(unchecked_lines(file))
    if on_error is OnError.stop:
        passages = until_fault(passages)
    layout, passages = detect_layout(passages, display_name(file), layout)
    job = Job(
        source=display_name(file),
        layout=layout,
        model=model,
        output_format=output_format,
        keep_order=None if keep_order is None else tuple(keep_order.replace(",", " ").split()),
        beam_width=beam_width,
        gpu_id=gpu_id,
        n_best=n_best,
        rescore=rescore,
        rescore_weight=rescore_weight,
        skip_errors=on_error is OnError.skip,
    )
    cut = batches(enumerate(passages, 1), BATCH_SIZE, lambda item: item[1].length)
    jobs = chain([next(cut, [])], cut)  # a bad model is an error for an empty file too
    work = partial(realize_batch, job)
    results = (
        map_on_cluster(work, jobs, scheduler)
        if scheduler
        else map_in_processes(work, jobs, n_process)
    )
    with open_output(output) as out, closing(results):
        for text in progress(_texts(results, out.flush)):
            out.write(text)


def _texts(results: Iterable[Result], flush: Callable[[], None]) -> Iterator[str]:
    total = skipped = 0
    for texts, faults in results:
        for fault in faults:
            report(fault)
        yield from texts
        flush()
        total, skipped = total + len(texts), skipped + len(faults)
    if skipped:
        report(f"Skipped {skipped:,} of {total:,} trees. Each has an empty sentence in its place.")
