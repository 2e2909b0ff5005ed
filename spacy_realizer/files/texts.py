"""Read the sentences that `score` compares."""

import re
from pathlib import Path

from ..errors import InputError
from .conllu.passages import HEADER, cut_passages
from .conllu.reading import parse_treebank
from .conllu.rows import is_row
from .limits import MAX_WORDS, TOO_MANY_WORDS, check_words
from .opening import display_name, read_lines

_TEXT_COMMENT = re.compile(r"#\s*text\s*=(.*)")


def read_sentences(path: Path, *, as_tokens: bool = False) -> list[str]:
    """Read `# text =` lines or, from a file without them, all lines.

    With `as_tokens`, a CoNLL-U file gives its word forms.
    """
    source, lines = display_name(path), list(read_lines(path))
    comments = [(n, match[1]) for n, line in lines if (match := _TEXT_COMMENT.match(line.strip()))]
    if _is_conllu(lines) and (as_tokens or len(comments) != len(list(cut_passages(lines)))):
        golds = (sentence.gold() for sentence in parse_treebank(lines, source))
        return [gold.tokenized() if as_tokens else gold.text for gold in golds]
    for number, text in comments or lines:
        try:
            check_words(words := text.split())
            if len(words) > MAX_WORDS:
                raise InputError(TOO_MANY_WORDS)
        except InputError as error:
            raise InputError.at(source, number, str(error)) from None
    return [text.strip() for _, text in comments or lines]


def _is_conllu(lines: list[tuple[int, str]]) -> bool:
    """Without tabs, only the first row counts: a sentence can look like one."""
    content = (line for _, line in lines if line.strip() and not line.lstrip().startswith("#"))
    first = next((line for line in content if not HEADER.match(line)), "")
    return is_row(first) or any("\t" in line and is_row(line) for _, line in lines)


def pair_up(output: Path, references: Path, *, as_tokens: bool) -> tuple[list[str], list[str]]:
    if str(output) == str(references) == "-":
        raise InputError("Only one of the two files can be standard input. Name the other.")
    outputs = read_sentences(output, as_tokens=as_tokens)
    answers = read_sentences(references, as_tokens=as_tokens)
    # A blank line may be a system's empty output, so it counts unless the numbers say otherwise.
    answers = [text for text in answers if text]
    if len(outputs) != len(answers):
        written = [text for text in outputs if text]
        is_padded = len(written) != len(answers) and not any(outputs[len(answers) :])
        outputs = outputs[: len(answers)] if is_padded else written
    if len(outputs) != len(answers) or not answers:
        raise InputError(
            f"{display_name(output)} has {len(outputs)} sentences and {display_name(references)} "
            f"has {len(answers)}. They are paired by position: give one output for each reference."
        )
    return outputs, answers
