"""The `.spacy` files of a training corpus."""

import warnings
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from spacy.tokens import Doc, DocBin
from spacy.util import minibatch
from spacy.vocab import Vocab

from ..doc.building import gold_doc
from ..doc.reading import read_gold
from ..errors import InputError, MissingTree
from ..files.output import drafting, replacing
from ..realization import Gold
from . import streaming

FORMAT_VERSION = 1
_STORED = "spacy_realizer"  # in a stored Doc's user_data: what its tokens cannot hold
_ATTRS = ("LEMMA", "POS", "TAG", "MORPH", "DEP", "HEAD")

# spaCy has a fixed cost for each Doc that it stores or copies, as large as that of a sentence.
_SENTENCES_PER_DOC = 100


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


def write_shards(golds: Iterable[Gold], folder: Path, size: int) -> int:
    """Write a corpus as a new folder of files, so that it is never in memory as a whole."""
    if folder.exists():
        raise InputError(f"{folder} exists, and shards need a new folder. Remove or rename it.")
    golds, count = iter(golds), 0
    with drafting(folder) as draft:
        draft.mkdir()
        for number, first in enumerate(golds, 1):
            shard = chain([first], islice(golds, size - 1))
            count += write_corpus(shard, draft / f"{number:06}.spacy")
    return count


def read_corpus(path: Path) -> Iterator[Gold]:
    """Read what `write_corpus` or `write_shards` wrote, or any other DocBin of parsed Docs."""
    for part in streaming.parts(path):
        try:
            docs = DocBin(store_user_data=True).from_disk(part)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(
                f"Cannot read the corpus {part} ({error}). Make it with `spacy-realizer convert`."
            ) from None
        for doc in docs.get_docs(Vocab()):
            try:
                yield from _stored_golds(doc)
            except MissingTree:
                warnings.warn(
                    f"{part} has Docs without a parse or lemmas. They are skipped.", stacklevel=1
                )
            except InputError as error:
                raise InputError(f"{part}: {error}") from None


def _stored_golds(doc: Doc) -> Iterator[Gold]:
    stored = doc.user_data.get(_STORED)
    if stored is None:
        yield from read_gold(doc, mend=False)
        return
    if stored["format"] > FORMAT_VERSION:
        raise InputError("The corpus is from a later version of spacy_realizer. Upgrade it.")
    golds = read_gold(doc, mend=False)
    columns = stored["texts"], stored["fusions"], stored.get("multiword", [()] * len(golds))
    for gold, text, fusions, multiword in zip(golds, *columns, strict=True):
        gaps = list(gold.gaps)
        for i, spelling in fusions:
            gaps[i] = spelling
        yield Gold(gold.tree, gold.order, gold.forms, gaps, text, tuple(multiword))
