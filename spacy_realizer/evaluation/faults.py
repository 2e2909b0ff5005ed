"""Count the faults that a reader sees at once, which BLEU hardly shows."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..morphology.marks import Kind, find_clashes, is_mark, kind_of
from ..morphology.pairs import find_pairs
from .metrics import percent


class Written(NamedTuple):
    """A token of a text or of its realization."""

    source: int  # its position in the original
    text: str
    space_after: bool


Text = Sequence[Written]


def clash_rate(outputs: Iterable[Sequence[str]], references: Iterable[Sequence[str]]) -> float:
    """The share of sentences with a clash of marks, where the reference has none."""
    is_new = [_clashes(o) and not _clashes(r) for o, r in zip(outputs, references)]
    return percent(sum(is_new), len(is_new))


def score_faults(
    outputs: Sequence[Text], originals: Sequence[Text], lang: str
) -> dict[str, float | None]:
    texts = [[[token.text for token in text] for text in side] for side in (outputs, originals)]
    kept = [
        enclosed == _enclosed(output, lang)
        for output, original in zip(outputs, originals)
        if (enclosed := _enclosed(original, lang))
    ]
    return {
        "clashes": clash_rate(*texts),
        "pairs_kept": percent(sum(kept), len(kept)) if kept else None,
        "capitals_lost": percent(sum(map(_loses_capital, outputs, originals)), len(outputs)),
    }


def _clashes(texts: Sequence[str]) -> bool:
    return any(find_clashes([kind_of(text) for text in texts]))


def _enclosed(text: Text, lang: str) -> list[list[int]]:
    """The words in each pair of quotes or brackets. One without a partner reaches to the edge."""
    pairs = find_pairs([t.text for t in text], [t.space_after for t in text], lang)
    inside = (text[slice(*pair)] for pair in pairs)
    return sorted(sorted(t.source for t in tokens if not is_mark(t.text)) for tokens in inside)


def _loses_capital(output: Text, original: Text) -> bool:
    capitals = {token.source: _capitals(token.text) for token in output}
    return any(capitals[token.source] < count for token, count in _own_capitals(original))


def _own_capitals(text: Text) -> Iterator[tuple[Written, int]]:
    """A word that opens a sentence owes its one capital to that."""
    opens = True
    for token in text:
        count = _capitals(token.text)
        if count > opens:
            yield token, count
        opens = is_mark(token.text) and (opens or kind_of(token.text) in (Kind.PERIOD, Kind.TONE))


def _capitals(text: str) -> int:
    return sum(map(str.isupper, text))
