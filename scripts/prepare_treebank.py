"""Make the training corpus from a folder of CoNLL-U files."""

from itertools import chain
from pathlib import Path

from spacy_realizer.cli import run_script
from spacy_realizer.errors import InputError
from spacy_realizer.formats.corpus import write_corpus
from spacy_realizer.formats.files import open_output, read_lines
from spacy_realizer.formats.treebank import read_golds


def find_split(folder: Path, split: str) -> list[Path]:
    """Takes `train.conllu.gz` as well as UD's `en_ewt-ud-train.conllu`, which may come in parts."""
    files = {path.name.removesuffix(".gz"): path for path in folder.glob(f"*{split}*.conllu.gz")}
    files |= {path.name: path for path in folder.glob(f"*{split}*.conllu")}
    if not files:
        raise InputError(
            f"{folder} has no *{split}*.conllu file. Download the treebank with "
            "`spacy project assets`, or name a folder that has it with --vars.data."
        )
    return sorted(files.values())


def main(data: Path, corpus: Path) -> None:
    """Write train.spacy, dev.spacy and test.conllu."""
    files = {split: find_split(data, split) for split in ("train", "dev", "test")}
    for split in ("train", "dev"):
        count = write_corpus(chain(*map(read_golds, files[split])), corpus / f"{split}.spacy")
        print(f"{split}: {count:,} sentences")
    with open_output(corpus / "test.conllu") as test:
        for path in files["test"]:
            test.writelines(f"{line}\n" for _, line in read_lines(path))
            test.write("\n")


if __name__ == "__main__":
    run_script(main)
