"""Options and progress that the commands share."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from tqdm import tqdm

from ..errors import InputError
from ..files.conllu.reading import Layout

T = TypeVar("T")

BATCH_SIZE = 256
DEFAULT_PARSER = "en_core_web_sm"

Model = Annotated[
    str | None,
    typer.Option(
        "--model", "-m", help="An installed language, such as fr, or a pipeline folder or package."
    ),
]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="Write here, not to standard output.")
]
Parser = Annotated[str, typer.Option("--parser", help="The spaCy pipeline that parses the text.")]
LayoutOption = Annotated[
    Layout | None,
    typer.Option("--layout", help="ud: form, then lemma. sr: lemma first. Default: detect."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")]
GpuId = Annotated[int, typer.Option("--gpu-id", "-g", help="The GPU to use, or -1 for the CPU.")]


def use_gpu(gpu_id: int) -> None:
    """Call this before any pipeline is loaded."""
    if gpu_id >= 0:
        import spacy

        try:
            spacy.require_gpu(gpu_id)
        except (ValueError, RuntimeError) as error:
            raise InputError(
                f"Cannot use GPU {gpu_id}: {error}. Leave out --gpu-id, or see "
                "https://spacy.io/usage#gpu."
            ) from None


def report(message: str) -> None:
    """Print to standard error, above any progress."""
    tqdm.write(message, file=sys.stderr)


def progress(items: Iterable[T], unit: str = "sentences") -> Iterable[T]:
    """Count the items on standard error, if that is a terminal and the job is not over at once."""
    return tqdm(items, unit=f" {unit}", disable=None, leave=False, delay=1)
