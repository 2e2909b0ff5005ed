"""Pick a word to edit in any parsed sentence, for training and measuring."""

import random

from spacy.tokens import Doc, Token

from ..errors import EditError

_PLACES = ("GPE", "LOC", "FAC")
_AT_PLACE = ("in", "at", "to", "near", "from")
_MAX_DEPTH = 3  # steps from the root, within which people would ask about a word


def first_singular_noun(doc: Doc) -> Token:
    """The `bus` of `bus stop` heads no phrase, and has no number of its own."""
    for token in doc:
        if token.tag_ == "NN" and token.pos_ == "NOUN" and token.dep_ != "compound":
            return token
    raise EditError("The sentence has no singular noun.")


def _answer_kind(token: Token) -> str | None:
    """What a word would be the answer to, in either scheme."""
    dep = token.dep_
    if dep in ("nsubj", "nsubjpass", "nsubj:pass"):
        return "subject"
    if dep in ("dobj", "obj"):
        return "object"
    if dep in ("poss", "nmod:poss"):
        return "possessor"
    if dep == "nummod":
        return "number"
    if dep == "advcl" and any(child.lower_ == "because" for child in token.children):
        return "reason"
    if dep.partition(":")[0] in ("pobj", "obl", "npadvmod"):
        words = {token.head.lower_, *(child.lower_ for child in token.children)}
        if token.ent_type_ in ("DATE", "TIME") or dep in ("obl:tmod", "obl:unmarked"):
            return "time"
        is_place = token.ent_type_ in _PLACES or token.pos_ == "PROPN" and not token.ent_type_
        return "place" if is_place and words.intersection(_AT_PLACE) else None
    return None


def question_target(doc: Doc) -> Token:
    """A word of the main clause or its phrases: a kind and then a word, seeded by the text."""
    by_kind: dict[str, list[Token]] = {}
    for token in doc:
        path = [token, *token.ancestors][:-1]
        is_embedded = any(t.pos_ in ("VERB", "AUX") and t.dep_ != "xcomp" for t in path[1:])
        if (kind := _answer_kind(token)) and len(path) <= _MAX_DEPTH and not is_embedded:
            by_kind.setdefault(kind, []).append(token)
    if not by_kind:
        raise EditError("The sentence has nothing to ask about.")
    chance = random.Random(doc.text)
    return chance.choice(by_kind[chance.choice(sorted(by_kind))])


def extract_target(doc: Doc) -> Token:
    """The head of a finite clause other than the main one, by the text's seed."""
    relations = ("advcl", "ccomp", "relcl", "acl:relcl", "acl", "conj", "parataxis", "csubj")
    heads = [
        token
        for token in doc
        if token.dep_ in relations
        and any(
            "Fin" in word.morph.get("VerbForm", [])
            for word in (token, *(c for c in token.children if c.dep_.startswith(("aux", "cop"))))
        )
    ]
    if not heads:
        raise EditError("The sentence has only one clause.")
    return random.Random(doc.text).choice(heads)
