"""What holds for any tree, with the bundled model and with each paper's system."""

import pytest
from helpers import COMPONENTS, WORDS, golds, permute, trees
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_realizer.constraints import from_hints
from spacy_realizer.doc.building import blind_doc, gold_doc
from spacy_realizer.errors import InputError
from spacy_realizer.pipeline.loading import Components
from spacy_realizer.realization import Realization
from spacy_realizer.tree import NO_HEAD, Tree, invert


@pytest.fixture(scope="module", params=["nlp", "binlin_nlp", "osu_nlp"])
def system(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def components(system):
    return Components(*map(system.get_pipe, COMPONENTS))


def realize(components, *trees):
    items = [Realization(tree) for tree in trees]
    components.realize(items)
    return items


@given(trees(max_size=25))
def test_every_word_appears_exactly_once(components, tree):
    (item,) = realize(components, Tree.build(*tree)[0])
    assert sorted(item.order) == list(range(len(item.tree)))
    position = invert(item.order)
    assert all(sorted(run, key=position.__getitem__) == list(run) for run in item.tree.twins)
    assert all(item.forms) and len(item.forms) == len(item.tree)
    assert item.text().replace(" ", "") == "".join(item.ordered_forms())


@given(trees(), st.data())
def test_shuffling_the_tokens_changes_nothing(system, tree, data):
    def text(words, heads):
        doc = Doc(
            system.vocab,
            words=[word.lemma for word in words],
            lemmas=[word.lemma for word in words],
            morphs=[word.feats for word in words],
            deps=[word.deprel for word in words],
            heads=[i if head == NO_HEAD else head for i, head in enumerate(heads)],
        )
        return system(doc)._.realized_text

    order = data.draw(st.permutations(range(len(tree[0]))))
    assert text(*permute(*tree, order)) == text(*tree)


@given(st.data())
def test_any_doc_gives_every_word_or_a_refusal(nlp, data):
    size = data.draw(st.integers(1, 7))

    def column(values):
        return data.draw(st.lists(values, min_size=size, max_size=size))

    words = column(st.text("a_ \n'é🙂\u200d.", min_size=1, max_size=3))
    doc = Doc(
        nlp.vocab,
        words=words,
        lemmas=words,
        spaces=column(st.booleans()),
        heads=column(st.integers(0, size - 1)),
        deps=column(st.sampled_from(["ROOT", "root", "punct", "odd"])),
    )
    try:
        nlp(doc)
    except InputError as error:
        assert "cycle" in str(error)
    else:
        assert sorted(token._.realized_index for token in doc) == list(range(size))
        forms = [t._.realized_form for t in sorted(doc, key=lambda t: t._.realized_index)]
        assert all(forms) and "".join(doc._.realized_text.split()) == "".join(
            "".join(forms).split()
        )


def test_removing_forms_and_spacing_changes_nothing(system):
    for gold in golds():
        full, blind = gold_doc([gold], system.vocab), blind_doc([gold.tree], system.vocab)
        assert system(full)._.realized_text == system(blind)._.realized_text


@given(st.lists(trees(max_size=30), min_size=2, max_size=6))
def test_the_batch_changes_nothing(components, batch):
    batch = [Tree.build(*tree)[0] for tree in batch]
    alone = [realize(components, tree)[0].text() for tree in batch]
    assert [item.text() for item in realize(components, *batch)] == alone


@given(trees(), st.data())
def test_hints_are_obeyed(components, tree, data):
    words, heads = tree
    hints = data.draw(st.dictionaries(st.integers(0, len(words) - 1), st.integers(-4, 4)))
    pairs = from_hints(heads, hints)
    tree, source = Tree.build(words, heads, pairs)
    order = [source[node] for node in realize(components, tree)[0].order]
    assert all(order.index(a) < order.index(b) for a, b in pairs)


def test_a_huge_group_keeps_its_words_and_obeys_its_hints(components):
    words = [WORDS[i % len(WORDS)] for i in range(400)]
    heads = [NO_HEAD] + [0] * 399
    hints = {i: 200 - i for i in range(1, 400, 3)}
    tree, source = Tree.build(words, heads, from_hints(heads, hints))
    order = [source[node] for node in realize(components, tree)[0].order]
    assert sorted(order) == list(range(400))
    hints[0] = 0
    assert [hints[i] for i in order if i in hints] == sorted(hints.values())
