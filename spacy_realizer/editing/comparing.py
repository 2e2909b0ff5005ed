"""Make one edit to a parser's tree and to the treebank's, to see if the parser misleads it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, Token

from ..doc.building import gold_doc
from ..errors import EditError
from ..files.conllu.reading import read_golds
from .draft import Draft, realize_drafts

Edit = Callable[[Draft, Doc], Draft]

CLAUSE_EDITS: Mapping[str, Edit] = {
    "past": lambda draft, _: draft.tense("past"),
    "future": lambda draft, _: draft.tense("future"),
    "negate": lambda draft, _: draft.negate(),
    "question": lambda draft, _: draft.question(),
    "passive": lambda draft, _: draft.passive(),
}


def first_singular_noun(doc: Doc) -> Token:
    """The `bus` of `bus stop` heads no phrase, and has no number of its own."""
    for token in doc:
        if token.tag_ == "NN" and token.pos_ == "NOUN" and token.dep_ != "compound":
            return token
    raise EditError("The sentence has no singular noun.")


def plural(draft: Draft, doc: Doc) -> Draft:
    return draft.set(first_singular_noun(doc), Number="Plur")


EDITS: Mapping[str, Edit] = {**CLAUSE_EDITS, "plural": plural}


def both_trees(treebank: Path, parser: Language, step: int = 1) -> tuple[list[Doc], list[Doc]]:
    """A Doc for every `step`th sentence as the parser reads its text, and one with its own tree."""
    golds = list(read_golds(treebank))[::step]
    parsed = list(parser.pipe((gold.text for gold in golds), batch_size=64))
    return parsed, [gold_doc([gold], parser.vocab) for gold in golds]


def apply_edit(
    docs: Sequence[Doc], edit: Edit, strict: bool = False
) -> dict[int, tuple[Draft, str]]:
    """By the Doc's index, the draft and the text of each edit that changes the text."""
    drafts = {}
    for i, doc in enumerate(docs):
        with suppress(EditError):
            drafts[i] = edit(Draft(doc, strict=strict), doc)
    texts = [doc.text.strip() for doc in realize_drafts(None, drafts.values())]
    return {i: (drafts[i], text) for i, text in zip(drafts, texts) if text != docs[i].text.strip()}
