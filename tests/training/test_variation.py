"""Sentences with the annotation of another release."""

import random

from helpers import golds

from spacy_realizer.training.variation import raise_mark, vary


def test_only_the_annotation_varies():
    rng, originals = random.Random(0), golds() * 5
    varied = [vary(gold, rng) for gold in originals]
    for gold, other in zip(originals, varied):
        assert other.given("order", "forms", "gaps").text() == gold.text
    for field in ("upos", "xpos", "feats", "deprel"):
        assert any(
            getattr(gold.tree.words[a], field) != getattr(other.tree.words[b], field)
            for gold, other in zip(originals, varied)
            for a, b in zip(gold.order, other.order)
        )


def test_a_comma_moves_to_the_word_above_both_sides():
    heads = [3, 0, 3, -1]  # Today , we rest
    raise_mark(heads, 1)
    assert heads == [3, 3, 3, -1]
