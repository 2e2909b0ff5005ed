"""The `.spacy` training corpus, and the reader that turns it into blind Examples."""

import random
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from spacy.util import minibatch, registry
from spacy.vocab import Vocab

from ..errors import InputError
from ..realization import Gold
from .building import blind_doc, gold_doc
from .docs import read_gold
from .files import replacing
from .leaks import forget, straighten

FORMAT_VERSION = 1
_STORED = "spacy_realizer"  # in a stored Doc's user_data: what its tokens cannot hold
_GOLD = "spacy_realizer_gold"  # in a reference's user_data: the Gold objects
_ATTRS = ("LEMMA", "POS", "TAG", "MORPH", "DEP", "HEAD")

# spaCy has a fixed cost for each Doc that it stores or copies, as large as that of a sentence.
_SENTENCES_PER_DOC = 100
_SENTENCES_PER_EXAMPLE = 4


def write_corpus(golds: Iterable[Gold], path: Path) -> int:
    """Write the sentences in their true order. Returns their number."""
    vocab, docs, count = Vocab(), DocBin(_ATTRS, store_user_data=True), 0
    for batch in minibatch(golds, _SENTENCES_PER_DOC):
        doc = gold_doc(batch, vocab)
        doc.user_data[_STORED] = {
            "format": FORMAT_VERSION,
            "texts": [gold.text for gold in batch],
            "fusions": [[(i, g) for i, g in enumerate(gold.gaps) if g.strip()] for gold in batch],
            "multiword": [gold.multiword for gold in batch],
        }
        docs.add(doc)
        count += len(batch)
    with replacing(path) as file:
        file.write(docs.to_bytes())
    return count


def read_corpus(path: Path) -> Iterator[Gold]:
    """Read what `write_corpus` wrote, or any other DocBin of parsed Docs."""
    try:
        docs = DocBin(store_user_data=True).from_disk(path)
    except (OSError, ValueError, zlib.error) as error:
        message = f"Cannot read the corpus {path} ({error}). Make it with `spacy-realizer convert`."
        raise InputError(message) from None
    for doc in docs.get_docs(Vocab()):
        stored = doc.user_data.get(_STORED)
        if stored is None:
            yield from read_gold(doc, mend=False)
            continue
        if stored["format"] > FORMAT_VERSION:
            raise InputError(f"{path} is from a later version of spacy_realizer. Upgrade it.")
        golds = read_gold(doc, mend=False)
        columns = stored["texts"], stored["fusions"], stored.get("multiword", [()] * len(golds))
        for gold, text, fusions, multiword in zip(golds, *columns, strict=True):
            gaps = list(gold.gaps)
            for i, spelling in fusions:
                gaps[i] = spelling
            yield Gold(gold.tree, gold.order, gold.forms, gaps, text, tuple(multiword))


def golds_of(example: Example) -> list[Gold]:
    """The reader's sentences, or else those of an ordinary reference that has a parse."""
    reference = example.reference
    if _GOLD in reference.user_data:
        return reference.user_data[_GOLD]
    try:
        return read_gold(reference, mend=True)
    except InputError as error:
        raise InputError(
            f"The realizer cannot learn from or be scored on this Example. {error} "
            "In a training config, read the corpus with spacy_realizer.Corpus.v1."
        ) from None


@registry.readers("spacy_realizer.Corpus.v1")
def create_corpus_reader(
    path: str | Path | None, augment: bool = False, weights: dict[str, float] | None = None
) -> Callable[[Language], Iterable[Example]]:
    """Read a `.spacy` file, or all in a folder.

    `augment` shuffles, and in half of the sentences hides what a round trip hides, such as the
    sides of quotes. `weights` say how often to use each sentence of a file, by its name without
    `.spacy`: 3 repeats them, and 0.25 samples them.
    """
    if path is None:
        raise InputError("The corpus has no path. Pass --paths.train and --paths.dev.")
    files = sorted(Path(path).glob("*.spacy")) if Path(path).is_dir() else [Path(path)]
    weights = weights or {}
    if unknown := weights.keys() - {file.stem for file in files}:
        raise InputError(f"{path} has no {min(unknown)}.spacy. Correct the reader's weights.")

    def read(nlp: Language) -> Iterator[Example]:
        for file in files:
            version = file.stat().st_mtime_ns if file.exists() else 0
            yield from _examples(file, version, nlp.vocab, augment, weights.get(file.stem, 1))

    return read


# Training reads its corpus once per component and once more, and dev at every evaluation.
@lru_cache(maxsize=16)
def _examples(path: Path, _: int, vocab: Vocab, augment: bool, weight: float) -> list[Example]:
    rng = random.Random(path.name)
    hide = partial(forget, lang=vocab.lang)
    golds = []
    for gold in read_corpus(path) if weight else ():
        copies = int(weight) + (rng.random() < weight % 1)
        versions = [gold]
        if copies and augment and any(hide(word) != word for word in gold.tree.words):
            versions.append(gold.rewritten(hide, straighten))
        golds += [rng.choice(versions) for _ in range(copies)]
    if augment:
        rng.shuffle(golds)
    return [_blind_example(batch, vocab) for batch in minibatch(golds, _SENTENCES_PER_EXAMPLE)]


def _blind_example(golds: list[Gold], vocab: Vocab) -> Example:
    """Both Docs hold the lemmas in node order, since spaCy insists on aligning their words."""
    predicted = blind_doc([gold.tree for gold in golds], vocab)
    lemmas = [word.lemma for gold in golds for word in gold.tree.words]
    return Example(predicted, Doc(vocab, words=lemmas, user_data={_GOLD: golds}))
