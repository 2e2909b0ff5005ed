"""Give rules one shape of tree, and give the Doc its own shape back.

In the common shape a verb heads its clause and a noun its phrase. So UD's copula is raised above
its predicate, and the preposition of spaCy's scheme is lowered under its noun. A word that moves
keeps a note of its place, so a tree that no rule changes comes back as it was.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from .relations import AGENT, PREDICATE, SPACY_NAMES, Scheme
from .sentence import NOWHERE, Node, Sentence
from .tiger import from_tiger, to_tiger

_OBJECTS = ("pobj", "pcomp")
_OBLIQUES = ("prep", "dative", "agent")
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "DET", "SYM")
# What a predicate leaves to its copula, wherever it stands.
_OF_CLAUSE = frozenset({"nsubj", "csubj", "expl", "aux", "mark", "advcl", "parataxis", "cc"})
_OF_CLAUSE |= {"discourse", "vocative", "dislocated", "punct"}
_OF_PHRASE = ("det", "det:predet", "nmod:poss", "amod", "nummod", "compound", "case")


def to_common_shape(sentence: Sentence) -> None:
    sentence.is_common = True
    if sentence.scheme is Scheme.TIGER:
        return from_tiger(sentence)
    if any(node.deprel in _OBJECTS for node in sentence.nodes):
        for node in reversed(sentence.top_down(sentence.root)):
            if node.deprel in (*_OBJECTS, "obl", "nmod") and node.via == NOWHERE:
                _lower_preposition(sentence, node)
    for node in [node for node in sentence.nodes if node.deprel == "cop"]:
        _raise_copula(sentence, node)
    for node in sentence.nodes:
        if node.deprel == "xcomp" and node.upos not in ("VERB", "AUX"):
            node.deprel = "xcomp" if sentence.child(node, "aux", "mark") else PREDICATE
            node.label = "xcomp"
        elif node.deprel == "attr" and node.head and sentence.child(node.head, "expl"):
            node.deprel, node.label = "nsubj", "attr"


def to_own_shape(sentence: Sentence) -> None:
    if not sentence.is_common:
        return
    sentence.is_common = False
    if sentence.scheme is Scheme.TIGER:
        return to_tiger(sentence)
    is_spacy = sentence.scheme is Scheme.SPACY
    for node in sentence.nodes if is_spacy else ():
        if node.head and _heads_phrase(node):
            _raise_preposition(sentence, node, node.head)
    for node in () if is_spacy else sentence.nodes:
        while _is_ud_predicate(sentence, node):
            _lower_copula(sentence, node)
    for node in sentence.nodes:
        if is_spacy:
            node.deprel = _spacy_label(sentence, node)
        elif node.deprel == PREDICATE:
            node.deprel = "xcomp"
        node.label, node.via = "", NOWHERE


@contextmanager
def own_shape(sentence: Sentence) -> Iterator[None]:
    """The caller of an edit means a head and a subtree as the Doc has them."""
    was_common = sentence.is_common
    to_own_shape(sentence)
    yield
    if was_common:
        to_common_shape(sentence)


def whole_phrase(node: Node) -> Node:
    """In its own shape: the word or, if that would leave a preposition alone, the preposition."""
    head = node.head
    is_object = node.deprel in _OBJECTS and head and head.head and head.upos in ("ADP", "SCONJ")
    return head if head and is_object else node


def _lower_preposition(sentence: Sentence, noun: Node) -> None:
    """An `obl` or `nmod` has been through this already, as the `of it` in `out of it`."""
    is_clause = noun.deprel == "pcomp" and noun.upos in ("VERB", "AUX")
    label = "mark" if noun.deprel == "pcomp" else "case"
    while (head := noun.head) and head.rel not in ("case", "mark"):
        if is_clause and not head.head:
            return  # `After leaving.` is a fragment
        if noun.deprel not in _OBJECTS:
            if head.deprel not in _OBLIQUES or not _is_sole_object(sentence, head, noun):
                return
        elif noun is not _objects(sentence, head)[-1] or (label, noun.upos) == ("mark", "ADP"):
            return  # the `mid` of `in mid-May`, or the `of` of `because of`
        for node in sentence.children(head):
            if node is not noun and node.rel != "fixed":
                node.head, node.via = noun, head.key
        noun.head, noun.deprel = head.head, _relation_of_phrase(head, is_clause)
        head.head, head.label, head.deprel = noun, head.deprel, label


def _objects(sentence: Sentence, preposition: Node) -> list[Node]:
    return [node for node in sentence.children(preposition) if node.deprel in _OBJECTS]


def _is_sole_object(sentence: Sentence, preposition: Node, noun: Node) -> bool:
    after = sentence.after(preposition)
    return bool(after and after.head is noun and after.label) and not _objects(
        sentence, preposition
    )


def _relation_of_phrase(preposition: Node, is_clause: bool) -> str:
    if preposition.deprel not in _OBLIQUES:
        return preposition.deprel
    is_of_noun = preposition.head is not None and preposition.head.upos in _NOMINAL
    if is_clause:
        return "acl" if is_of_noun else "advcl"
    return AGENT if preposition.deprel == "agent" else "nmod" if is_of_noun else "obl"


def _heads_phrase(node: Node) -> bool:
    if node.deprel == "case":
        return bool(node.label) or node.upos == "ADP"
    return node.deprel == "mark" and bool(node.label)


def _raise_preposition(sentence: Sentence, preposition: Node, noun: Node) -> None:
    label = noun.deprel
    if label in ("obl", "nmod", "acl", "advcl", AGENT, *_OBJECTS):
        is_as_it_was = preposition.label and (label != AGENT or preposition.label == "agent")
        label = preposition.label if is_as_it_was else "agent" if label == AGENT else "prep"
    for node in sentence.children(noun):
        if node.via == preposition.key:
            node.head = preposition
    own = "pcomp" if preposition.deprel == "mark" else "pobj"
    preposition.head, preposition.deprel = noun.head, label
    noun.head, noun.deprel = preposition, own
    preposition.via, noun.via = noun.via, NOWHERE


def _raise_copula(sentence: Sentence, copula: Node) -> None:
    predicate = copula.head
    assert predicate is not None
    others = [node for node in sentence.children(predicate) if node is not copula]
    is_clause = predicate.upos in ("VERB", "AUX") or any(node.deprel == "cop" for node in others)
    is_clause = is_clause and sentence.precedes(copula, predicate)
    for node in sentence.children(copula):
        node.via = copula.key
    for node in others:
        if is_clause:
            is_outer = node.deprel.endswith(":outer") or node is sentence.nodes[-1]
            moves = sentence.precedes(node, copula) or (is_outer and node.rel != "obj")
            moves = moves and (node is not sentence.nodes[-1] or node.rel == "punct")
        else:
            moves = _belongs_to_copula(sentence, node, copula, predicate)
        if moves:
            node.head = copula
    copula.head, copula.deprel, copula.label = predicate.head, predicate.deprel, predicate.label
    predicate.head, predicate.label = copula, "cop"
    if is_clause:
        predicate.deprel = "ccomp"
    elif any(node.upos != "PART" for node in sentence.children(predicate, "case")):
        predicate.deprel = "obl"
    else:
        predicate.deprel = "advmod" if predicate.upos in ("ADV", "ADP") else PREDICATE


def _belongs_to_copula(sentence: Sentence, node: Node, copula: Node, predicate: Node) -> bool:
    if node.rel in _OF_CLAUSE or node.rel in _OF_PHRASE:
        return node.rel in _OF_CLAUSE
    if node.rel == "conj":
        has_verb = any(
            n.rel in ("aux", "nsubj") or n.deprel == "cop" for n in sentence.children(node)
        )
        return node.upos in ("VERB", "AUX") or has_verb
    if node.rel == "advmod":
        is_degree = predicate.upos not in ("NOUN", "PROPN", "PRON") and node.upos != "PART"
        return not (is_degree and sentence.after(node) is predicate)
    is_beyond = sentence.precedes(node, copula) == sentence.precedes(copula, predicate)
    return is_beyond or (node.rel == "obl" and predicate.upos != "ADJ")


def _is_ud_predicate(sentence: Sentence, node: Node) -> bool:
    if not node.head or not (node.label == "cop" or node.deprel == PREDICATE and not node.label):
        return False
    is_copula = node.head.name == "be" or (node.label == "cop" and node.head.upos == "AUX")
    first = next(n for n in sentence.children(node.head) if n.label == "cop" or n is node)
    return is_copula and first is node


def _lower_copula(sentence: Sentence, predicate: Node) -> None:
    copula = predicate.head
    assert copula is not None
    for node in sentence.children(copula):
        node.head = copula if node.via == copula.key else predicate
    predicate.head, predicate.deprel, predicate.label = copula.head, copula.deprel, copula.label
    copula.head, copula.deprel, copula.label = predicate, "cop", ""


def _spacy_label(sentence: Sentence, node: Node) -> str:
    deprel, head = node.deprel, node.head
    if (deprel, node.label) in (("nsubj", "attr"), (PREDICATE, "xcomp")):
        return node.label
    if deprel == PREDICATE and head and head.name != "be":
        has_object = sentence.child(head, "obj") or any(
            n.is_passive for n in sentence.children(head)
        )
        if has_object:
            return "oprd"
    if deprel == PREDICATE and node.upos == "ADJ":
        return "acomp"
    if deprel == "obl" and node.upos == "ADP":
        return "prep"
    if not node.origin and deprel in ("advmod", "mark"):
        is_negation = node.feats.get("Polarity") == "Neg" and not node.open
        return "neg" if is_negation else "aux" if node.xpos == "TO" else deprel
    return SPACY_NAMES.get(deprel, deprel)
