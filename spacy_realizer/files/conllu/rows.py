"""Cut a sentence's lines into columns, keeping line numbers for error messages.

The `conllu` package parses ids and comments. Its row parser is not used: it takes short rows, and
splits columns at two spaces.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from conllu.exceptions import ParseException
from conllu.parser import parse_comment_line, parse_id_value

from ...errors import InputError
from ...lang.universal import UPOS
from ..limits import MAX_WORD_LENGTH, check_words
from .passages import COMMENT, HEADER, Passage

_NAMES = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
_COLUMNS = len(_NAMES)
_MAX_DIGITS = 20
_SPACE_SEPARATORS = (re.compile(r"\s+"), re.compile(r"\s{2,}|\t"))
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
    has_lemma_first: bool = False  # by its header


def parse_block(passage: Passage, source: str) -> Block:
    block, ids = Block(), set[int]()
    for number, line in passage.lines:
        try:
            _read_line(line.strip(" "), number, block, ids)
        except InputError as error:
            raise InputError.at(source, number, str(error)) from None
    if passage.fault:
        raise InputError.at(source, *passage.fault)
    if not block.rows:
        message = "the sentence has only ranges or empty nodes. Add its words, or remove it."
        raise InputError.at(source, passage.lines[-1][0], message)
    return block


def is_row(line: str) -> bool:
    """Whether the line is one of CoNLL-U, and not of plain text."""
    try:
        cells = _split(line.strip(" "))
    except InputError:
        return False
    return re.fullmatch("[0-9]+([.-][0-9]+)?", cells[0]) is not None and (
        cells[6] == "_" or cells[6].isdecimal()
    )


def _split(line: str) -> list[str]:
    cells = [cell.strip() or "_" for cell in line.split("\t")]
    if len(cells) == _COLUMNS or set(cells[_COLUMNS:]) == {"_"}:
        return cells[:_COLUMNS]
    if len(cells) < _COLUMNS:
        for separator in _SPACE_SEPARATORS:
            parts = separator.split(line.strip())
            # A word with a space could make up for a missing column. It would shift the UPOS.
            if len(parts) == _COLUMNS and (parts[3].isupper() or parts[3] == "_"):
                return parts
    if len(cells) == 1 and len(line.split()) >= _COLUMNS - 2 and line[0].isdecimal():
        raise InputError(
            f"a row needs {_COLUMNS} columns, and the spaces in this one do not tell them apart: "
            "a word may hold a space, or a cell be empty. Separate the columns with tabs."
        )
    raise InputError(
        f"a row needs {_COLUMNS} columns, but this one has {len(cells)}. "
        "Separate them with tabs, write _ for an empty one, and start a comment with #."
    )


def _read_header(header: str, block: Block) -> None:
    names = header.lower().split("\t" if "\t" in header else None)
    names = [name.strip() for name in names]
    block.has_lemma_first = names[1:2] == ["lemma"]
    for column, name in enumerate(names):
        allowed = ("lemma", "form")[column - 1 : column] if block.has_lemma_first else ()
        if name in _NAMES and _NAMES.index(name) != column and name not in allowed:
            raise InputError(
                f"the header has {name.upper()} as column {column + 1}. "
                f"Put the columns in the order {' '.join(_NAMES).upper()}."
            )


def _read_line(line: str, number: int, block: Block, ids: set[int]) -> None:
    if COMMENT.match(line):
        for key, value in parse_comment_line(line):
            if value and key == "global.columns":
                _read_header(value, block)
            elif value:
                block.metadata[key] = value
        return
    if not line[0].isdecimal() and HEADER.match(line):
        _read_header(line, block)
        return
    cells = _split(line)
    if len(line) > MAX_WORD_LENGTH:
        check_words(cells[:-2])
    id_text, second, third, upos, xpos, feats, head, deprel, _, misc = cells
    space_after = "SpaceAfter=No" not in misc.split("|")
    try:
        id_ = _parse_id(id_text) if len(id_text) < _MAX_DIGITS else None
    except ParseException:
        id_ = None
    if not id_:
        raise InputError(
            f"'{id_text:.40}' is no word id. Number the words of a sentence from 1, "
            "in plain digits without quotes."
        )
    if isinstance(id_, tuple):
        if id_[1] == "-":  # the other kind is an empty node, which is no word of the sentence
            block.multiword_tokens.append(MultiwordToken(number, *id_[::2], second, space_after))
        return
    if id_ in ids:
        raise InputError(
            f"the id {id_} is repeated. Give each word its own, "
            "and leave a blank line between sentences."
        )
    if not head.isdecimal() or len(head) >= _MAX_DIGITS:
        raise InputError(
            f"the head '{head:.40}' is no word id. Give the head's id, or 0 for the root."
        )
    ids.add(id_)
    if not upos.isupper() and upos.upper() in UPOS:
        upos = upos.upper()
    if deprel == "Root":
        deprel = "root"
    block.rows.append(
        Row(number, id_, second, third, upos, xpos, feats, int(head), deprel, space_after)
    )
