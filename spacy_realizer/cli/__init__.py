"""The `spacy-realizer` command line."""

import io
import sys

import typer

from ..errors import InputError
from .convert import convert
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
for command in (realize, roundtrip, evaluate, score, scramble, convert, parse):
    app.command()(command)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="spacy-realizer")
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
