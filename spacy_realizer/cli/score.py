"""The `score` command."""

from pathlib import Path
from typing import Annotated

import typer

from ..evaluation.metrics import score_texts
from ..files.texts import pair_up
from ._common import AsJson
from ._report import print_scores


def score(
    output: Annotated[Path, typer.Argument(help="One sentence per line, or `# text =` lines.")],
    references: Annotated[Path, typer.Argument(help="The same, or CoNLL-U.")],
    tokens: Annotated[
        bool, typer.Option("--tokens", help="Compare with the word forms of CoNLL-U references.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Score any system's sentences against references, paired by position."""
    outputs, answers = pair_up(output, references, as_tokens=tokens)
    scores = score_texts(outputs, answers)
    if tokens:
        scores = {"bleu_tokens": scores["bleu"], **scores}
    print_scores({**scores, "sentences": len(answers)}, as_json)
