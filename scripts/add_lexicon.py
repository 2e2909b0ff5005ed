"""Give a trained pipeline the paradigms of a lexicon, without training its networks again."""

import gc
from pathlib import Path

import spacy

from spacy_realizer.cli import run_script
from spacy_realizer.errors import InputError
from spacy_realizer.inflection.lexical.rich_stage import RichInflector
from spacy_realizer.inflection.tables import read_table
from spacy_realizer.pipeline.loading import find_components
from spacy_realizer.training.stored import read_corpus


def main(trained: Path, corpus: Path, output: Path) -> None:
    """`corpus` has lexicon.tsv.gz, and train.spacy to show how the treebank uses its forms."""
    if not (trained / "config.cfg").is_file():
        raise InputError(f"There is no pipeline in {trained}. Set --vars.start_from to its folder.")
    gc.disable()  # all that is read is kept
    nlp = spacy.load(trained)
    stage = find_components(nlp).inflector.stage
    if not isinstance(stage, RichInflector):
        raise InputError(f"{trained} has {stage.architecture}. A lexicon needs Inflector.v2.")
    golds = list(read_corpus(corpus / "train.spacy"))
    stage.add_lexicon(golds, read_table(corpus / "lexicon.tsv.gz"))
    output.parent.mkdir(parents=True, exist_ok=True)
    nlp.to_disk(output)


if __name__ == "__main__":
    run_script(main)
