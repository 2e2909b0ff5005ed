"""Punctuation that is well formed over the whole sentence."""

import pytest
from helpers import data_file, golds, language_model, realize

from spacy_realizer.evaluation.faults import clash_rate
from spacy_realizer.explaining.ranking import rank
from spacy_realizer.ordering.faults import Proofreader
from spacy_realizer.realization import Realization
from spacy_realizer.tree import NO_HEAD, Tree, invert, make_word


def tree_of(rows):
    """Rows are `lemma UPOS head relation`, with heads from 1. Also returns their order as nodes."""
    fields = [row.split() for row in rows.split("|")]
    words = [make_word(lemma, upos, "", "", deprel) for lemma, upos, _, deprel in fields]
    tree, source = Tree.build(words, [int(head) - 1 for _, _, head, _ in fields])
    return tree, invert(source)


def has_fault(text, lang="en"):
    words = [make_word(t, "X" if t.isalnum() else "PUNCT", "", "", "dep") for t in text.split()]
    tree, source = Tree.build(words, [NO_HEAD] + [0] * (len(words) - 1))
    return bool(Proofreader(tree, lang).faults(invert(source)))


@pytest.mark.parametrize(
    "text",
    [
        *("a , , b", "a , .", ", a", "a ; ?", "a ( , b )", "a ( b , )", 'a " b , " .', "a ، ."),
        *("a ) b (", "( a [ b ) ]", "a ( )", 'a " " b', "” a “", '" a ( b " )', "a • b"),
    ],
)
def test_a_fault_is_found(text):
    assert has_fault(text)


@pytest.mark.parametrize(
    "text, lang",
    [
        *((text, "en") for text in ('" a , " b .', "a ( ! ) .", "a . . .", "1 ) a", "• a , b")),
        *((text, "de") for text in ("„ a “ , b", "» a « b")),
        *(("« a » , — b", "ru"), ("” a ” b", "fi")),
    ],
)
def test_good_punctuation_is_no_fault(text, lang):
    assert not has_fault(text, lang)


# Each comma would rather stand at the edge of its own phrase, where it meets another mark.
CROWDED = [
    "Ann PROPN 2 nsubj|meet VERB 0 root|Bob PROPN 2 obj|, PUNCT 6 punct|a DET 6 det"
    "|nurse NOUN 3 appos|, PUNCT 6 punct|. PUNCT 2 punct",
    "in ADP 2 case|Austin PROPN 8 obl|, PUNCT 4 punct|Texas PROPN 2 appos|, PUNCT 4 punct"
    "|, PUNCT 2 punct|we PRON 8 nsubj|wait VERB 0 root|. PUNCT 8 punct",
    "buy VERB 0 root|milk NOUN 1 obj|• PUNCT 1 punct",
    "see VERB 0 root|page NOUN 1 obj|( PUNCT 2 punct|) PUNCT 1 punct"
    "|[ PUNCT 1 punct|] PUNCT 2 punct",
]


@pytest.mark.parametrize("rows", CROWDED)
def test_the_search_finds_an_order_without_faults(components, rows):
    tree, _ = tree_of(rows)
    (item,) = realize(components, tree)
    assert sorted(item.order) == list(range(len(tree)))
    assert Proofreader(tree, "en").faults(item.order) == []
    (ranking,) = rank(components, [Realization(tree)], 6)
    assert ranking[0].item.text() == item.text()
    assert not any(Proofreader(tree, "en").faults(rival.item.order) for rival in ranking)


def test_a_hint_outranks_a_fault(components):
    words = [make_word(lemma, "", "", "", "punct") for lemma in ("go", ",", ".")]
    tree, _ = Tree.build(words, [NO_HEAD, 0, 0], [(0, 1), (1, 2)])
    assert realize(components, tree)[0].ordered_forms() == ["Go", ",", "."]


def test_a_sentence_of_marks_alone_ends_in_good_time(components):
    words = [make_word(",", "PUNCT", "", "", "punct")] * 600
    tree, _ = Tree.build(words, [NO_HEAD, *(i // 3 for i in range(599))])
    assert sorted(realize(components, tree)[0].order) == list(range(600))


@pytest.mark.parametrize("lang", ["pt", "ru"])
def test_treebank_trees_come_out_well_formed(lang):
    sentences = golds(data_file(f"ud/{lang}/dev.conllu"))[:250]
    items = [Realization(gold.tree) for gold in sentences]
    language_model(lang).orderer.realize(items)
    lemmas = [[item.tree.words[node].lemma for node in item.order] for item in items]
    assert clash_rate(lemmas, ([g.tree.words[n].lemma for n in g.order] for g in sentences)) < 1
    for item in items:
        position = invert(item.order)
        for node, (word, head) in enumerate(zip(item.tree.words, item.tree.heads)):
            assert not word.deprel.startswith("flat") or position[head] < position[node]
            if word.deprel == "punct" and node:
                between = item.order[slice(*sorted([position[node], position[head]]))]
                assert all(head <= other < head + item.tree.sizes[head] for other in between)
