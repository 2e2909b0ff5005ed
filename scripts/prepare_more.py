"""Make corpora to train on beside a treebank: parsed raw text, and an older release."""

import random
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from older_dutch import as_older
from prepare_treebank import find_split

from spacy_realizer.cli import run_script
from spacy_realizer.doc.parsing import load_parser, parse_lines
from spacy_realizer.doc.reading import read_gold
from spacy_realizer.errors import InputError
from spacy_realizer.files.conllu.reading import read_golds
from spacy_realizer.files.opening import read_lines
from spacy_realizer.inflection.lexical.stems import STEM
from spacy_realizer.inflection.tables import read_table
from spacy_realizer.realization import Gold
from spacy_realizer.training.corpus import write_corpus


def letters(text: str) -> str:
    """What two releases of a sentence have in common."""
    return re.sub(r"\W", "", text).lower()


def read_splits(folder: Path, *splits: str) -> Iterator[Gold]:
    files = [path for s in splits for path in find_split(folder, s, required=s == "train")]
    return chain(*map(read_golds, files))


def sample_lines(text: Path, words: int, skipped: set[str]) -> Iterator[tuple[int, str]]:
    """Random lines, each once, until they have so many words."""
    lines = {letters(line): (number, line.split()) for number, line in read_lines(text)}
    kept = [line for key, line in lines.items() if key not in skipped]
    random.Random(0).shuffle(kept)
    for number, parts in kept:
        if words <= 0:
            break
        words -= len(parts)
        yield number, " ".join(parts)


def main(
    data: Path,
    folder: Path,
    parser: str = "null",
    text: str = "null",
    words: int = 0,
    older: str = "null",
) -> None:
    """Write text.spacy from so many `words` of `text`, and older.spacy from the treebank `older`.

    Neither has a dev or test sentence of the treebank `data`. With `older` as `alpino`, that
    treebank itself gets the annotation of Dutch 2.0, by rule.
    """
    held_out = {letters(gold.text) for gold in read_splits(data, "dev", "test")}

    def write(name: str, golds: Iterable[Gold]) -> None:
        golds = (gold for gold in golds if letters(gold.text) not in held_out)
        print(f"{name}: {write_corpus(golds, folder / f'{name}.spacy'):,} sentences")

    folder.mkdir(parents=True, exist_ok=True)
    for name in ("older", "text"):
        (folder / f"{name}.spacy").unlink(missing_ok=True)
    if older == "alpino":
        rows, rng = read_table(folder.parent / "lexicon.tsv.gz"), random.Random(0)
        stems = {row.lemma: row.form for row in rows if row.feats == STEM}
        write("older", (as_older(gold, stems, rng) for gold in read_splits(data, "train")))
    elif older != "null":
        write("older", read_splits(Path(older), "train"))
    if words:
        if "null" in (parser, text):
            raise InputError("Raw text needs a file and a parser. Set --vars.text and with_parser.")
        known = {letters(gold.text) for gold in read_splits(data, "train")}
        lines = sample_lines(Path(text), words, held_out | known)
        docs = parse_lines(load_parser(parser), lines, text)
        write("text", (gold for doc, _ in docs for gold in read_gold(doc, mend=True)))


if __name__ == "__main__":
    run_script(main)
