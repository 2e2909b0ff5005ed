"""The papers' analyses, on outputs whose faults are known."""

from helpers import FRENCH, golds

from spacy_realizer.evaluation.analysis import analyze_forms, analyze_orders, crossing_arcs
from spacy_realizer.evaluation.mistakes import group_errors
from spacy_realizer.realization import SPACE

GOLDS = {gold.text.split()[0]: gold for gold in golds()}


def reordered(gold, text):
    item = gold.given("forms")
    item.order = [gold.forms.index(form) for form in text.split()]
    item.gaps = [SPACE] * (len(item.order) - 1)
    return item


def test_head_and_sibling_accuracy_and_dependency_length():
    gold = GOLDS["Three"]
    figures = analyze_orders([gold], [reordered(gold, "Three geese flew over frozen the lake .")])
    assert figures["head_dep_acc"] == 100
    assert round(figures["sibling_acc"]) == 83  # three pairs under `flew`, and three under `lake`
    assert figures["dep_length"] == figures["dep_length_gold"] == 17
    figures = analyze_orders([gold], [reordered(gold, "geese Three flew over the frozen lake .")])
    assert (round(figures["head_dep_acc"]), figures["dep_length"]) == (86, 18)


def test_crossing_arcs_ignore_punctuation():
    gold = GOLDS["Three"]
    assert not crossing_arcs(
        gold.tree, reordered(gold, "Three . geese flew over the frozen lake").order
    )
    crossed = reordered(gold, "Three flew geese over the frozen lake .")
    assert crossing_arcs(gold.tree, crossed.order) == {gold.forms.index("Three")}
    stranded = GOLDS["What"]
    figures = analyze_orders([gold, stranded], [crossed, stranded.given("order")])
    assert (figures["crossing_recall"], figures["crossing_precision"]) == (100, 50)
    assert (figures["crossing_rate"], figures["crossing_rate_gold"]) == (100, 50)


def test_seen_and_unseen_words_are_scored_apart():
    gold = GOLDS["Three"]
    item = gold.given("order")
    item.forms = [form.replace("geese", "gooses") for form in gold.forms]
    figures = analyze_forms([gold], [item], lambda word: word.upos != "NOUN")
    assert figures == {"form_acc_seen": 100, "form_acc_unseen": 50, "unseen_rate": 25}


def test_errors_are_grouped_with_examples():
    gold = golds(FRENCH)[0]
    unfused = reordered(gold, "Il parle de le hamac .")
    errors = group_errors([gold], [reordered(gold, ". parle Il de le hamac")], [unfused])
    assert (list(errors["relation"]), list(errors["punctuation"])) == (["nsubj"], ["."])
    (example,) = errors["contractions"]["de + le"]["examples"]
    assert "du hamac" in example["gold"] and "de le hamac" in example["output"]
