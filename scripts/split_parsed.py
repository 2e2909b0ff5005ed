"""Split the output of `spacy-realizer parse` into train, dev and test."""

import random
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path

from spacy_realizer.cli import run_script
from spacy_realizer.errors import InputError
from spacy_realizer.files.opening import read_lines
from spacy_realizer.files.output import open_output

HELD_OUT_SHARE = 0.05
MOST_HELD_OUT = 2000


def main(parsed: Path, folder: Path) -> None:
    """A sentence that the text repeats always goes to the same split."""
    texts = sorted({line for _, line in read_lines(parsed) if line.startswith("# text =")})
    if len(texts) < 3:
        raise InputError(f"{parsed} has {len(texts)} different sentences. Training needs far more.")
    size = min(MOST_HELD_OUT, max(1, round(HELD_OUT_SHARE * len(texts))))
    held_out = dict(zip(random.Random(0).sample(texts, 2 * size), ["dev", "test"] * size))
    with ExitStack() as stack:
        files = {
            split: stack.enter_context(open_output(folder / f"{split}.conllu.gz"))
            for split in ("train", "dev", "test")
        }
        for is_sentence, group in groupby((line for _, line in read_lines(parsed)), bool):
            if is_sentence:
                lines = list(group)
                split = next((held_out[line] for line in lines if line in held_out), "train")
                files[split].write("\n".join(lines) + "\n\n")


if __name__ == "__main__":
    run_script(main)
