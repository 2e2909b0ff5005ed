"""Quotes and brackets keep their words, in a parser's Doc and nowhere else."""

import pytest
from helpers import COMPONENTS, WORDS, trees
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_realizer.doc.parsed import read_parsed
from spacy_realizer.doc.ties import tie
from spacy_realizer.morphology.pairs import find_pairs
from spacy_realizer.ordering.precedence import members_by_head, merge
from spacy_realizer.realization import Realization
from spacy_realizer.tree import Tree, invert


@pytest.mark.parametrize(
    "text",
    [
        'They call it "the pit".',
        "The tower (built in 1840) leans badly.",
        "She called the plan ‘a fine mess’ and left.",
        '"Why?" he asked.',
        '"Go home. We can wait," she said.',
        "He wrote [in French (badly)] to the mayor.",
        "• Buy fresh milk",
        "2. Open the lid.",
        "Call 555-010-7788 and ask for Omar al-Farsi.",
    ],
)
def test_the_marks_come_back_around_their_words(parsing_nlp, text):
    assert parsing_nlp(text)._.realized_text == text


@pytest.mark.parametrize(
    "text, pairs",
    [
        ('a "b" "c"', [(1, 3), (4, 6)]),
        ('a," b "c', [(None, 2), (4, None)]),
        ("(a [b]) 1)", [(2, 4), (0, 5), (None, 7)]),
        ("the s' 'a' 2 * 3", [(3, 5)]),
    ],
)
def test_spacing_tells_which_marks_pair(text, pairs):
    tokens = []
    for chunk in text.split():
        parts = [chunk] if chunk.isalnum() else [*chunk]
        tokens += [(part, i == len(parts) - 1) for i, part in enumerate(parts)]
    assert find_pairs(*zip(*tokens), "en") == pairs


@pytest.fixture(scope="module", params=["nlp", "binlin_nlp"])
def orderer(request):
    return request.getfixturevalue(request.param).get_pipe(COMPONENTS[0])


@given(trees(), st.data())
def test_any_pair_in_any_projective_text_keeps_its_words(orderer, tree, data):
    words = [word._replace(lemma=f"w{i}", deprel="punct") for i, word in enumerate(tree[0])]
    tree, _ = Tree.build(words, tree[1])
    groups = {own[0]: data.draw(st.permutations(own)) for own in members_by_head(tree)}
    text = merge(groups)
    start, end = sorted(data.draw(st.sampled_from(range(len(text)))) for _ in range(2))
    item = Realization(tree.constrained(tie(tree, invert(text), [(start, end)])))
    orderer.realize([item])
    first, last = item.order.index(text[start]), item.order.index(text[end])
    assert sorted(item.order[first : last + 1]) == sorted(text[start : end + 1])


def test_a_phrase_with_its_own_brackets_is_still_free_to_move():
    tree, source = Tree.build(WORDS[:5], [-1, 2, 0, 2, 0])
    constraints = tie(tree, source, [(1, 3)])
    assert {(source[a], source[b]) for a, b in constraints} == {(1, 2), (2, 3)}


@pytest.mark.parametrize("root, spaces", [("ROOT", None), ("root", [True] * 4)])
def test_a_doc_built_by_hand_gets_no_ties(nlp, root, spaces):
    words, deps = [")", "Owl", "(", "see"], ["punct", "obj", "punct", root]
    doc = Doc(
        nlp.vocab, words, spaces, lemmas=[w.lower() for w in words], heads=[1, 3, 1, 3], deps=deps
    )
    (sentence,) = read_parsed(doc).sentences
    assert not sentence.tree.constraints and sentence.spelling is None
    assert "(owl)" in nlp(doc)._.realized_text.lower()
