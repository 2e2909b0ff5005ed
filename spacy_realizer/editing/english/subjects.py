"""Give a coordinated verb a subject of its own, where it can no longer share one."""

from ..sentence import Node
from .clause import Clause
from .pronouns import NOMINATIVE, is_personal, set_personal
from .referents import referent
from .verbs import FINITE, verb_tag


def repeat_subject(main: Clause, other: Clause) -> None:
    """Use a pronoun if it is clear which, and else the subject's head with its determiners."""
    sentence, subject = main.sentence, main.subject
    assert subject is not None
    who, copy = referent(sentence, subject), subject.duplicate()
    words = [copy]
    if subject.name != "there" and (who.number == "Plur" or who.gender or is_personal(subject)):
        copy.literal = False
        set_personal(copy, who, NOMINATIVE)
    else:
        parts = sentence.children(subject, "det", "compound", "flat", "poss")
        copies = {n: n.duplicate() for part in parts for n in sentence.subtree(part)}
        copies[subject] = copy
        for node, twin in copies.items():
            twin.head = copies.get(node.head) if node.head else None
            if twin.name == "a":
                twin.lemma, twin.feats = "the", {"Definite": "Def", "PronType": "Art"}
        words = [copies[node] for node in sentence.nodes if node in copies]
    copy.head = other.head
    copy.deprel = "nsubj"
    shared = _shared_auxiliaries(main, other)
    sentence.put_before(other.before_adverbs(other.verbs[0]), *words, *shared)
    if any("pass" in verb.deprel for verb in other.verbs):
        copy.deprel = sentence.scheme.nsubj_pass


def _shared_auxiliaries(main: Clause, other: Clause) -> list[Node]:
    """Copies of those that both verbs are under: `will`, in `will come and stay`."""
    tag = verb_tag(other.verbs[0])
    tags = [verb_tag(verb) for verb in main.verbs]
    if tag in FINITE or tag not in tags[1:]:
        return []
    shared = main.verbs[: tags.index(tag, 1)]
    if negation := main.negation:
        shared.insert(1, negation)
    copies = [node.duplicate() for node in shared]
    for node in copies:
        node.head = other.head
    return copies
