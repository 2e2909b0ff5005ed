"""Parse raw text with a spaCy pipeline."""

import re
from collections.abc import Iterable, Iterator

import spacy
from spacy.language import Language
from spacy.pipeline import Sentencizer
from spacy.tokens import Doc

from ..errors import InputError
from ..files.limits import MAX_WORD_LENGTH, MAX_WORDS, TOO_MANY_WORDS, batches, check_words
from ..lang.en.lemmas import straighten_apostrophes
from .cleaning import as_typed, clean
from .reading import read_doc

_BATCH_SIZE = 64
_SENTENCE_END = re.compile(f"[{re.escape(''.join(Sentencizer.default_punct_chars))}]")


def load_parser(name: str, *, entities: bool = False) -> Language:
    """Load a pipeline without the components that trees do not need."""
    try:
        nlp = spacy.load(name, exclude=[] if entities else ["ner"])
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
    for batch in _batches(nlp, lines, source):
        texts = [straighten_apostrophes(line) if nlp.lang == "en" else line for _, line in batch]
        yield from _parse(nlp, texts, batch, source)


def parse_typed_lines(
    nlp: Language, lines: Iterable[tuple[int, str]], source: str
) -> Iterator[tuple[Doc, tuple[int, str]]]:
    """The same for English, but the parser sees plain words, and each Doc has its line's text."""
    for batch in _batches(nlp, lines, source):
        cleaned = [clean(line) for _, line in batch]
        parsed = _parse(nlp, [line.text for line in cleaned], batch, source)
        for (doc, item), line in zip(parsed, cleaned):
            yield as_typed(doc, line), item


def _batches(
    nlp: Language, lines: Iterable[tuple[int, str]], source: str
) -> Iterator[list[tuple[int, str]]]:
    checked = (_checked(nlp, *item, source) for item in lines if item[1].strip())
    return batches(checked, _BATCH_SIZE, lambda item: len(item[1]))


def _parse(
    nlp: Language, texts: list[str], batch: list[tuple[int, str]], source: str
) -> Iterator[tuple[Doc, tuple[int, str]]]:
    for doc, item in zip(nlp.pipe(texts, batch_size=_BATCH_SIZE), batch):
        if len(doc) > MAX_WORDS and read_doc(doc).oversized:
            raise InputError.at(source, item[0], TOO_MANY_WORDS)
        yield doc, item


def _checked(nlp: Language, number: int, line: str, source: str) -> tuple[int, str]:
    """Refuse what can be refused without parsing it."""
    try:
        if len(line) > nlp.max_length:
            raise InputError(
                f"the line has {len(line):,} characters, and the parser's limit is "
                f"{nlp.max_length:,}. Put each paragraph on a line of its own."
            )
        if len(line) > MAX_WORD_LENGTH:
            check_words(line.split())
        if len(line) > MAX_WORDS and _longest_sentence(line) > MAX_WORDS:
            raise InputError(TOO_MANY_WORDS)
    except InputError as error:
        raise InputError.at(source, number, str(error)) from None
    return number, line


def _longest_sentence(line: str) -> int:
    """The most words in a row that no mark ends. The parser would cut them up at random."""
    return max(len(stretch.split()) for stretch in _SENTENCE_END.split(line))
