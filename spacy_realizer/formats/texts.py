"""Read the sentences that `score` compares."""

import re
import unicodedata
from pathlib import Path

from ..errors import InputError
from .files import display_name, read_lines
from .treebank import parse_treebank

_TEXT_COMMENT = re.compile(r"#\s*text\s*=(.*)")
_CONLLU_ROW = re.compile(r"[0-9.-]+(\t[^\t]*){9}")


def read_sentences(path: Path, *, as_tokens: bool = False) -> list[str]:
    """Read `# text =` lines or, from a file without them, all lines.

    With `as_tokens`, a CoNLL-U file gives its word forms.
    """
    lines = list(read_lines(path))
    comments = [match[1] for _, line in lines if (match := _TEXT_COMMENT.match(line.strip()))]
    if (as_tokens or not comments) and any(_CONLLU_ROW.match(line) for _, line in lines):
        golds = (sentence.gold() for sentence in parse_treebank(lines, display_name(path)))
        texts = [gold.tokenized() if as_tokens else gold.text for gold in golds]
    else:
        texts = comments or [line for _, line in lines]
    return [unicodedata.normalize("NFC", text.strip()) for text in texts]


def pair_up(output: Path, references: Path, *, as_tokens: bool) -> tuple[list[str], list[str]]:
    outputs = read_sentences(output, as_tokens=as_tokens)
    answers = read_sentences(references, as_tokens=as_tokens)
    # A blank line may be a system's empty output, so it counts unless the numbers say otherwise.
    answers = [text for text in answers if text]
    if len(outputs) != len(answers):
        outputs = [text for text in outputs if text]
    if len(outputs) != len(answers) or not answers:
        raise InputError(
            f"{display_name(output)} has {len(outputs)} sentences and {display_name(references)} "
            f"has {len(answers)}. They are paired by position: give one output for each reference."
        )
    return outputs, answers
