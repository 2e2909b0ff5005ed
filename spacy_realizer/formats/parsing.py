"""Parse raw text with a spaCy pipeline."""

from collections.abc import Iterable, Iterator

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..english.lemmas import straighten_apostrophes
from ..errors import InputError

_BATCH_SIZE = 64


def load_parser(name: str) -> Language:
    """Load a pipeline without the components that trees do not need."""
    try:
        nlp = spacy.load(name, exclude=["ner"])
    except OSError:
        if not name.isidentifier():
            raise InputError(f"There is no spaCy pipeline in {name}. Check the path.") from None
        raise InputError(
            f"The parser {name} is not installed. Install it with: python -m spacy download {name}"
        ) from None
    for pipe in nlp.pipe_names:
        if nlp.get_pipe_meta(pipe).factory.startswith("realizer_"):
            nlp.disable_pipe(pipe)
    return nlp


def parse_lines(
    nlp: Language, lines: Iterable[tuple[int, str]], source: str
) -> Iterator[tuple[Doc, tuple[int, str]]]:
    """Yield a Doc for each numbered line that is not blank, with that number and line."""

    def texts() -> Iterator[tuple[str, tuple[int, str]]]:
        for number, line in lines:
            if len(line) > nlp.max_length:
                raise InputError.at(
                    source,
                    number,
                    f"the line has {len(line):,} characters, and the parser's limit is "
                    f"{nlp.max_length:,}. Put each paragraph on a line of its own.",
                )
            if line.strip():
                yield straighten_apostrophes(line) if nlp.lang == "en" else line, (number, line)

    yield from nlp.pipe(texts(), as_tuples=True, batch_size=_BATCH_SIZE)
