import json

from helpers import TREEBANK

from spacy_realizer.evaluation.faults import Written, clash_rate, score_faults


def rates(original, order, forms=None):
    tokens = original.split()
    forms = [tokens[i] for i in order] if forms is None else forms.split()
    output = [Written(i, form, True) for i, form in zip(order, forms)]
    return score_faults([output], [[Written(i, t, True) for i, t in enumerate(tokens)]], "en")


def test_a_clash_counts_only_where_the_original_has_none():
    outputs = ["a , .", "a , .", "a , b", "a b"]
    references = ["a , b", "b , , a", "a , b", "a b"]
    assert clash_rate(map(str.split, outputs), map(str.split, references)) == 25


def test_a_pair_may_move_with_its_words_but_not_lose_one():
    assert rates("see ( a b )", [1, 3, 2, 4, 0])["pairs_kept"] == 100
    assert rates("see ( a b )", [0, 2, 1, 3, 4])["pairs_kept"] == 0
    assert rates("see a", [0, 1])["pairs_kept"] is None


def test_only_a_capital_that_is_the_words_own_can_be_lost():
    assert rates("Now Greeks go", [1, 2, 0], "Greeks go now")["capitals_lost"] == 0
    assert rates("Now Greeks go", [0, 1, 2], "Now greeks go")["capitals_lost"] == 100
    assert rates("UN men go", [0, 1, 2], "Un men go")["capitals_lost"] == 100


def test_evaluate_reports_clashes(cli):
    assert json.loads(cli("evaluate", TREEBANK, "--json").out)["clashes"] == 0


def test_a_round_trip_that_keeps_spelling_has_no_bleu(cli, parser_name):
    text = "They call it “the Zorbian pit”."
    kept = json.loads(cli("roundtrip", text, "--json", "--keep-spelling").out)
    assert kept == {
        "exact": 100,
        "clashes": 0,
        "pairs_kept": 100,
        "capitals_lost": 0,
        "sentences": 1,
    }
    blind = json.loads(cli("roundtrip", text, "--json").out)
    assert blind["exact"] == 0 and "bleu" in blind
