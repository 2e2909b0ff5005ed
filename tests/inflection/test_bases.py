"""A lemma that is really a form."""

import pytest
from helpers import language_model

from spacy_realizer.realization import Realization
from spacy_realizer.tree import NO_HEAD, Tree, make_word

PAST, PARTICIPLE = "Tense=Past|VerbForm=Fin", "Tense=Past|VerbForm=Part"


def inflect(components, lemma, upos, feats):
    item = Realization(Tree.build([make_word(lemma, upos, "", feats, "root")], [NO_HEAD])[0])
    components.inflector.realize([item])
    return item.forms[0]


@pytest.mark.parametrize(
    "lemma, upos, feats, form",
    [
        ("cowritten", "VERB", PARTICIPLE, "cowritten"),
        ("ghostwritten", "VERB", PAST, "ghostwrote"),
        ("megasold", "VERB", PARTICIPLE, "megasold"),
        ("went", "VERB", PARTICIPLE, "gone"),
        ("livestreamed", "VERB", PAST, "livestreamed"),
        ("livestreamed", "VERB", "VerbForm=Ger", "livestreaming"),
        ("stepgrandchildren", "NOUN", "Number=Plur", "stepgrandchildren"),
        ("happier", "ADJ", "Degree=Sup", "happiest"),
        # These only look like forms.
        ("found", "VERB", PAST, "founded"),
        ("dumbfound", "VERB", PAST, "dumbfounded"),
        ("zorbus", "NOUN", "Number=Plur", "zorbuses"),
        ("means", "NOUN", "Number=Sing", "means"),
    ],
)
def test_english(components, lemma, upos, feats, form):
    assert inflect(components, lemma, upos, feats) == form


@pytest.mark.parametrize(
    "lemma, upos, feats, form",
    [
        ("heb", "AUX", "Number=Plur|" + PAST, "hadden"),
        ("ben", "AUX", "Number=Sing|" + PAST, "was"),
        ("kom", "VERB", PARTICIPLE, "gekomen"),
        ("koop", "VERB", "VerbForm=Inf", "kopen"),
        ("neem_op", "VERB", PARTICIPLE, "opgenomen"),
    ],
)
def test_dutch_stems(lemma, upos, feats, form):
    assert inflect(language_model("nl"), lemma, upos, feats) == form


@pytest.mark.parametrize("number", ["800000", "400000", "25300", "1200", "73000000"])
def test_a_whole_number_is_grouped_in_threes_or_not_at_all(number):
    form = inflect(language_model("es"), number, "NUM", "NumForm=Digit|NumType=Card")
    assert form in (number, f"{int(number):_}".replace("_", "."))


def test_an_ordinary_word_is_not_shouted(components):
    words = [
        make_word("sushi", "NOUN", "NN", "Number=Sing", "root"),
        make_word("good", "ADJ", "JJ", "Degree=Pos", "amod"),
        make_word("!", "PUNCT", ".", "", "punct"),
    ]
    item = Realization(Tree.build(words, [NO_HEAD, 0, 0])[0])
    components.realize([item])
    assert item.text() == "Good sushi!"
