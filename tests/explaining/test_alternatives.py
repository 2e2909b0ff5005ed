"""Alternatives and confidence, for every architecture."""

from math import exp

import conllu
import pytest
import spacy
from helpers import FRENCH, TREEBANK, WORDS, language_model, realize, trees
from hypothesis import given, settings

from spacy_realizer import alternatives
from spacy_realizer.explaining.ranking import rank
from spacy_realizer.files.conllu.reading import read_golds
from spacy_realizer.pipeline.loading import find_components
from spacy_realizer.realization import Realization
from spacy_realizer.trace import Option, Trace, best_combinations
from spacy_realizer.tree import NO_HEAD, Tree, invert


@pytest.fixture(scope="module", params=["nlp", "binlin_nlp", "osu_nlp"])
def system(request):
    return request.getfixturevalue(request.param)


@settings(max_examples=15)
@given(trees())
def test_alternatives_are_distinct_whole_and_led_by_the_realization(system, tree):
    components, (tree, _) = find_components(system), Tree.build(*tree)
    components.realize([plain := Realization(tree)])
    (ranking,) = rank(components, [Realization(tree)], 5)
    texts, scores = [r.item.text() for r in ranking], [r.score for r in ranking]
    assert texts[0] == plain.text()
    assert len(set(texts)) == len(texts) <= 5
    assert scores == sorted(scores, reverse=True) and scores[0] <= 0
    for item, _, _ in ranking:
        assert sorted(item.order) == list(range(len(tree)))
        assert item.text().replace(" ", "") == "".join(item.ordered_forms())


def test_every_system_finds_as_many_as_are_asked_for(system):
    rankings = alternatives(system, TREEBANK, 20)
    assert len(rankings[1]) == 20 and len(rankings[-1]) <= 2
    assert all(text[0].isupper() for text, _, _ in rankings[1] if text[0].isalpha())
    assert sum(alternative.confidence for alternative in rankings[1]) <= 1.001


def test_alternatives_obey_order_constraints(system):
    tree, source = Tree.build(WORDS[:4], [2, 2, NO_HEAD, 2], [(1, 2), (2, 0)])
    owl, see, dog = (invert(source)[i] for i in (1, 2, 0))
    (ranking,) = rank(find_components(system), [Realization(tree)], 24)
    orders = {tuple(r.item.order) for r in ranking}
    assert len(orders) > 1
    assert all(o.index(owl) < o.index(see) < o.index(dog) for o in orders)


def test_the_probabilities_of_all_orders_add_up(system):
    tree, _ = Tree.build(WORDS[:4], [2, 2, NO_HEAD, 2])
    item = Realization(tree, trace=Trace(30))
    find_components(system).realize([item])
    assert len(item.trace.orders) == 24
    assert sum(exp(option.log_prob) for option in item.trace.orders) == pytest.approx(1, abs=1e-4)


def test_a_rival_form_takes_its_neighbour_along(parsing_nlp):
    (found,) = alternatives(parsing_nlp, parsing_nlp("I will not go."), 3)
    assert {a.text for a in found} == {"I won't go.", "I will not go.", "I'll not go."}


def test_a_span_stands_for_its_sentences(parsing_nlp):
    doc = parsing_nlp("Owls hunt. Mice hide.")
    assert [found[0].text for found in alternatives(parsing_nlp, doc[3:4], 1)] == ["Mice hide."]
    assert len(alternatives(parsing_nlp, [doc, doc], 1)) == 4


def test_a_list_in_any_order_is_less_sure_than_a_plain_clause(parsing_nlp):
    docs = parsing_nlp.pipe(["The owl caught a mouse.", "A big, old, grey, tired owl slept."])
    (plain,), (listed,) = alternatives(parsing_nlp, docs, 1)
    assert plain.confidence > 0.9 > listed.confidence


def test_a_fusion_is_never_half_undone():
    french, trees = language_model("fr"), [g.tree for g in read_golds(FRENCH)]
    for ranking, plain in zip(rank(french, [*map(Realization, trees)], 8), realize(french, *trees)):
        assert ranking[0].item.text() == plain.text()
        for item, _, _ in ranking:
            assert sum(token.end - token.start for token in item.tokens()) == len(item.tree)


def test_the_cheapest_combinations_come_first():
    choices = [[Option("a", -0.1), Option("b", -3.1)], [Option("x", -0.5), Option("y", -1.5)]]
    found = [
        (round(cost), [o.value for o in c.values()]) for cost, c in best_combinations(choices, 3)
    ]
    assert found == [(0, []), (1, ["y"]), (3, ["b"])]


def test_bad_arguments_name_the_remedy(nlp):
    with pytest.raises(ValueError, match=r"Parse text with nlp\(text\)"):
        alternatives(nlp, "Owls hunt.")
    with pytest.raises(ValueError, match="1 or more"):
        alternatives(nlp, TREEBANK, 0)
    with pytest.raises(ValueError, match='add_pipe\\("realizer_orderer"\\)'):
        alternatives(spacy.blank("en"), TREEBANK)


def test_n_best_rows_begin_with_what_realize_gives(cli):
    rows = [line.split("\t") for line in cli("realize", TREEBANK, "--n-best", 3).out.splitlines()]
    assert [row[4] for row in rows if row[1] == "1"] == cli("realize", TREEBANK).out.splitlines()
    assert [row[1] for row in rows[:4]] == ["1", "2", "3", "1"]
    assert exp(float(rows[0][2])) == pytest.approx(float(rows[0][3]), abs=1e-3)


def test_n_best_conllu_has_a_sentence_for_each(cli):
    sentences = conllu.parse(cli("realize", TREEBANK, "--n-best", 2, "--format", "conllu").out)
    assert [s.metadata["rank"] for s in sentences[:3]] == ["1", "2", "1"]
    assert len({s.metadata["sent_id"] for s in sentences}) == len(sentences)
