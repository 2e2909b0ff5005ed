"""Measure start-up, processes, memory and the largest trees.

    python benchmarks/scale.py TREEBANK.conllu [--words 200000] [--only processes]

The large file repeats the treebank up to that many words. Every figure comes from a new process
with one thread. Memory is the peak resident size. Needs Linux or macOS.
"""

import os

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import filecmp
import multiprocessing
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from enum import Enum
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from spacy_realizer import cli
from spacy_realizer.files.conllu.passages import cut_passages
from spacy_realizer.files.conllu.reading import read_golds
from spacy_realizer.files.limits import MAX_WORDS
from spacy_realizer.files.opening import read_lines

COMPONENTS = ("realizer_orderer", "realizer_inflector", "realizer_contractions")


class Part(str, Enum):
    start = "start"
    processes = "processes"
    pipe = "pipe"
    limits = "limits"


class Cost(NamedTuple):
    wall: float
    own_cpu: float
    workers_cpu: float
    megabytes: float

    def __str__(self) -> str:
        return (
            f"{self.wall:6.1f} s, CPU {self.own_cpu:5.1f} s + {self.workers_cpu:5.1f} s in workers,"
            f" {self.megabytes:4.0f} MB"
        )


def measure(job: Callable[[], object]) -> Cost:
    wall, before = time.perf_counter(), os.times()
    job()
    wall, spent = time.perf_counter() - wall, [b - a for a, b in zip(before, os.times())]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(wall, sum(spent[:2]), sum(spent[2:4]), peak / unit)


def in_new_process(function: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def show(name: str, figure: object) -> None:
    print(f"{name:<38}{figure}", flush=True)


def realize(file: Path, n_process: int = 1) -> Cost:
    from spacy_realizer.cli.realize import realize

    output = file.with_suffix(f".{n_process}")
    return measure(lambda: realize(file, output=output, n_process=n_process))


def repeat(treebank: Path, words: int, file: Path) -> Path:
    with file.open("w", encoding="utf-8") as out:
        for passage in cycle(cut_passages(read_lines(treebank))):
            out.writelines([*(f"{line}\n" for _, line in passage.lines), "\n"])
            words -= sum(line.partition("\t")[0].isdecimal() for _, line in passage.lines)
            if words <= 0:
                break
    return file


def add_components() -> tuple[float, float]:
    import spacy

    nlp = spacy.blank("en")
    added = measure(lambda: [nlp.add_pipe(name) for name in COMPONENTS])
    return added.wall, measure(lambda: [pipe.stage for _, pipe in nlp.pipeline]).wall


def start() -> None:
    command = [sys.executable, "-m", "spacy_realizer", "--help"]
    show("--help", f"{measure(lambda: subprocess.check_output(command)).wall:6.2f} s")
    added, loaded = in_new_process(add_components)
    show("add the three components", f"{added:6.2f} s")
    show("load their weights, at first use", f"{loaded:6.2f} s")


def processes(treebank: Path, words: int, folder: Path) -> None:
    costs = []
    for size, n_process in ((1, 1), (words // 10, 1), (words, 1), (words, 2)):
        file = repeat(treebank, size, folder / "trees.conllu")
        costs.append(in_new_process(realize, file, n_process))
        show(f"realize, words {size:,}, processes {n_process}", costs[-1])
    least, small, one, two = (cost.wall for cost in costs)
    show("ten times the words", f"{(one - least) / (small - least):6.1f} x the time after start-up")
    show(
        "two processes", f"{one / two:6.2f} x, {(one - least) / (two - least):.2f} x after start-up"
    )
    show("the same output", filecmp.cmp(folder / "trees.1", folder / "trees.2", shallow=False))


def compare_pipe(file: Path, size: int) -> list[tuple[Cost, list[str]]]:
    import spacy

    multiprocessing.set_start_method(None, force=True)  # the platform's own, as a user has it
    batches = spacy.util.minibatch(read_golds(file), size)
    texts = [" ".join(gold.text for gold in batch) for batch in batches]
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    for name in COMPONENTS:
        nlp.add_pipe(name)
    nlp("This loads the weights.")

    def run(n_process: int) -> tuple[Cost, list[str]]:
        results: list[str] = []
        docs = nlp.pipe(texts, n_process=n_process, batch_size=100 // size)
        return measure(lambda: results.extend(doc._.realized_text for doc in docs)), results

    return [run(2), run(1)]  # in this order neither finds warm caches


def pipe(treebank: Path, words: int, folder: Path) -> None:
    file = repeat(treebank, words // 8, folder / "text.conllu")
    for size in (1, 10):
        (two, texts), (one, expected) = in_new_process(compare_pipe, file, size)
        print(f"nlp.pipe with the parser, {words // 8:,} words, {size} sentence(s) per Doc")
        show("  1 process", one)
        show("  2 processes", two)
        show("  two processes", f"{one.wall / two.wall:6.2f} x")
        show("  the same output", texts == expected)


def limits(folder: Path) -> None:
    file = folder / "largest.conllu"
    with file.open("w") as out:
        for heads in (range(MAX_WORDS), [0] + [1] * (MAX_WORDS - 1)):
            for i, head in enumerate(heads, 1):
                out.write(f"{i}\tw{i}\t_\tNOUN\t_\tNumber=Plur\t{head}\tconj\t_\t_\n")
            out.write("\n")
    show("a chain and a star of 2,000 words", in_new_process(realize, file))


def main(treebank: Path, words: int = 200_000, only: Part | None = None) -> None:
    next(read_golds(treebank))  # refuses a file that is no treebank
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if only in (None, Part.start):
            start()
        if only in (None, Part.processes):
            processes(treebank, words, folder)
        if only in (None, Part.pipe):
            pipe(treebank, words, folder)
        if only in (None, Part.limits):
            limits(folder)


if __name__ == "__main__":
    cli.run_script(main)
