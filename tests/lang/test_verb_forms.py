"""A tree made by hand need not say which verbs are finite, nor repeat the subject's number."""

import pytest
from helpers import realize

from spacy_realizer.tree import NO_HEAD, Tree, make_word

CHILD = [("child", "NOUN", "Number=Sing", "nsubj", 0), ("the", "DET", "", "det", 1)]
CHILDREN = [("child", "NOUN", "Number=Plur", "nsubj", 0), ("the", "DET", "", "det", 1)]
PAIR = [
    ("Ann", "PROPN", "", "nsubj", 0),
    ("Bob", "PROPN", "", "conj", 1),
    ("and", "CCONJ", "", "cc", 2),
]


def aux(lemma, feats="", relation="aux"):
    return lemma, "AUX", feats, relation, 0


@pytest.mark.parametrize(
    "verb, feats, others, text",
    [
        ("eat", "Tense=Past", CHILD, "The child ate"),
        ("eat", "Tense=Pres", CHILD, "The child eats"),
        ("eat", "", CHILDREN, "The children eat"),
        ("sing", "Tense=Pres", PAIR, "Ann and Bob sing"),
        ("draw", "Tense=Past", [*CHILD, aux("have")], "The child has drawn"),
        ("draw", "", [*CHILDREN, aux("be", "Tense=Past")], "The children were drawing"),
        ("go", "", [*CHILD, aux("will"), aux("have")], "The child will have gone"),
        ("see", "", [*CHILD, aux("have"), aux("be", "", "aux:pass")], "The child has been seen"),
    ],
)
def test_a_verb_without_tag_or_verb_form_fits_its_place(components, verb, feats, others, text):
    rows = [(verb, "VERB", feats, "root", NO_HEAD), *others]
    words = [make_word(lemma, upos, "", feats, dep) for lemma, upos, feats, dep, _ in rows]
    tree, _ = Tree.build(words, [row[-1] for row in rows])
    assert realize(components, tree)[0].text() == text
