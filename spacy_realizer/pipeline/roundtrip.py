"""Regenerate parsed Docs from their trees alone."""

from collections.abc import Sequence

from spacy.tokens import Doc

from ..doc import annotations
from ..doc.leaks import without_capital, without_sides
from ..doc.reading import DocSentence, read_doc
from ..doc.realized import realized_text
from ..realization import Realization
from ..tree import Tree
from .loading import Components


def regenerate(docs: Sequence[Doc], components: Components) -> list[str]:
    """Only the trees reach the model, stripped of all that gives away position or form."""
    jobs = [
        (doc, view, _forget(sentence, doc.lang_))
        for doc, view in zip(docs, map(read_doc, docs))
        for sentence in view.sentences
    ]
    items = [Realization(sentence.tree) for _, _, sentence in jobs]
    components.realize(items)
    for job, item in zip(jobs, items):
        annotations.write(*job, item)
    return [realized_text(doc) or "" for doc in docs]


def _forget(sentence: DocSentence, lang: str) -> DocSentence:
    words = [without_capital(without_sides(word), lang) for word in sentence.tree.words]
    tree, source = Tree.build(words, sentence.tree.heads)
    return DocSentence(tree, [sentence.tokens[n] for n in source], {}, sentence.start, sentence.end)
