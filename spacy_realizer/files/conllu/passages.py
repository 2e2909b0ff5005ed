"""Cut a CoNLL-U file into the lines of each sentence, without parsing them.

This is all that one process must do for the others, so it is cheap. A fault stays with its
sentence, and the sentences after it can still be read.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ..limits import MAX_WORDS, TOO_MANY_WORDS
from ..opening import line_fault

# Comments, ranges and empty nodes are no words, but must not fill the memory either.
_MAX_LENGTH = 5_000_000
_TOO_LONG = f"the sentence is over the limit of {_MAX_LENGTH:,} characters. Shorten or split it."

_WORD_ROW = re.compile(r" *[0-9]+\s")
_SENT_ID = re.compile(r"\s*#\s*sent_id\s*=(.*)")
# A row whose id a spreadsheet has replaced with an error, such as #REF!, is no comment.
COMMENT = re.compile(r"\s*#(?![A-Z/0]+[!?]?(\t[^\t]*){5}\t[^\t])")
HEADER = re.compile(r"\s*(id|index)\s+\D*$", re.IGNORECASE)


@dataclass(slots=True)
class Passage:
    """The numbered lines of one sentence, up to its `fault`: a line number and a message."""

    lines: list[tuple[int, str]] = field(default_factory=list)
    length: int = 0
    fault: tuple[int, str] | None = None

    def sent_id(self) -> str | None:
        """Also of a sentence that cannot be parsed."""
        found = [_SENT_ID.match(line) for _, line in self.lines if "sent_id" in line]
        return next((match[1].strip() for match in reversed(found) if match), None)


def cut_passages(numbered_lines: Iterable[tuple[int, str]]) -> Iterator[Passage]:
    """A passage with a fault is yielded at once, and the rest of its sentence is not kept."""
    passage, words, has_rows, after_blank = Passage(), 0, False, False
    for number, line in numbered_lines:
        if not line or line.isspace():
            if has_rows and not passage.fault:
                yield passage
            if has_rows or passage.fault:
                passage, words, has_rows = Passage(), 0, False
            after_blank = True
            continue
        if passage.fault:
            continue
        if _WORD_ROW.match(line):
            words, has_rows = words + 1, True
        elif COMMENT.match(line):
            if after_blank:  # of comments that stand apart, only the last are the sentence's
                passage.lines = [item for item in passage.lines if HEADER.match(item[1])]
                passage.length = sum(len(text) for _, text in passage.lines)
        elif not HEADER.match(line):
            has_rows = True
        after_blank = False
        passage.length += len(line)
        fault = line_fault(line)
        if words > MAX_WORDS:
            fault = TOO_MANY_WORDS
        elif passage.length > _MAX_LENGTH:
            fault = _TOO_LONG
        if fault:
            passage.fault = number, fault
            yield passage
        else:
            passage.lines.append((number, line))
    if has_rows and not passage.fault:
        yield passage
