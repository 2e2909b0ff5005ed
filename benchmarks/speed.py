"""Time the three components beside en_core_web_sm without NER, on one thread.

    python benchmarks/speed.py TREEBANK.conllu

Both get the treebank's sentences, one Doc each. The realizer's time includes reading the Docs and
writing its annotations. Every round runs in a new process, so that no cache is warm, and after one
sentence, so that loading is not timed.
"""

import os

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import multiprocessing
import statistics
import time
from pathlib import Path

import spacy
from spacy.language import Language

from spacy_realizer.cli import run_script
from spacy_realizer.files.conllu.reading import read_golds

COMPONENTS = ("realizer_orderer", "realizer_inflector", "realizer_contractions")


def load() -> tuple[Language, Language]:
    parser = spacy.load("en_core_web_sm", exclude=["ner"])
    realizer = spacy.blank("en", vocab=parser.vocab)
    for name in COMPONENTS:
        realizer.add_pipe(name)
    realizer(parser("This loads the weights."))
    return parser, realizer


def one_round(texts: list[str]) -> dict[str, float]:
    """Return words per CPU-second."""
    parser, realizer = load()
    start = time.process_time()
    docs = list(parser.pipe(texts, batch_size=256))
    parsed = time.process_time()
    docs = list(realizer.pipe(docs, batch_size=256))
    realized = time.process_time()
    assert all(doc._.realized_text for doc in docs)
    read = time.process_time()
    words = sum(map(len, docs))
    return {
        "parser": words / (parsed - start),
        "realizer": words / (realized - parsed),
        "realizer and realized_text": words / (read - parsed),
    }


def one_by_one(texts: list[str]) -> dict[str, float]:
    """Return the median CPU-milliseconds of a call with one sentence of about 20 words."""
    whole, parser, realizer = spacy.load("en_core_web_sm"), *load()
    docs = [doc for doc in parser.pipe(texts) if abs(len(doc) - 20) <= 2]
    calls = {
        "parser": lambda doc: parser(doc.text),
        "parser with NER": lambda doc: whole(doc.text),
        "realizer": realizer,
    }
    times = {name: [] for name in calls}
    for batch in spacy.util.minibatch(docs, 20):  # in turns, since the machine's speed drifts
        for name, call in calls.items():
            for doc in batch:
                start = time.process_time()
                call(doc)
                times[name].append(1000 * (time.process_time() - start))
    return {name: statistics.median(values) for name, values in times.items()}


def main(treebank: Path, rounds: int = 3) -> None:
    texts = [gold.text for gold in read_golds(treebank)]
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        results = pool.map(one_round, [texts] * rounds, chunksize=1)
    for name in results[0]:
        speed = statistics.median(result[name] for result in results)
        ratio = statistics.median(result[name] / result["parser"] for result in results)
        print(f"{name:<28}{speed:>8,.0f} words per CPU-second{ratio:>7.2f} x the parser")
    for name, milliseconds in one_by_one(texts).items():
        print(f"{name:<28}{milliseconds:>8.1f} ms for one sentence of 20 words")


if __name__ == "__main__":
    run_script(main)
