"""Notice a file whose paragraphs are broken into lines of one width, and join those lines."""

import re
from collections.abc import Iterable, Iterator

from ..doc.markup import PREFIX
from ._common import report

Line = tuple[int, str]  # with its number

_FENCE = re.compile(r"\s*(```|~~~)[^`]*$")
# A heading, a table's row, a rule, the definition of a link, or a line that ends in a hard break.
_WHOLE = re.compile(r"\s*(#{1,6}\s|\||[-=*_ ]{3,}$|\[[^\]]+\]:\s|(```|~~~)[^`]*$)")
_QUOTED = re.compile(r"[> \t]*")
_UNFINISHED = re.compile(r"[\w,;]\s*$")
_WIDTHS = range(40, 133)
_ENOUGH = 2  # sentences that run on into the next line


def mark_code(lines: Iterable[Line]) -> Iterator[tuple[Line, bool]]:
    """Each line, with whether it belongs to a fenced block of code."""
    fence = None
    for line in lines:
        found = _FENCE.match(line[1])
        yield line, bool(fence or found)
        if found and fence in (None, found[1]):
            fence = None if fence else found[1]


def unwrap(lines: Iterable[Line]) -> Iterator[Line]:
    """Make one line of each paragraph or list item. It has the number of its first."""
    number = 0
    parts: list[str] = []
    for (following, line), is_code in mark_code(lines):
        rest = None if is_code or not parts else _continuation(parts[0], line)
        if rest and not parts[-1].endswith(("  ", "\\")):
            is_hyphenated = re.search(r"\w-$", parts[-1][-2:])
            parts[-1] = parts[-1].rstrip() + ("" if is_hyphenated else " ")
            parts.append(rest)
            continue
        if parts:
            yield number, "".join(parts)
        number, parts = following, [] if is_code else [line]
        if is_code:
            yield following, line
    if parts:
        yield number, "".join(parts)


def _continuation(first: str, line: str) -> str | None:
    """What a line adds to the paragraph that starts with `first`, if it belongs to that."""
    depth, own = (_QUOTED.match(text)[0] for text in (first, line))  # type: ignore[index]
    rest = line[len(own) :]
    if not first[len(depth) :].strip() or own.count(">") not in (0, depth.count(">")):
        return None
    is_new = _WHOLE.match(first[len(depth) :]) or _WHOLE.match(rest) or PREFIX.match(rest)
    return None if is_new else rest


def warn_if_wrapped(lines: Iterable[Line], file: str) -> Iterator[Line]:
    """Pass the lines on. A file without any full stop may well have a sentence on each line."""
    previous, broken, is_punctuated, is_told = "", 0, False, False
    for (number, line), is_code in mark_code(lines):
        yield number, line
        if is_told or is_code:
            continue
        if len(previous) in _WIDTHS and _UNFINISHED.search(previous[-4:]):
            broken += (_continuation(previous, line) or "")[:1].islower()
        is_punctuated = is_punctuated or line.rstrip().endswith((".", "?", "!"))
        previous = line
        if is_told := is_punctuated and broken >= _ENOUGH:
            report(
                f"{file} looks hard-wrapped: by line {number}, sentences run on from one line to "
                "the next, and each line is edited on its own. Use --unwrap to join them."
            )
