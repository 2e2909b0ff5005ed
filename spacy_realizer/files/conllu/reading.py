"""Read UD CoNLL-U and the files of the surface realization shared tasks."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path

from ...constraints import from_hints, from_input_order
from ...errors import InputError, TreeError
from ...realization import GLUE, SPACE, Gold, Realization
from ...tree import NO_HEAD, Tree, Word, invert, make_word
from ..features import join_features, read_features
from ..opening import display_name, unchecked_lines
from .passages import Passage, cut_passages
from .rows import Block, Row, parse_block

_SENTENCES_TO_DETECT = 100
_MOST_EMPTY = 0.75  # where only punctuation has lemmas, about 0.85 of the words have none
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")


class Layout(str, Enum):
    ud = "ud"  # the form in column 2 and the lemma in column 3
    sr = "sr"  # the lemma in column 2, and `_` or the form in column 3


@dataclass(slots=True)
class FileSentence:
    """One sentence of a file. The lists are by row, in the true order where the file tells it."""

    source: str
    block: Block
    rows: list[Row]
    words: list[Word]
    forms: list[str]
    heads: list[int]
    hints: dict[int, int]
    is_ordered: bool

    def tree(self, keep_order: Collection[str] = ()) -> tuple[Tree, list[int]]:
        constraints = from_hints(self.heads, self.hints)
        constraints += from_input_order(self.words, self.heads, keep_order)
        try:
            return Tree.build(self.words, self.heads, constraints)
        except TreeError as error:
            raise InputError.at(self.source, self.rows[error.index].line, str(error)) from None

    def to_realize(self, keep_order: Collection[str] = ()) -> Realization:
        """The tree alone, except that a word without a lemma keeps its form."""
        tree, source = self.tree(keep_order)
        pinned = {n: self.forms[i] for n, i in enumerate(source) if self.words[i].lemma == "_"}
        return Realization(tree, pinned=pinned)

    def gold(self) -> Gold:
        if not self.is_ordered:
            raise InputError.at(
                self.source,
                self.rows[0].line,
                "this needs a treebank with forms, lemmas and the true order, but the file has "
                "no lemmas in column 3. If it is shared-task input, use `realize` and `score`.",
            )
        tree, source = self.tree()
        answer = Realization(tree, invert(source), [self.forms[i] for i in source])
        answer.gaps, answer.multiword = self._gaps()
        return Gold.of(answer, self.block.metadata.get("text"))

    def _gaps(self) -> tuple[list[str], list[int]]:
        multiword: list[int] = []
        gaps = [SPACE if row.space_after else GLUE for row in self.rows]
        index = {row.id: i for i, row in enumerate(self.rows)}
        covered: set[int] = set()
        for token in self.block.multiword_tokens:
            start, last = index.get(token.first, -1), index.get(token.last, -1)
            if start < 0 or last - start != token.last - token.first:
                raise InputError.at(
                    self.source,
                    token.line,
                    "the words of this multiword token are missing or apart. Correct its range.",
                )
            if covered.intersection(range(start, last + 1)):
                message = "this multiword token overlaps another. Correct its range."
                raise InputError.at(self.source, token.line, message)
            covered.update(range(start, last + 1))
            inner = GLUE if token.text == "".join(self.forms[start : last + 1]) else token.text
            gaps[start:last] = [inner] * (last - start)
            gaps[last] = SPACE if token.space_after else GLUE
            multiword += range(start, last) if inner == GLUE else ()
        return gaps[:-1], multiword


def read_treebank(path: Path, layout: Layout | None = None) -> Iterator[FileSentence]:
    return parse_treebank(unchecked_lines(path), display_name(path), layout)


def read_golds(path: Path, layout: Layout | None = None) -> Iterator[Gold]:
    """Stream the sentences of a treebank that is to be learned from or scored against."""
    sentences = read_treebank(path, layout)
    sample = list(islice(sentences, _SENTENCES_TO_DETECT))
    if not sample:
        raise InputError(f"{display_name(path)} has no sentences. Name a CoNLL-U treebank.")
    rows = [row for sentence in sample for row in sentence.rows]
    if _nearly_all_empty([row.second for row in rows]):
        message = (
            "the treebank has no text: its words are `_`. Some treebanks leave their text out "
            "for its licence. Merge it in as their README says, or use another treebank."
        )
        raise InputError.at(display_name(path), rows[0].line, message)
    if sample[0].is_ordered and _nearly_all_empty([w.lemma for s in sample for w in s.words]):
        message = "the treebank has next to no lemmas. Add them, or use another treebank."
        raise InputError.at(display_name(path), rows[0].line, message)
    for sentence in chain(sample, sentences):
        yield sentence.gold()


def _nearly_all_empty(cells: list[str]) -> bool:
    return cells.count("_") > _MOST_EMPTY * len(cells)


def parse_treebank(
    lines: Iterable[tuple[int, str]], source: str, layout: Layout | None = None
) -> Iterator[FileSentence]:
    layout, passages = detect_layout(until_fault(cut_passages(lines)), source, layout)
    for passage in passages:
        yield parse_sentence(passage, source, layout)


def until_fault(passages: Iterable[Passage]) -> Iterator[Passage]:
    """For a reader that stops at a fault: looking ahead must not wait for an endless sentence."""
    for passage in passages:
        yield passage
        if passage.fault:
            return


def detect_layout(
    passages: Iterator[Passage], source: str, layout: Layout | None
) -> tuple[Layout | None, Iterator[Passage]]:
    """Decide a file's layout once, from its first sentences. It is None if all are malformed."""
    sample = list(islice(passages, _SENTENCES_TO_DETECT))
    blocks = []
    for passage in sample:
        with suppress(InputError):  # it is reported in its turn
            blocks.append(parse_block(passage, source))
    if layout is Layout.ud and blocks and not _has_third_column(blocks):
        message = "there are no lemmas in column 3. Add them, or use --layout sr if they are in 2."
        raise InputError.at(source, blocks[0].rows[0].line, message)
    return layout or (_layout_of(blocks) if blocks else None), chain(sample, passages)


def _has_third_column(blocks: list[Block]) -> bool:
    return any(row.third != "_" for block in blocks for row in block.rows)


def _layout_of(blocks: list[Block]) -> Layout:
    has_positions = any("original_id=" in row.feats for block in blocks for row in block.rows)
    is_sr = has_positions or blocks[0].has_lemma_first or not _has_third_column(blocks)
    return Layout.sr if is_sr else Layout.ud


def parse_sentence(passage: Passage, source: str, layout: Layout | None) -> FileSentence:
    block = parse_block(passage, source)
    layout = layout or _layout_of([block])
    entries = []
    for row in block.rows:
        try:
            entries.append((row, *_split_marks(row.feats)))
        except InputError as error:
            raise InputError.at(source, row.line, str(error)) from None
    has_positions = all("original_id" in marks for _, _, marks in entries)
    entries.sort(key=lambda entry: entry[2]["original_id"] if has_positions else entry[0].id)
    index = {row.id: i for i, (row, _, _) in enumerate(entries)} | {0: NO_HEAD}
    sentence = FileSentence(source, block, [], [], [], [], {}, layout is Layout.ud or has_positions)
    for i, (row, feats, marks) in enumerate(entries):
        if row.head not in index:
            raise InputError.at(
                source,
                row.line,
                f"the head {row.head} is out of range: the sentence has no word with that id. "
                "Use one of its ids, or 0 for the root, and leave no blank line inside a sentence.",
            )
        form, lemma = (row.second, row.third) if layout is Layout.ud else (row.third, row.second)
        sentence.rows.append(row)
        sentence.words.append(make_word(lemma, row.upos, row.xpos, feats, row.deprel))
        sentence.forms.append(form)
        sentence.heads.append(index[row.head])
        if "lin" in marks:
            sentence.hints[i] = marks["lin"]
    return sentence


@lru_cache(maxsize=2**12)
def _split_marks(column: str) -> tuple[str, dict[str, int]]:
    """Part the real features from the shared tasks' `lin=` and `original_id=`."""
    features, marks = read_features(column), {}
    for name in ("lin", "original_id"):
        if (value := features.pop(name, None)) is not None:
            if not _WHOLE_NUMBER.fullmatch(value):
                raise InputError(f"'{name}={value:.40}' needs a whole number, as in {name}=1.")
            marks[name] = int(value)
    return join_features(features), marks
