"""Give a coordinated verb a subject of its own, where it can no longer share one."""

from ...graph.sentence import NOWHERE, Node
from .clause import Clause
from .pronouns import NOMINATIVE, is_personal, set_personal
from .referents import referent
from .verbs import FINITE, verb_tag


def repeat_subject(main: Clause, other: Clause) -> None:
    """Use a pronoun if it is clear which, and else the subject up to its noun."""
    sentence, subject = main.sentence, main.subject
    assert subject is not None
    who, copy = referent(sentence, subject), subject.duplicate()
    words = [copy]
    is_clear = who.number == "Plur" or who.gender in ("Masc", "Fem") or is_personal(subject)
    if is_clear and subject.name != "there":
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
    shared = _shared_auxiliaries(main, other)
    sentence.put_before(other.before_adverbs(other.verbs[0]), *words, *shared)
    is_passive = any("pass" in verb.deprel for verb in other.verbs)
    copy.head, copy.deprel = other.head, sentence.scheme.nsubj_pass if is_passive else "nsubj"


def drop_repeated_subject(main: Clause) -> None:
    """Take the copies out again, once the verbs can share their subject as they did."""
    sentence, subject = main.sentence, main.subject
    shared = [node for node in (main.negation, *main.verbs) if node]
    for other in list(main.coordinated()):
        copy = other.subject
        if not subject or not copy or copy.repeats not in (subject.key, NOWHERE):
            continue
        is_pronoun = is_personal(copy) and referent(sentence, copy) == referent(sentence, subject)
        is_plural = copy.name == "they" and referent(sentence, subject).number == "Plur"
        if copy.repeats == subject.key or copy.name == subject.name or is_pronoun or is_plural:
            copies = [
                node
                for node in other.deps("aux", "advmod")
                if any(node.repeats in (n.key, NOWHERE) and node.name == n.name for n in shared)
            ]
            sentence.delete([*sentence.subtree(copy), *copies])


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
