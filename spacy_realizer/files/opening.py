"""Open the user's files: UTF-8, maybe gzipped, `-` for a standard stream."""

import errno
import gzip
import io
import os
import re
import shutil
import sys
import tempfile
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, TextIO

from ..errors import InputError
from .limits import MAX_LINE_LENGTH

# Bytes that are not UTF-8 arrive as surrogates, so that the error can name their line.
# NUL is what UTF-16 without a byte order mark looks like.
_NOT_UTF8 = re.compile("[\0\udc80-\udcff]")
_GZIP_MAGIC = b"\x1f\x8b"
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def display_name(path: Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Yield each line's number, and the line in NFC without its ending."""
    for number, line in unchecked_lines(path):
        if fault := line_fault(line):
            raise InputError.at(display_name(path), number, fault)
        yield number, line


def unchecked_lines(path: Path) -> Iterator[tuple[int, str]]:
    """For a reader that can go on after a `line_fault`. Of an overlong line it gets the start."""
    try:
        with _open_text(path) as file:
            read = partial(file.readline, MAX_LINE_LENGTH + 1)
            for number, line in enumerate(iter(read, ""), 1):
                if len(line) <= MAX_LINE_LENGTH or line.endswith("\n"):
                    yield number, _plain(line)
                    continue
                yield number, line
                while line and not line.endswith("\n"):
                    line = read()
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        message = f"{display_name(path)} is not a whole gzip file ({error}). Compress it again."
        raise InputError(message) from None
    except OSError as error:
        message = f"Cannot read {display_name(path)}: {error.strerror}. Check the path."
        raise InputError(message) from None


def text_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines of a pasted text, as they would come from a file."""
    return enumerate(map(_plain, io.StringIO(text, newline=None)), 1)


def _plain(line: str) -> str:
    """Files that were joined with `cat` have byte order marks further in."""
    return unicodedata.normalize("NFC", line.rstrip("\n").lstrip("\ufeff"))


def line_fault(line: str) -> str | None:
    if ("\0" in line or not line.isascii()) and _NOT_UTF8.search(line):
        return "this is not UTF-8 text. Save the file as plain text with the UTF-8 encoding."
    if len(line) > MAX_LINE_LENGTH:
        return (
            f"the line is over the limit of {MAX_LINE_LENGTH:,} characters. "
            "Split it, or shorten its longest word."
        )
    return None


@contextmanager
def _open_text(path: Path) -> Iterator[TextIO]:
    stream: Any = sys.stdin.buffer if str(path) == "-" else path.open("rb", buffering=0)
    with io.BufferedReader(stream) as file:
        is_gzipped = path.suffix == ".gz" or file.peek(2).startswith(_GZIP_MAGIC)
        binary = gzip.GzipFile(fileobj=file) if is_gzipped else file
        with io.TextIOWrapper(binary, encoding="utf-8-sig", errors="surrogateescape") as text:
            yield text


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Yield a name for a file or folder that takes the place of `path` when it is complete."""
    try:
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".partial-") as folder:
            draft = Path(folder, target.name)
            yield draft
            if target.exists():
                shutil.copymode(target, draft)
            os.replace(draft, target)
    except OSError as error:
        remedy = "Make room" if error.errno in NO_ROOM else "Check its folder"
        message = f"Cannot write {path}: {error.strerror}. {remedy}, or choose another path."
        raise InputError(message) from None


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Write a file that appears whole or not at all."""
    if os.path.isdir(path):
        raise InputError(f"Cannot write {path}: it is a folder. Name a file.")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise InputError(f"Cannot write {path}: it is read-only. Choose another path.")
    if os.path.exists(path) and not path.is_file():  # a device or a pipe must not be replaced
        with path.open("wb") as stream:
            yield stream
        return
    with drafting(path) as draft:
        with draft.open("wb") as file:
            yield file
        with draft.open("ab") as file:  # the writer may have closed it
            os.fsync(file.fileno())


@contextmanager
def open_output(path: Path | None) -> Iterator[TextIO]:
    if path is None or str(path) == "-":
        yield sys.stdout
        sys.stdout.flush()  # at exit, a failure could no longer be reported
        return
    with replacing(path) as file:
        binary = (
            gzip.GzipFile(fileobj=file, mode="wb", mtime=0)
            if path.suffix.lower() == ".gz"
            else file
        )
        with io.TextIOWrapper(binary, encoding="utf-8", newline="\n") as text:
            yield text


def refuse_overwriting(output: Path | None, *inputs: Path) -> None:
    if output is None or str(output) == "-" or not os.path.isfile(output):
        return
    for path in inputs:
        with suppress(OSError):  # the reader will report it
            status = os.fstat(sys.stdin.fileno()) if str(path) == "-" else path.stat()
            if os.path.samestat(status, output.stat()):
                raise InputError(f"{output} is also the input. Choose another output file.")
