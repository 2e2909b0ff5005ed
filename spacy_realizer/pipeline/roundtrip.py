"""Regenerate parsed Docs, and compare them with their text."""

from collections.abc import Sequence
from typing import Any

from spacy.attrs import DEP, HEAD, LEMMA, MORPH, POS, TAG
from spacy.tokens import Doc

from ..doc import annotations
from ..doc.leaks import without_capital, without_sides
from ..doc.parsed import read_parsed
from ..doc.reading import DocSentence
from ..doc.realized import realized_text
from ..evaluation.faults import Written
from ..realization import GLUE, Spelling
from ..tree import Tree
from .loading import Components


def regenerate(
    docs: Sequence[Doc], components: Components, *, keep_spelling: bool = False
) -> list[str]:
    """Only the trees reach the model, stripped of all that gives away position or form.

    With `keep_spelling`, the result is what the components give in a pipeline.
    """
    keep_order = components.orderer.keep_order if keep_spelling else ()
    jobs = [
        (doc, view, sentence if keep_spelling else _forget(sentence, doc.lang_))
        for doc in docs
        for view in [read_parsed(doc, keep_order)]
        for sentence in view.sentences
    ]
    items = [sentence.to_realize() for _, _, sentence in jobs]
    components.realize(items)
    for job, item in zip(jobs, items):
        annotations.write(*job, item)
    return [realized_text(doc) or "" for doc in docs]


def with_text(doc: Doc, text: str) -> Doc:
    """The same parse for a text that differs in single characters, such as its apostrophes."""
    if doc.text == text:
        return doc
    words = [text[token.idx : token.idx + len(token)] for token in doc]
    attrs: list[int | str] = [LEMMA, POS, TAG, MORPH, DEP, HEAD]
    own = Doc(doc.vocab, words=words, spaces=[bool(token.whitespace_) for token in doc])
    array: Any = doc.to_array(attrs)
    return own.from_array(attrs, array)


def written(doc: Doc) -> tuple[list[Written], list[Written]]:
    """The tokens of a regenerated Doc as they came out, and as they were."""
    words = [token for token in doc if not token.is_space]
    decided = annotations.decisions_in_order(words) or []
    return (
        [Written(token.i, own.form or token.text, own.gap != GLUE) for token, own in decided],
        [
            Written(t.i, t.text, t.idx + len(t) != after.idx)
            for t, after in zip(words, words[1:] + words)
        ],
    )


def _forget(sentence: DocSentence, lang: str) -> DocSentence:
    words = [without_capital(without_sides(word), lang) for word in sentence.tree.words]
    tree, source = Tree.build(words, sentence.tree.heads)
    tokens = tuple(sentence.tokens[node] for node in source)
    # A spelling without any text still has each mark written as its lemma.
    return DocSentence(tree, tokens, {}, sentence.start, sentence.end, Spelling([""] * len(tree)))
