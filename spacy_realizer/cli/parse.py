"""The `parse` command."""

from pathlib import Path
from typing import Annotated

import typer

from ..files.opening import display_name, read_lines
from ..files.output import open_output, refuse_overwriting
from ._common import DEFAULT_PARSER, Output, Parser, progress


def parse(
    text_file: Annotated[Path, typer.Argument(help="A sentence or a paragraph on each line.")],
    parser: Parser = DEFAULT_PARSER,
    output: Output = None,
) -> None:
    """Turn raw text into CoNLL-U to train on."""
    from spacy_conll import ConllFormatter

    from ..doc.building import gold_doc
    from ..doc.parsing import load_parser, parse_lines
    from ..doc.reading import read_gold

    refuse_overwriting(output, text_file)
    nlp = load_parser(parser)
    formatter = ConllFormatter(disable_pandas=True)
    # Runs of whitespace would become tokens, which CoNLL-U cannot hold and parsers trip over.
    lines = ((number, " ".join(line.split())) for number, line in read_lines(text_file))
    with open_output(output) as file:
        for doc, (number, _) in progress(parse_lines(nlp, lines, display_name(text_file)), "lines"):
            for i, gold in enumerate(read_gold(doc, mend=True), 1):
                rows = formatter(gold_doc([gold], nlp.vocab))._.conll_str
                file.write(f"# sent_id = {number}-{i}\n# text = {gold.text}\n{rows}\n")
