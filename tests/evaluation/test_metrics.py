import pytest
from helpers import data_file, golds

from spacy_realizer.evaluation.metrics import score_texts
from spacy_realizer.evaluation.protocol import evaluate


def test_scores_of_a_small_case():
    scores = score_texts(["A b c d x", "e f"], ["a b c d e", "e f"])
    # Clipped n-gram counts are 6/7, 4/5, 2/4 and 1/3: NLTK counts a missing n-gram as one.
    # Smoothing adds one to all but the unigrams.
    assert scores["bleu"] == pytest.approx(100 * (6 / 7 * 5 / 6 * 3 / 5 * 2 / 4) ** 0.25)
    assert scores["dist"] == pytest.approx(100 * 6 / 7)
    assert scores["exact"] == 50


@pytest.mark.parametrize("output", ["", "word"])
def test_very_short_output_is_scored(output):
    assert score_texts([output], ["two words"])["exact"] == 0


def test_lemmas_in_gold_order_score_as_published():
    """BinLin+ reports 65.31, 85.52 and 11.38 on the shared task's slightly smaller set."""
    dev = golds(data_file("ud2.0/en/dev.conllu"))
    lemmas = [" ".join(gold.tree.words[node].lemma for node in gold.order) for gold in dev]
    scores = score_texts(lemmas, [gold.tokenized() for gold in dev])
    assert [round(scores[name], 2) for name in ("bleu", "dist", "nist")] == [65.30, 85.49, 11.40]


def test_no_stage_is_shown_its_own_answer():
    shown = {"order": set(), "forms": set(), "gaps": set()}

    def stage(part, answer):
        def decide(batch):
            for item in batch:
                shown[part] |= {p for p in (*shown, "pinned") if getattr(item, p) is not None}
                setattr(item, part, answer(item.tree))

        return decide

    scores = evaluate(
        golds(),
        stage("order", lambda tree: range(len(tree))),
        stage("forms", lambda tree: [word.lemma for word in tree.words]),
        stage("gaps", lambda tree: [" "] * (len(tree) - 1)),
    )
    assert shown == {"order": set(), "forms": {"order"}, "gaps": {"order", "forms"}}
    assert scores["bleu_order"] < 30 and 60 < scores["form_acc"] < 90
    assert scores["join_acc"] == pytest.approx(100 / len(golds()))  # the one-word sentence
