"""Measure the confidence, the best of 8 alternatives, and rescoring by a language model.

    python benchmarks/alternatives.py TREEBANK.conllu [--rescore MODEL [--tune]] [--every N]

`--tune` tries several weights, and is for a dev set. `--every` takes every Nth sentence.
"""

import time
from collections.abc import Sequence
from pathlib import Path

import torch
from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu
from spacy.util import minibatch

from spacy_realizer.cli import run_script
from spacy_realizer.evaluation.metrics import exact, score_texts
from spacy_realizer.explaining.ranking import Ranked, rank
from spacy_realizer.explaining.rescoring import DEFAULT_WEIGHT, POOL, load_language_model, mix
from spacy_realizer.files.conllu.reading import read_golds
from spacy_realizer.pipeline.loading import load_components
from spacy_realizer.realization import Gold, Realization

WEIGHTS = (0.1, 0.2, 0.3, 0.5, 0.7, 1.0, 1.5, 2.0)
LONG = 10  # words


def show(name: str, texts: Sequence[str], golds: Sequence[Gold]) -> None:
    scores = score_texts(texts, [gold.text for gold in golds])
    print(f"{name:<34}bleu {scores['bleu']:.2f}  exact {scores['exact']:.2f}", flush=True)


def nearest(ranking: Sequence[Ranked], gold: Gold) -> str:
    """An oracle: it looks at the reference."""
    smoothing, reference = SmoothingFunction().method2, gold.text.lower().split()

    def closeness(text: str) -> tuple[bool, float]:
        bleu = sentence_bleu([reference], text.lower().split(), smoothing_function=smoothing)
        return text == gold.text, bleu

    return max((ranked.item.text() for ranked in ranking), key=closeness)


def confidence(rankings: Sequence[Sequence[Ranked]], golds: Sequence[Gold]) -> None:
    long = [(r[0], gold) for r, gold in zip(rankings, golds) if len(gold.tree) >= LONG]
    long.sort(key=lambda pair: -pair[0].log_prob)
    overall, best = (
        exact([ranked.item.text() for ranked, _ in part], [gold.text for _, gold in part])
        for part in (long, long[: len(long) // 2])
    )
    print(f"{len(long)} sentences of {LONG} words or more: exact {overall:.2f}")
    print(f"their most confident half: exact {best:.2f}, {best / overall:.2f} times as many")


def main(
    treebank: Path,
    model: str | None = None,
    rescore: str | None = None,
    tune: bool = False,
    every: int = 1,
) -> None:
    torch.set_num_threads(1)
    golds, components = list(read_golds(treebank))[::every], load_components(model)
    words = sum(len(gold.tree) for gold in golds)
    components.realize([Realization(golds[0].tree)])  # loads the weights

    start = time.process_time()
    batches = minibatch((Realization(gold.tree) for gold in golds), 256)
    rankings = [ranking for batch in batches for ranking in rank(components, batch, POOL)]
    seconds = time.process_time() - start
    print(f"{POOL} alternatives: {words / seconds:,.0f} words per CPU-second")
    show("the first", [ranking[0].item.text() for ranking in rankings], golds)
    show(f"the best of {POOL}, by the reference", list(map(nearest, rankings, golds)), golds)
    confidence(rankings, golds)
    if rescore:
        language_model = load_language_model(rescore)
        start = time.process_time()
        found = iter(language_model.log_probs([r.item.text() for each in rankings for r in each]))
        log_probs = [[next(found) for _ in ranking] for ranking in rankings]
        seconds += time.process_time() - start
        print(f"with {rescore}: {words / seconds:,.0f} words per CPU-second")
        for weight in WEIGHTS if tune else (DEFAULT_WEIGHT,):
            texts = [mix(*pair, weight)[0].item.text() for pair in zip(rankings, log_probs)]
            show(f"rescored at weight {weight}", texts, golds)


if __name__ == "__main__":
    run_script(main)
