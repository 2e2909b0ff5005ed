"""The `roundtrip` command."""

import os
import re
import sys
from collections.abc import Iterable
from difflib import SequenceMatcher
from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
from ..evaluation.metrics import exact, score_texts
from ..files.limits import batches
from ..files.opening import display_name, read_lines
from ._common import BATCH_SIZE, DEFAULT_PARSER, Model, Parser, progress
from ._report import print_scores

_FILE_NAME = re.compile(r"(?!\w+://)\S+\.(txt|text|gz)")


def roundtrip(
    text: Annotated[
        str, typer.Argument(help="Text, or a file with a sentence or a paragraph on each line.")
    ],
    parser: Parser = DEFAULT_PARSER,
    model: Model = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only the scores, as JSON.")
    ] = False,
    keep_spelling: Annotated[
        bool,
        typer.Option(
            "--keep-spelling",
            help="Keep capitals, marks and the scope of quotes, as the components do. No BLEU.",
        ),
    ] = False,
) -> None:
    """Parse text, forget order, forms and spacing, regenerate it, and show both.

    Differences are marked [-so-] in the original and {+so+} in the result. A file is also scored.
    """
    from ..doc.parsing import load_parser, parse_lines
    from ..evaluation.faults import Written, score_faults
    from ..pipeline.loading import load_components
    from ..pipeline.roundtrip import regenerate, with_text, written

    is_file = text == "-" or os.path.exists(text) and not os.path.isdir(text)
    if not is_file and _FILE_NAME.fullmatch(text):
        raise InputError(f"There is no file {text}. Check the path.")
    lines: Iterable[tuple[int, str]] = read_lines(Path(text)) if is_file else [(1, text)]
    nlp = load_parser(parser)
    components = load_components(model or _local_model(nlp.vocab.lang), nlp.vocab.lang)
    parsed = parse_lines(nlp, lines, display_name(Path(text)) if is_file else "The text")
    if as_json or not sys.stdout.isatty():  # otherwise the sentences show the progress
        parsed = iter(progress(parsed, "lines"))
    originals, results = [], []
    tokens: list[tuple[list[Written], list[Written]]] = []
    for batch in batches(parsed, BATCH_SIZE, lambda item: len(item[1][1])):
        docs = [with_text(doc, line) if keep_spelling else doc for doc, (_, line) in batch]
        texts = regenerate(docs, components, keep_spelling=keep_spelling)
        tokens += map(written, docs)
        for (_, (_, line)), result in zip(batch, texts):
            originals.append(line)
            results.append(result)
            if not as_json:
                before, after = mark_differences(line.strip(), result.strip())
                typer.echo(f"original: {before}\nrealized: {after}\n")
    if originals and (is_file or as_json):
        # Ties and copied capitals tell something of the answer, so BLEU would flatter them.
        scores = (
            {"exact": exact(results, originals)}
            if keep_spelling
            else score_texts(results, originals)
        )
        faults = score_faults(
            [new for new, _ in tokens], [old for _, old in tokens], nlp.vocab.lang
        )
        print_scores({**scores, **faults, "sentences": len(originals)}, as_json)


def _local_model(lang: str) -> str | None:
    """In a clone, the language's model need not be installed."""
    from ..pipeline.weights import has_default_weights

    folder = Path("models", lang)
    if has_default_weights(lang) or not (folder / "meta.json").is_file():
        return None
    print(f"Using the model in {folder}", file=sys.stderr)
    return str(folder)


def mark_differences(original: str, result: str) -> tuple[str, str]:
    """Mark the words that differ as `git diff --word-diff` does, in colour on a terminal."""
    left, right = (re.findall(r"\S+\s*", text) for text in (original, result))
    matcher = SequenceMatcher(None, original.split(), result.split(), autojunk=False)
    before = after = ""
    for kind, i, j, k, m in matcher.get_opcodes():
        old, new = "".join(left[i:j]), "".join(right[k:m])
        before += old if kind == "equal" else _mark(old, "[-", "-]", "red")
        after += new if kind == "equal" else _mark(new, "{+", "+}", "green")
    return before, after


def _mark(words: str, opening: str, closing: str, colour: str) -> str:
    core = words.rstrip()
    return words and typer.style(opening + core + closing, fg=colour) + words[len(core) :]
