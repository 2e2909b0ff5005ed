"""Read the tab-separated tables that are learned beside a corpus."""

import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..errors import InputError
from .opening import read_lines


def read_rows(path: Path, columns: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """Yield each row with its line number. Comments, which start with `#`, and a header are not."""
    for number, line in read_lines(path):
        cells = [cell.strip() for cell in unicodedata.normalize("NFC", line).rstrip().split("\t")]
        is_header = cells[0].lower() == columns[0] and [*map(str.lower, cells)] == [*columns]
        if not line.strip() or line.lstrip().startswith("#") or is_header:
            continue
        if len(cells) != len(columns) or not cells[0]:
            message = f"a row needs these columns, separated by tabs: {', '.join(columns)}."
            raise InputError.at(path, number, message)
        yield number, cells
