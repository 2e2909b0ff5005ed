"""Passive and active."""

from ....errors import EditError
from ....lang.en.words import MID_ADVERBS, PARTICLES, word_set
from ...graph.punctuation import drop_stray_separators, ends_in_aside, is_comma, is_mark, phrase
from ...graph.sentence import Node, Sentence
from .clause import Clause
from .inversion import drop_idle_do, invert, uninvert
from .pronouns import ACCUSATIVE, NOMINATIVE, is_personal, set_case
from .referents import object_of, referent
from .subjects import drop_repeated_subject, repeat_subject
from .verbs import FINITE, is_modal, is_verb, set_finite, set_nonfinite, verb_tag

_WITHOUT_PASSIVE = word_set(
    "be become comprise cost equal fit get have lack last let resemble suit"
)
# Verbs whose infinitive has `to` only in the passive: `made him go`, `was made to go`.
_WITH_BARE_INFINITIVE = word_set("make see hear")
_WITH_SMALL_CLAUSE = _WITH_BARE_INFINITIVE | word_set(
    "allow believe cause consider declare enable expect find help keep leave permit require"
)
# What completes the verb stays next to it, ahead of the agent: `was given to me by her`.
_COMPLETING_PREPOSITIONS = word_set("to into onto as from")
_PLACING_VERBS = word_set("put place lay set hang leave keep")
_TIMES = word_set(
    "monday tuesday wednesday thursday friday saturday sunday noon midnight tomorrow tonight then "
    "now end time % percent far"
)
_MEANS = word_set("accident air bus car chance email fax hand mail mistake phone plane post train")
_NEGATIVE = {"any": "no", "anybody": "nobody", "anyone": "nobody", "anything": "nothing"}


def is_passive(clause: Clause) -> bool:
    verbs = clause.verbs
    if len(verbs) < 2 or verbs[-2].name not in ("be", "get") or verbs[-1] is not clause.head:
        return False
    return "pass" in verbs[-2].deprel or verb_tag(verbs[-1]) == "VBN"


def passive(clause: Clause) -> None:
    clause.require_verb("make a passive")
    if is_passive(clause) or (_agent(clause) and not clause.dep("obj")):
        return
    sentence, scheme = clause.sentence, clause.sentence.scheme
    _raise_object(clause)
    subject, obj, sharing = _arguments(clause)
    was_inverted, fronted = clause.is_inverted, clause.fronted_wh
    is_question = was_inverted or (fronted is subject and clause.head.head is None)
    if was_inverted and clause.operator:
        uninvert(clause)
    _part_from(clause, [c for c in clause.sharing_subject() if c.head not in sharing])
    _absorb_negation(clause, obj)
    for verb in sharing:
        set_nonfinite(verb, "VBN")
    floating = sentence.after(subject)
    _add_be(clause)
    if floating and floating.name in ("all", "both") and is_personal(subject):
        floating.head = subject  # `by us all`
        sentence.put_after(subject, floating)

    old_subject, new_subject = clause.subject_phrase(), phrase(sentence, obj)
    if fronted is not obj:
        (sentence.put_after if fronted is subject else sentence.put_before)(
            old_subject[-1 if fronted is subject else 0], *new_subject
        )
    obj.head, obj.deprel = clause.head, scheme.nsubj_pass
    by = Node("by", "ADP", "case", subject, xpos="IN")
    subject.deprel = scheme.agent
    if scheme.function_words_head:
        by.head, by.deprel, subject.head, subject.deprel = clause.head, "agent", by, "pobj"
    end = _before_agent(Clause(sentence, max([clause.head, *sharing], key=sentence.index)))
    sentence.put_after(end, by, *([] if fronted is subject else old_subject))
    _mark_infinitive(clause)
    _settle(clause, obj, new_subject, subject)
    drop_repeated_subject(clause)
    if is_question and fronted is not obj:
        invert(clause)


def active(clause: Clause) -> None:
    clause.require_verb("make an active")
    if not is_passive(clause):
        return
    sentence, verb = clause.sentence, clause.head
    sharing = [c.head for c in clause.sharing_subject() if _shares_be(c)]
    last = max([verb, *sharing], key=sentence.index)
    agent = _agent(clause) or _agent(Clause(sentence, last))
    subject = clause.subject
    if agent is None:
        raise EditError(f"Cannot make an active: no phrase with 'by' says who '{verb.text}' it.")
    if subject is None or subject.rel != "nsubj":
        raise EditError(f"Cannot make an active: '{verb.text}' has no subject to be its object.")
    by = (
        agent.head
        if agent.rel == "pobj"
        else next(n for n in sentence.children(agent, "case") if n.name == "by")
    )
    assert by is not None
    if sentence.precedes(agent, last):
        sharing, last = [], verb  # `was seen by her and arrested` has two agents
    is_fronted, fronted = sentence.precedes(agent, verb), clause.fronted_wh
    is_question = clause.is_inverted or (fronted is subject and verb.head is None)
    if clause.is_inverted:
        uninvert(clause)
    _part_from(clause, [c for c in clause.sharing_subject() if c.head not in sharing])
    _absorb_negation(clause, agent)

    old_subject = clause.subject_phrase()
    if agent.head is by:
        agent.head = verb
    sentence.delete([by])
    new_subject = phrase(sentence, agent)
    if ends_in_aside(sentence, new_subject):
        _drop_closing_comma(sentence, new_subject)
    if fronted is subject:
        sentence.put_after(old_subject[-1], *new_subject)
    elif not (is_fronted and fronted):
        sentence.put_before(old_subject[0], *new_subject)
    agent.head, agent.deprel = verb, "nsubj"
    end = _attach_object(Clause(sentence, last), subject)
    if fronted is not subject:
        sentence.put_after(end, *old_subject)
    _remove_be(clause)
    _unmark_infinitive(clause)
    _settle(clause, agent, new_subject, subject)
    tag = verb_tag(clause.verbs[-1])
    for node in sharing:
        node.feats, node.xpos = verb.feats, tag
    drop_repeated_subject(clause)
    if is_question and not (is_fronted and fronted):
        invert(clause)


def _drop_closing_comma(sentence: Sentence, words: list[Node]) -> None:
    """It stays if it also opens another clause: `by Ann, my friend, and we left`."""
    comma = sentence.after(words[-1])
    after = sentence.after(comma) if comma and is_comma(comma) else None
    if comma and after and after.upos not in ("CCONJ", "SCONJ", "PRON", "VERB"):
        sentence.delete([comma])


def _raise_object(clause: Clause) -> None:
    """In spaCy's scheme, the `him` of `made him leave` is the subject of a clause and no object."""
    sentence, complement = clause.sentence, clause.dep("ccomp")
    if complement and clause.head.name in _WITH_SMALL_CLAUSE and not clause.dep("obj"):
        small = Clause(sentence, complement)
        if (subject := small.subject) and not small.finite and not small.dep("mark"):
            subject.head, subject.deprel = clause.head, sentence.scheme.obj
            complement.deprel = "xcomp" if small.verbs else "oprd"


def _arguments(clause: Clause) -> tuple[Node, Node, list[Node]]:
    """The subject, the object, and the coordinated verbs that share both: `washed and dried it`."""
    sentence, verb, subject = clause.sentence, clause.verbs[-1], clause.subject
    refusal = f"Cannot make a passive: '{verb.text}'"
    run = [clause.head]
    for other in clause.sharing_subject():
        between = sentence.nodes[sentence.index(run[-1]) + 1 : sentence.index(other.head)]
        if len(other.verbs) > 1 or not all(n.rel in ("cc", "punct") for n in between):
            break
        run.append(other.head)
    objects = [n for head in run for n in sentence.children(head, "iobj", "obj") if n.upos != "ADP"]
    if verb is not clause.head or not objects:
        raise EditError(f"{refusal} has no object.")
    if verb.name in _WITHOUT_PASSIVE:
        raise EditError(f"{refusal} has none in English.")
    if clause.is_imperative:
        raise EditError(f"{refusal} is an imperative.")
    if subject is None or subject.rel == "expl":
        raise EditError(f"{refusal} has no subject to be its agent.")
    is_reciprocal = [n.name for n in phrase(sentence, objects[0])] in (
        ["each", "other"],
        ["one", "another"],
    )
    if "Reflex" in objects[0].feats or is_reciprocal:
        raise EditError(f"{refusal} has an object that refers back to its subject.")
    return subject, objects[0], run[1:]


def _agent(clause: Clause) -> Node | None:
    """`by Friday` and `by car` are no agents, though only some parsers can tell."""
    sentence = clause.sentence
    for node in clause.deps("agent"):
        is_by = node.name == "by" or any(n.name == "by" for n in sentence.children(node, "case"))
        noun = sentence.child(node, "pobj") if node.name == "by" else node
        if is_by and noun and not _is_circumstance(sentence, noun):
            return noun
    noun = object_of(sentence, clause.head, "by") if is_passive(clause) else None
    return noun if noun and noun.upos != "NUM" and not _is_circumstance(sentence, noun) else None


def _is_circumstance(sentence: Sentence, noun: Node) -> bool:
    if noun.origin and noun.origin.label in ("DATE", "TIME", "PERCENT", "MONEY"):
        return True
    is_bare = not sentence.child(noun, "det", "poss", "compound")
    return noun.name in _TIMES or (noun.name in _MEANS and is_bare)


def _shares_be(other: Clause) -> bool:
    return other.verbs == [other.head] and verb_tag(other.head) == "VBN" and not other.dep("obj")


def _part_from(clause: Clause, others: list[Clause]) -> None:
    """The clause gets another subject, so the first coordinated verb needs the old one."""
    if others:
        repeat_subject(clause, others[0])


def _absorb_negation(clause: Clause, obj: Node) -> None:
    """`did not see anything` has the passive `nothing was seen`."""
    word, negation = clause.sentence.child(obj, "det") or obj, clause.negation
    if negation and word.name in _NEGATIVE:
        word.lemma = _NEGATIVE[word.name]
        clause.sentence.delete([negation])
        drop_idle_do(clause)


def _add_be(clause: Clause) -> None:
    sentence, verbs = clause.sentence, clause.verbs
    verb, label = verbs[-1], sentence.scheme.aux_pass
    if len(verbs) == 2 and verbs[0].name == "do":
        verbs[0].lemma, verbs[0].deprel = "be", label
    else:
        be = clause.new_auxiliary("be", label)
        be.feats = {name: value for name, value in verb.feats.items() if name != "Typo"}
        be.xpos = verb_tag(verb)
        stop = MID_ADVERBS if len(verbs) > 1 else frozenset()
        sentence.put_before(clause.before_adverbs(verb, stop), be)
    set_nonfinite(verb, "VBN")
    if not sentence.scheme.function_words_head:
        verb.update(Voice="Pass")


def _remove_be(clause: Clause) -> None:
    *others, be, verb = clause.verbs
    if not others and clause.negation and clause.finite:
        be.lemma, be.deprel = "do", "aux"
        set_nonfinite(verb, "VB")
    else:
        verb.feats, verb.xpos = be.feats, verb_tag(be)
        clause.sentence.delete([be])


def _before_agent(clause: Clause) -> Node:
    """The last word of the verb and what completes it."""
    sentence, end = clause.sentence, clause.head
    while after := sentence.after(end):
        part = next((n for n in (after, *after.ancestors()) if n.head is clause.head), None)
        if part is None or is_mark(after):
            break
        is_predicate = part.rel in ("oprd", "xcomp", "acomp") and not Clause(sentence, part).verbs
        is_predicate = is_predicate or (
            part.rel == "xcomp" and clause.head.name in _WITH_BARE_INFINITIVE
        )
        is_completing = after.upos == "ADP" and (
            after.name in _COMPLETING_PREPOSITIONS or clause.head.name in _PLACING_VERBS
        )
        if not (
            _is_particle(clause, part)
            or part.rel in ("obj", "iobj")
            or is_predicate
            or is_completing
        ):
            break
        words = phrase(sentence, part)
        if part.rel != "prt" and any(Clause(sentence, n).finite for n in words if is_verb(n)):
            break  # the agent would seem to belong to the clause inside
        if not sentence.precedes(end, words[-1]):
            break
        end = words[-1]
    return end


def _is_particle(clause: Clause, node: Node) -> bool:
    is_adverb = node.rel == "advmod" and node.name in PARTICLES
    return node.head is clause.head and (node.rel == "prt" or is_adverb)


def _attach_object(clause: Clause, obj: Node) -> Node:
    """Make `obj` the object, if need be of a stranded preposition. Returns the word before it."""
    sentence, scheme, verb = clause.sentence, clause.sentence.scheme, clause.head
    after = sentence.after(verb)
    obj.head, obj.deprel = verb, scheme.iobj if clause.dep("obj") else scheme.obj
    if after and _is_particle(clause, after):
        is_light = (obj.upos == "PRON" and not sentence.children(obj)) or after.name == "back"
        return verb if is_light or phrase(sentence, obj)[0].follows(verb) else after
    if after and after.head is verb and after.upos == "ADP" and not sentence.children(after):
        if scheme.function_words_head:
            obj.head, obj.deprel = after, "pobj"
        else:
            obj.deprel, after.head, after.deprel = "obl", obj, "case"
        return after
    return verb


def _mark_infinitive(clause: Clause) -> None:
    complement = clause.dep("xcomp")
    other = Clause(clause.sentence, complement) if complement else None
    if other and other.verbs and verb_tag(other.verbs[0]) == "VB" and not other.infinitive_marker:
        marker = other.new_word("to", "PART", clause.sentence.scheme.infinitive_marker, "TO")
        clause.sentence.put_before(other.verbs[0], marker)


def _unmark_infinitive(clause: Clause) -> None:
    complement = clause.dep("xcomp") if clause.head.name in _WITH_BARE_INFINITIVE else None
    if complement and (marker := Clause(clause.sentence, complement).infinitive_marker):
        clause.sentence.delete([marker])


def _settle(clause: Clause, subject: Node, words: list[Node], demoted: Node) -> None:
    """Mend case, agreement and commas around a clause's new subject."""
    sentence, first = clause.sentence, clause.verbs[0]
    is_finite = verb_tag(first) in FINITE
    for head, column in ((subject, NOMINATIVE if is_finite else ACCUSATIVE), (demoted, ACCUSATIVE)):
        for node in (head, *sentence.conjuncts(head)):
            set_case(node, column)
    if is_finite and not is_modal(first):
        person, number, _ = referent(sentence, clause.controller or subject)
        set_finite(first, first.feats.get("Tense", "Pres"), person, number or "Sing")
    if ends_in_aside(sentence, words):
        sentence.put_after(words[-1], Node(",", "PUNCT", "punct", subject, xpos=","))
    clause.fix_order()
    demoted.placed = True
    drop_stray_separators(sentence)
