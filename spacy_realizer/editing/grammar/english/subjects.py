"""Give a coordinated verb a subject of its own, where it can no longer share one."""

from ...graph.relations import POSSESSOR
from ...graph.sentence import Node, duplicate
from .pronouns import NOMINATIVE, is_personal, set_personal
from .referents import referent
from .verbs import FINITE, verb_tag
from .view import ClauseView


def repeat_subject(main: ClauseView, other: ClauseView) -> None:
    """Use a pronoun if it is clear which, and else the subject up to its noun."""
    sentence, subject = main.sentence, main.subject
    assert subject is not None
    who = referent(sentence, subject)
    is_clear = who.number == "Plur" or who.gender in ("Masc", "Fem") or is_personal(subject)
    if is_clear and subject.name != "there":
        copy = Node("", "PRON", "nsubj", placed=subject.placed)
        set_personal(copy, who, NOMINATIVE)
        words = [copy]
    else:
        parts = sentence.children(subject, "det", "compound", "flat", POSSESSOR)
        members = {subject, *(node for part in parts for node in sentence.subtree(part))}
        originals = [node for node in sentence.nodes if node in members]
        words = duplicate(originals)
        copy = words[originals.index(subject)]
        for node in words:
            if node.name == "a":
                node.lemma, node.feats = "the", {"Definite": "Def", "PronType": "Art"}
    shared = _shared_auxiliaries(main, other)
    sentence.put_before(other.before_adverbs(other.verbs[0]), *words, *shared)
    is_passive = any(verb.is_passive for verb in other.verbs)
    copy.head, copy.deprel = other.head, "nsubj:pass" if is_passive else "nsubj"


def _shared_auxiliaries(main: ClauseView, other: ClauseView) -> list[Node]:
    """Copies of those that both verbs are under: `will`, in `will come and stay`."""
    tag = verb_tag(other.verbs[0])
    tags = [verb_tag(verb) for verb in main.verbs]
    if tag in FINITE or tag not in tags[1:]:
        return []
    shared = main.verbs[: tags.index(tag, 1)]
    if negation := main.negation:
        shared.insert(1, negation)
    copies = duplicate(shared)
    for node in copies:
        node.head = other.head
    return copies
