"""The reader that turns a training corpus into blind Examples."""

import random
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch, registry
from spacy.vocab import Vocab

from ..doc.building import blind_doc
from ..doc.leaks import forget, straighten
from ..doc.reading import read_gold
from ..errors import InputError, MissingTree
from ..realization import Gold
from . import streaming, variation
from .stored import read_corpus

_GOLD = "spacy_realizer_gold"  # in a reference's user_data: the Gold objects
_SAMPLE = "spacy_realizer_sample"  # beside them in a stream: a function that samples its corpus

# spaCy has a fixed cost for each Doc that it stores or copies, as large as that of a sentence.
_SENTENCES_PER_EXAMPLE = 4
_SENTENCES_PER_VOCAB = 1000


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
