"""Open the user's files: UTF-8, maybe gzipped, `-` for a standard stream."""

import gzip
import io
import os
import re
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TextIO

from ..errors import InputError

# Bytes that are not UTF-8 arrive as surrogates, so that the error can name their line.
# NUL is what UTF-16 without a byte order mark looks like.
_NOT_UTF8 = re.compile("[\0\udc80-\udcff]")


def display_name(path: Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Yield each line's number, and the line without its ending."""
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        binary = sys.stdin.buffer if str(path) == "-" else opener(path, "rb")
        with io.TextIOWrapper(binary, encoding="utf-8-sig", errors="surrogateescape") as lines:
            for number, line in enumerate(lines, 1):
                if _NOT_UTF8.search(line):
                    raise InputError.at(
                        display_name(path),
                        number,
                        "this is not UTF-8 text. Save the file with the UTF-8 encoding "
                        "or, if it is gzipped, give it a name that ends in .gz.",
                    )
                yield number, line.rstrip("\n")
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path} is not a whole gzip file ({error}). Compress it again.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Write a file that takes the place of `path` only when it is complete."""
    if path.is_dir():
        raise InputError(f"Cannot write {path}: it is a folder. Name a file.")
    if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
        with path.open("wb") as stream:
            yield stream
        return
    target = path.resolve()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(dir=target.parent, prefix=".partial-")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another path.") from None
    with scratch as folder:
        draft = Path(folder, target.name)
        with draft.open("wb") as file:
            yield file
        if target.exists():
            shutil.copymode(target, draft)
        os.replace(draft, target)


@contextmanager
def open_output(path: Path | None) -> Iterator[TextIO]:
    if path is None or str(path) == "-":
        yield sys.stdout
        return
    with replacing(path) as file:
        binary = gzip.GzipFile(fileobj=file, mode="wb", mtime=0) if path.suffix == ".gz" else file
        with io.TextIOWrapper(binary, encoding="utf-8", newline="\n") as text:
            yield text


def refuse_overwriting(output: Path | None, *inputs: Path) -> None:
    if output and output.is_file() and any(p.exists() and output.samefile(p) for p in inputs):
        raise InputError(f"{output} is also the input. Choose another output file.")
