"""Score and time one language's model, for the table of docs/languages.md.

    python benchmarks/languages.py TREEBANK.conllu MODEL [--parser NAME]

The scores are those of `evaluate`, and of `roundtrip` on the treebank's text.
"""

import time
from pathlib import Path

import torch

from spacy_realizer.cli import run_script
from spacy_realizer.doc.parsing import load_parser, parse_lines
from spacy_realizer.evaluation import protocol
from spacy_realizer.evaluation.metrics import score_texts
from spacy_realizer.files.conllu.reading import read_golds
from spacy_realizer.pipeline.loading import load_components
from spacy_realizer.pipeline.roundtrip import regenerate
from spacy_realizer.realization import Realization


def main(treebank: Path, model: str, parser: str | None = None) -> None:
    torch.set_num_threads(1)
    golds, components = list(read_golds(treebank)), load_components(model)
    for component in components:
        _ = component.stage  # loading is not timed
    start = time.process_time()  # first, while the caches are cold
    components.realize([Realization(gold.tree) for gold in golds[:400]])
    speed = sum(len(gold.tree) for gold in golds[:400]) / (time.process_time() - start)
    scores = protocol.evaluate(golds, *(component.realize for component in components))
    keys = "bleu", "clashes", "form_acc", "join_acc", "crossing_f1"
    figures = {key: scores[key] or 0 for key in keys}
    if parser:
        texts = [gold.text for gold in golds]
        docs = [doc for doc, _ in parse_lines(load_parser(parser), enumerate(texts, 1), parser)]
        figures["round trip"] = score_texts(regenerate(docs, components), texts)["bleu"]
    print(model, *(f"{k} {v:.2f}" for k, v in figures.items()), f"speed {speed:,.0f}", sep=", ")


if __name__ == "__main__":
    run_script(main)
