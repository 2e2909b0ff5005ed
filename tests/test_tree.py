import pytest
from helpers import WORDS, permute, trees
from hypothesis import given
from hypothesis import strategies as st

from spacy_realizer.constraints import from_hints, from_input_order
from spacy_realizer.errors import TreeError
from spacy_realizer.tree import NO_HEAD, Tree, make_word


def content(tree):
    return tree.words, tree.heads, tree.sizes, tree.constraints, tree.twins


@given(trees(), st.data())
def test_node_order_depends_on_content_alone(tree, data):
    words, heads = tree
    hints = data.draw(st.dictionaries(st.integers(0, len(words) - 1), st.integers(-3, 3)))
    order = data.draw(st.permutations(range(len(words))))
    new_words, new_heads = permute(words, heads, order)
    new_hints = {order.index(i): hint for i, hint in hints.items()}
    first, _ = Tree.build(words, heads, from_hints(heads, hints))
    second, source = Tree.build(new_words, new_heads, from_hints(new_heads, new_hints))
    assert content(first) == content(second)
    assert permute(new_words, new_heads, source) == (list(second.words), list(second.heads))


@pytest.mark.parametrize(
    "heads, message, index",
    [
        ([1, 2, 0], "no root", 0),
        ([NO_HEAD, 0, NO_HEAD], "second root", 2),
        ([NO_HEAD, 1, 0], "cycle", 1),
        ([NO_HEAD, 0, 3], "not in the sentence", 2),
    ],
)
def test_invalid_heads_are_located(heads, message, index):
    with pytest.raises(TreeError, match=message) as error:
        Tree.build(WORDS[:3], heads)
    assert error.value.index == index


def test_contradicting_constraints_are_refused():
    with pytest.raises(TreeError, match="contradict"):
        Tree.build(WORDS[:3], [NO_HEAD, 0, 0], [(0, 1), (1, 2), (2, 0)])


def test_deep_twins_need_no_recursion():
    depth = 1500
    heads = [NO_HEAD, 0, *range(1, depth), 0, *range(depth + 1, 2 * depth)]
    tree, _ = Tree.build([WORDS[0]] * len(heads), heads)
    assert tree.twins == ((1, depth + 1),)


def test_words_have_one_normal_form():
    assert make_word("cafe\u0301", "NOUN", "_", "Number=Sing|Case=Nom", "ROOT") == make_word(
        "café", "NOUN", "", "Case=Nom|Number=Sing", "root"
    )


def test_hints_put_the_head_at_zero():
    assert from_hints([NO_HEAD, 0, 0, 0, 0], {1: 2, 2: -1, 4: 1}) == [(2, 0), (0, 4), (4, 1)]


def test_keep_order_covers_subtypes():
    words = [make_word("x", "X", "", "", deprel) for deprel in ("flat:name", "root", "obj")]
    assert from_input_order(words, [1, NO_HEAD, 1], ["flat"]) == [(0, 1)]
