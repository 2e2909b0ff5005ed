"""Build Docs that carry trees."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy
from spacy.attrs import DEP, HEAD, LEMMA, MORPH, POS, TAG
from spacy.parts_of_speech import IDS as UPOS_IDS
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..realization import GLUE, Gold
from ..tree import NO_HEAD, Tree, Word


def gold_doc(golds: Iterable[Gold], vocab: Vocab) -> Doc:
    """The inverse of `read_gold`. Fused words stand apart, with a space between them."""
    forms: list[str] = []
    spaces: list[bool] = []
    trees = []
    for gold in golds:
        answer = gold.given("order", "forms")
        forms += answer.ordered_forms()
        spaces += [gap != GLUE for gap in gold.gaps] + [True]
        trees.append(([gold.tree.words[node] for node in gold.order], answer.ordered_heads()))
    return _annotate(Doc(vocab, words=forms, spaces=spaces), trees)


def blind_doc(trees: Sequence[Tree], vocab: Vocab) -> Doc:
    """A Doc of lemmas in node order."""
    doc = Doc(vocab, words=[word.lemma for tree in trees for word in tree.words])
    return _annotate(doc, [(tree.words, tree.heads) for tree in trees])


def _annotate(doc: Doc, trees: Iterable[tuple[Sequence[Word], Sequence[int]]]) -> Doc:
    add, add_morph = doc.vocab.strings.add, cache(doc.vocab.morphology.add)
    rows = [
        (
            add(word.lemma),
            UPOS_IDS.get(word.upos, UPOS_IDS["X"]),
            add(word.xpos),
            add_morph(word.feats),
            add(word.deprel or "dep"),
            0 if head == NO_HEAD else head - i,
        )
        for words, heads in trees
        for i, (word, head) in enumerate(zip(words, heads))
    ]
    return set_tree(doc, rows)


def set_tree(doc: Doc, rows: Sequence[tuple[int, ...]]) -> Doc:
    """Rows are the ids of lemma, UPOS, XPOS, features and relation, and the head's offset."""
    array: Any = numpy.array([(*row[:-1], row[-1] % 2**64) for row in rows], numpy.uint64)
    return doc.from_array([LEMMA, POS, TAG, MORPH, DEP, HEAD], array) if rows else doc
