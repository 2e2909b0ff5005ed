"""Read a corpus of any size in bounded memory: one file of it at a time."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_BUFFER_SIZE = 20_000


def parts(corpus: Path) -> list[Path]:
    """A corpus is one file, or a folder of them."""
    return sorted(corpus.glob("*.spacy")) if corpus.is_dir() else [corpus]


def epoch(
    weights: Mapping[Path, float], read: Callable[[Path], Iterable[T]], *, shuffle: bool
) -> Iterator[T]:
    """Yield each corpus's sentences as often as its weight says. spaCy has seeded `random`."""
    rng = random.Random(random.random() if shuffle else 0)
    visits = [
        (part, share)
        for corpus, weight in weights.items()
        for share in [1.0] * int(weight) + [weight % 1]
        for part in parts(corpus)
        if share
    ]
    if shuffle:
        rng.shuffle(visits)
    items = (item for part, share in visits for item in read(part) if rng.random() < share)
    return _shuffled(items, rng) if shuffle else items


def _shuffled(items: Iterator[T], rng: random.Random) -> Iterator[T]:
    buffer = list(islice(items, _BUFFER_SIZE))
    for item in items:
        i = rng.randrange(len(buffer))
        yield buffer[i]
        buffer[i] = item
    rng.shuffle(buffer)
    yield from buffer


def sample(corpora: Iterable[Path], read: Callable[[Path], Iterable[T]], size: int) -> list[T]:
    """Give each corpus an equal share, so that a small treebank beside a large one is all in."""
    rng = random.Random(0)
    by_size = sorted(map(parts, corpora), key=lambda files: sum(f.stat().st_size for f in files))
    taken: list[T] = []
    for done, files in enumerate(by_size):
        rng.shuffle(files)
        share = (size - len(taken)) // (len(by_size) - done)
        taken += islice(chain.from_iterable(map(read, files)), share)
    return taken
