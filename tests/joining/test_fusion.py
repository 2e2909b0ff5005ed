from helpers import FRENCH, WORDS, golds

from spacy_realizer.joining.fusion import fuse, learn_fusions
from spacy_realizer.realization import Gold
from spacy_realizer.tree import NO_HEAD


def test_spellings_come_from_multiword_tokens():
    table = learn_fusions(golds(FRENCH))
    assert fuse(table, ["de", "le"]) == "du"
    assert fuse(table, ["à", "les"]) == "aux"
    assert fuse(table, ["De", "le"]) == "Du"
    assert fuse(table, ["de", "la"]) is None


def test_a_clitic_fuses_with_an_unseen_verb():
    table = learn_fusions(
        Gold.build(WORDS[:2], [NO_HEAD, 0], [verb, "lo"], [verb[:-1] + "lo"])
        for verb in ("dare", "amare")
    )
    assert fuse(table, ["parlare", "lo"]) == "parlarlo"
