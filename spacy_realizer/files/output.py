"""Write files that appear whole or not at all, and never over an input."""

import errno
import gzip
import io
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TextIO

from ..errors import InputError

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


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
