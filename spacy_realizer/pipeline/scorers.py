"""Scorers for `spacy train` and `nlp.evaluate`.

Each judges its stage alone, on the trees of the reference and given the true parts before it. It
therefore runs the stage itself, and does not read the predicted Doc.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from spacy.training import Example
from spacy.util import registry

from ..evaluation.protocol import Decide, score_forms, score_joins, score_order
from ..realization import Gold
from ..training.corpus import golds_of

Scorer = Callable[..., dict[str, Any]]


def _score(
    metric: Callable[[Sequence[Gold], Decide], dict[str, float]],
    examples: Iterable[Example],
    *,
    realize: Decide,
    **_: Any,
) -> dict[str, Any]:
    golds = [gold for example in examples for gold in golds_of(example)]
    # spaCy's scores are fractions, which its loggers print as percentages.
    return {name: value / 100 for name, value in metric(golds, realize).items()} if golds else {}


@registry.scorers("spacy_realizer.order_scorer.v1")
def make_order_scorer() -> Scorer:
    return partial(_score, score_order)


@registry.scorers("spacy_realizer.form_scorer.v1")
def make_form_scorer() -> Scorer:
    return partial(_score, score_forms)


@registry.scorers("spacy_realizer.join_scorer.v1")
def make_join_scorer() -> Scorer:
    return partial(_score, score_joins)
