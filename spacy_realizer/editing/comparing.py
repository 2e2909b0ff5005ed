"""Make one edit to a parser's tree and to the treebank's, to see if the parser misleads it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc, Token

from ..doc.building import gold_doc
from ..errors import EditError
from ..files.conllu.reading import read_golds
from .draft import Draft, realize_drafts
from .targets import extract_target, first_singular_noun, question_target


class Edit(NamedTuple):
    make: Callable[[Draft, Any], Draft]
    pick: Callable[[Doc], Token] | None = None  # the word that `make` is given


CLAUSE_EDITS = {
    "past": Edit(lambda draft, _: draft.tense("past")),
    "future": Edit(lambda draft, _: draft.tense("future")),
    "negate": Edit(lambda draft, _: draft.negate()),
    "question": Edit(lambda draft, _: draft.question()),
    "passive": Edit(lambda draft, _: draft.passive()),
}
EDITS = {
    **CLAUSE_EDITS,
    "plural": Edit(lambda draft, noun: draft.set(noun, Number="Plur"), first_singular_noun),
}
REWRITES = {
    "perfect": Edit(lambda draft, _: draft.aspect(perfect=True)),
    "progressive": Edit(lambda draft, _: draft.aspect(progressive=True)),
    "wh": Edit(lambda draft, word: draft.question(about=word), question_target),
    "extract": Edit(Draft.extract, extract_target),
    "split": Edit(lambda draft, _: draft.split()),
}


def both_trees(treebank: Path, parser: Language, step: int = 1) -> tuple[list[Doc], list[Doc]]:
    """A Doc for every `step`th sentence as the parser reads its text, and one with its own tree."""
    golds = list(read_golds(treebank))[::step]
    parsed = list(parser.pipe((gold.text for gold in golds), batch_size=64))
    return parsed, [gold_doc([gold], parser.vocab) for gold in golds]


def apply_edit(
    docs: Sequence[Doc], edit: Edit, strict: bool = False, like: Sequence[Doc] = ()
) -> dict[int, tuple[Draft, str]]:
    """By the Doc's index, the draft and the text of each edit that changes the text.

    With `like`, the word is picked in those Docs, which have the same texts.
    """
    drafts = {}
    for i, doc in enumerate(docs):
        with suppress(EditError):
            word = edit.pick((like or docs)[i]) if edit.pick else None
            if word is not None and like:
                word = next((token for token in reversed(list(doc)) if token.idx <= word.idx), word)
            drafts[i] = edit.make(Draft(doc, strict=strict), word)
    texts = [doc.text.strip() for doc in realize_drafts(None, drafts.values())]
    return {i: (drafts[i], text) for i, text in zip(drafts, texts) if text != docs[i].text.strip()}
