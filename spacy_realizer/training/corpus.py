"""The `.spacy` training corpus, and the reader that turns it into blind Examples."""

import random
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from spacy.util import minibatch, registry
from spacy.vocab import Vocab

from ..doc.building import blind_doc, gold_doc
from ..doc.leaks import forget, straighten
from ..doc.reading import read_gold
from ..errors import InputError, MissingTree
from ..files.opening import drafting, replacing
from ..realization import Gold
from . import streaming, variation

FORMAT_VERSION = 1
_STORED = "spacy_realizer"  # in a stored Doc's user_data: what its tokens cannot hold
_GOLD = "spacy_realizer_gold"  # in a reference's user_data: the Gold objects
_SAMPLE = "spacy_realizer_sample"  # beside them in a stream: a function that samples its corpus
_ATTRS = ("LEMMA", "POS", "TAG", "MORPH", "DEP", "HEAD")

# spaCy has a fixed cost for each Doc that it stores or copies, as large as that of a sentence.
_SENTENCES_PER_DOC = 100
_SENTENCES_PER_EXAMPLE = 4
_SENTENCES_PER_VOCAB = 1000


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


def golds_to_fit(examples: Iterable[Example]) -> list[Gold]:
    """The sentences that vocabularies and lexicons are made from.

    Of a streamed corpus spaCy shows `initialize` only 100 examples, which lead to a larger sample.
    """
    golds: dict[Gold, None] = {}
    for example in examples:
        if _SAMPLE in example.reference.user_data:
            return example.reference.user_data[_SAMPLE]()
        # A corpus may repeat a sentence to give it weight. That does not make its words frequent.
        golds.update(dict.fromkeys(golds_of(example)))
    return list(golds)


def golds_of(example: Example) -> list[Gold]:
    """The reader's sentences, or else those of an ordinary reference that has a tree."""
    reference = example.reference
    if _GOLD in reference.user_data:
        return reference.user_data[_GOLD]
    try:
        return read_gold(reference, mend=True)
    except MissingTree:
        return []  # as spaCy's own components skip missing annotation
    except InputError as error:
        raise InputError(
            f"The realizer cannot learn from or be scored on this Example. {error}"
        ) from None


@registry.readers("spacy_realizer.Corpus.v1")
def create_corpus_reader(
    path: str | Path | list[str] | None,
    augment: bool = False,
    weights: dict[str, float] | None = None,
    sample_size: int = 150_000,
    vary: float = 0.0,
) -> Callable[[Language], Iterable[Example]]:
    """Read a `.spacy` file, all in a folder, or a list of either.

    `augment` shuffles, and in half of the sentences hides what a round trip hides, such as the
    sides of quotes. `weights` say how often to use each sentence of a file, by its name without
    `.spacy`: 3 repeats them, and 0.25 samples them. `vary` is the share of sentences that get
    other relations, features and pronoun lemmas, as another release of a treebank might.

    With spaCy's `training.max_epochs = -1` the corpus is streamed, and the components make their
    vocabularies from `sample_size` of its sentences.
    """
    paths = [Path(own) for own in (path if isinstance(path, list) else [path]) if own is not None]
    weights = weights or {}
    if paths and all(own.exists() for own in paths):  # `spacy debug config` needs no corpus
        _corpus_files(paths, weights)

    def read(nlp: Language) -> Iterator[Example]:
        files = _corpus_files(paths, weights)
        if nlp.config["training"].get("max_epochs") == -1:
            used = {file: weight for file in files if (weight := weights.get(file.stem, 1))}
            yield from _stream(used, nlp.vocab.lang, augment, sample_size, vary)
            return
        for file in files:
            version = file.stat().st_mtime_ns if file.exists() else 0
            weight = weights.get(file.stem, 1)
            yield from _examples(file, version, nlp.vocab, augment, weight, vary)

    return read


def _corpus_files(paths: list[Path], weights: dict[str, float]) -> list[Path]:
    if not paths:
        raise InputError("The corpus has no path. Pass --paths.train and --paths.dev.")
    for path in paths:
        if not path.exists() and weights.get(path.stem, 1):
            raise InputError(f"There is no corpus {path}. Make it with `spacy-realizer convert`.")
    files = [file for path in paths for file in streaming.parts(path)]
    if unknown := weights.keys() - {file.stem for file in files}:
        names = ", ".join(map(str, paths))
        raise InputError(f"{names} has no {min(unknown)}.spacy. Correct the reader's weights.")
    return files


def _stream(
    weights: dict[Path, float], lang: str, augment: bool, sample_size: int, vary: float
) -> Iterator[Example]:
    rng = random.Random(random.random() if vary else 0)

    def read(part: Path) -> Iterator[Gold]:
        for gold in read_corpus(part):
            shown = _hidden(gold, lang) if augment and random.random() < 0.5 else gold
            yield _varied(shown, vary, rng)

    sample = partial(streaming.sample, list(weights), read, sample_size)
    golds = streaming.epoch(weights, read, shuffle=augment)
    for run in minibatch(golds, _SENTENCES_PER_VOCAB):
        vocab = Vocab()  # the pipeline's own would keep every word of the corpus
        for batch in minibatch(run, _SENTENCES_PER_EXAMPLE):
            example = _blind_example(batch, vocab)
            example.reference.user_data[_SAMPLE] = sample
            yield example


def _hidden(gold: Gold, lang: str) -> Gold:
    """Without what a round trip hides. The same object, if there is nothing to hide."""
    hide = partial(forget, lang=lang)
    is_telling = any(hide(word) != word for word in gold.tree.words)
    return gold.rewritten(hide, straighten) if is_telling else gold


def _varied(gold: Gold, share: float, rng: random.Random) -> Gold:
    return variation.vary(gold, rng) if share and rng.random() < share else gold


# Training reads its corpus once per component and once more, and dev at every evaluation.
@lru_cache(maxsize=16)
def _examples(
    path: Path, _: int, vocab: Vocab, augment: bool, weight: float, vary: float
) -> list[Example]:
    rng = random.Random(path.name)
    golds = []
    for gold in read_corpus(path) if weight else ():
        copies = int(weight) + (rng.random() < weight % 1)
        versions = [gold]
        if copies and augment and (hidden := _hidden(gold, vocab.lang)) is not gold:
            versions.append(hidden)
        golds += [_varied(rng.choice(versions), vary, rng) for _ in range(copies)]
    if augment:
        rng.shuffle(golds)
    return [_blind_example(batch, vocab) for batch in minibatch(golds, _SENTENCES_PER_EXAMPLE)]


def _blind_example(golds: list[Gold], vocab: Vocab) -> Example:
    """Both Docs hold the lemmas in node order, since spaCy insists on aligning their words."""
    predicted = blind_doc([gold.tree for gold in golds], vocab)
    lemmas = [word.lemma for gold in golds for word in gold.tree.words]
    return Example(predicted, Doc(vocab, words=lemmas, user_data={_GOLD: golds}))
