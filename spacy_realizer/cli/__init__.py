"""The `spacy-realizer` command line."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

from ..errors import InputError
from .convert import convert
from .edit import edit
from .evaluate import evaluate
from .parse import parse
from .realize import realize
from .roundtrip import roundtrip
from .score import score
from .scramble import scramble

app = typer.Typer(
    help="Turn unordered dependency trees into sentences. `-` is standard input.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
for command in (realize, roundtrip, edit, evaluate, score, scramble, convert, parse):
    app.command()(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    with _reporting_errors():
        app(prog_name="spacy-realizer")


def run_script(function: Callable[..., None]) -> None:
    """Run one of the project's scripts, which report bad input as the commands do."""
    with _reporting_errors():
        typer.run(function)


@contextmanager
def _reporting_errors() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
