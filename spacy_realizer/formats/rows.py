"""Cut a CoNLL-U file into sentences and columns, keeping line numbers for error messages.

The `conllu` package parses ids and comments. Its row parser is not used: it takes short rows, and
splits columns at two spaces.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from conllu.exceptions import ParseException
from conllu.parser import parse_comment_line, parse_id_value

from ..errors import InputError

_COLUMNS = 10
_parse_id = lru_cache(maxsize=1024)(parse_id_value)


class Row(NamedTuple):
    line: int
    id: int
    second: str  # which of the two is the lemma depends on the layout
    third: str
    upos: str
    xpos: str
    feats: str
    head: int
    deprel: str
    space_after: bool


class MultiwordToken(NamedTuple):
    line: int
    first: int
    last: int
    text: str
    space_after: bool


@dataclass(slots=True)
class Block:
    metadata: dict[str, str] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    multiword_tokens: list[MultiwordToken] = field(default_factory=list)


def split_blocks(numbered_lines: Iterable[tuple[int, str]], source: str) -> Iterator[Block]:
    for is_blank, lines in groupby(numbered_lines, lambda item: not item[1].strip()):
        if is_blank:
            continue
        block, ids = Block(), set[int]()
        for number, line in lines:
            try:
                _read_line(line.strip(" \ufeff"), number, block, ids)
            except InputError as error:
                raise InputError.at(source, number, str(error)) from None
        if block.rows:
            yield block


def _read_line(line: str, number: int, block: Block, ids: set[int]) -> None:
    if line.startswith("#"):
        block.metadata.update((key, value) for key, value in parse_comment_line(line) if value)
        return
    cells = [cell.strip() or "_" for cell in line.split("\t")]
    if len(cells) < _COLUMNS or set(cells[_COLUMNS:]) - {"_"}:
        raise InputError(
            f"a row needs {_COLUMNS} columns, but this one has {len(cells)}. "
            "Separate them with tabs, and write _ for an empty one."
        )
    id_text, second, third, upos, xpos, feats, head, deprel, _, misc = cells[:_COLUMNS]
    space_after = "SpaceAfter=No" not in misc.split("|")
    try:
        id_ = _parse_id(id_text)
    except ParseException:
        id_ = None
    if not id_:
        raise InputError(f"'{id_text}' is no word id. Number the words of a sentence from 1.")
    if isinstance(id_, tuple):
        if id_[1] == "-":  # the other kind is an empty node, which is no word of the sentence
            block.multiword_tokens.append(MultiwordToken(number, *id_[::2], second, space_after))
        return
    if id_ in ids:
        raise InputError(
            f"the id {id_} is repeated. Give each word its own, "
            "and leave a blank line between sentences."
        )
    if not head.isdecimal():
        raise InputError(f"the head '{head}' is no word id. Give the head's id, or 0 for the root.")
    ids.add(id_)
    block.rows.append(
        Row(number, id_, second, third, upos, xpos, feats, int(head), deprel, space_after)
    )
