"""Annotate a sentence as another release of its treebank might, so that a model leans on none."""

import random
from collections.abc import Sequence

from ..realization import Gold
from ..tree import NO_HEAD, Word, make_word, split_feats

# Every release has these. Others, such as ExtPos and Emph, come and go.
_STEADY = ("Case=", "Gender=", "Mood=", "Number=", "Person=", "Tense=", "VerbForm=")
_NEAR_RELATIONS = {
    "fixed": "compound",
    "flat": "nmod",
    "iobj": "obj",
    "obl": "nmod",
    "expl": "obj",
    "parataxis": "dep",
    "appos": "nmod",
}
_NEAR_TAGS = {"AUX": "VERB", "DET": "PRON", "SYM": "X", "PART": "ADV", "SCONJ": "ADP"}
_CHANGE_RATE = 0.5
_SWAP_RATE = 0.15


def vary(gold: Gold, rng: random.Random) -> Gold:
    """Each change holds for the whole sentence, as a convention would."""
    no_subtypes, no_xpos, own_lemmas, high_marks = (rng.random() < _CHANGE_RATE for _ in range(4))
    relations = {old: new for old, new in _NEAR_RELATIONS.items() if rng.random() < _SWAP_RATE}
    tags = {old: new for old, new in _NEAR_TAGS.items() if rng.random() < _SWAP_RATE}
    kept: dict[str, bool] = {}

    def is_kept(feature: str) -> bool:
        name = feature.partition("=")[0]
        return feature.startswith(_STEADY) or kept.setdefault(name, rng.random() >= _CHANGE_RATE)

    def changed(word: Word, form: str) -> Word:
        lemma, upos, xpos, feats, deprel = word
        if own_lemmas and upos == "PRON" and form.isalpha():
            lemma = form.lower()
        relation = deprel.partition(":")[0]
        deprel = relations.get(relation, relation if no_subtypes else deprel)
        feats = "|".join(filter(is_kept, split_feats(feats)))
        return make_word(lemma, tags.get(upos, upos), "" if no_xpos else xpos, feats, deprel)

    words = [changed(gold.tree.words[node], gold.forms[node]) for node in gold.order]
    heads = gold.given("order").ordered_heads()
    for position, word in enumerate(words):
        if high_marks and word.lemma in (",", ":"):
            raise_mark(heads, position)
    return gold.reannotated(words, heads)


def raise_mark(heads: list[int], position: int) -> None:
    """Hang a mark on the lowest word above both its neighbours, as UD 2.0 often did."""
    if 0 < position < len(heads) - 1 and position not in heads:
        after = _ancestors(heads, position + 1)
        heads[position] = next(own for own in _ancestors(heads, position - 1) if own in after)


def _ancestors(heads: Sequence[int], node: int) -> list[int]:
    chain = [node]
    while heads[chain[-1]] != NO_HEAD:
        chain.append(heads[chain[-1]])
    return chain
