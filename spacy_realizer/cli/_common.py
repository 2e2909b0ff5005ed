"""Options and output that the commands share."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from tqdm import tqdm

from ..formats.files import open_output
from ..formats.treebank import Layout

T = TypeVar("T")

BATCH_SIZE = 256
DEFAULT_PARSER = "en_core_web_sm"

Model = Annotated[
    str | None,
    typer.Option("--model", "-m", help="A pipeline folder or package. Default: bundled English."),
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


def progress(items: Iterable[T], unit: str = "sentences") -> Iterable[T]:
    """Count the items on standard error, if that is a terminal and the job is not over at once."""
    return tqdm(items, unit=f" {unit}", disable=None, leave=False, delay=1)


def print_scores(scores: Mapping[str, float], as_json: bool, output: Path | None = None) -> None:
    rounded = {name: round(value, 2) for name, value in scores.items()}
    with open_output(output) as file:
        if as_json:
            print(json.dumps(rounded, indent=2), file=file)
        else:
            for name, value in rounded.items():
                print(f"{name:<16}{value:>8{'d' if isinstance(value, int) else '.2f'}}", file=file)
