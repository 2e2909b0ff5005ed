"""Find the verbs, predicates and conjuncts that a parser has taken for part of a noun phrase."""

from ....lang.en.words import word_set
from ...graph.punctuation import is_comma, is_final, is_mark, phrase
from ...graph.relations import (
    POSSESSOR,
    PREDETERMINER,
    PREDICATE,
)
from ...graph.sentence import Node, Sentence
from .referents import number_of
from .verbs import is_modal, is_verb, set_finite, set_nonfinite, verb_tag
from .view import ClauseView

_SINGULAR_DETERMINERS = word_set("a this that each every another")
# Words that, after a noun, are far more often its verb than the head of a compound.
_MOSTLY_VERBS = word_set(
    "bark bite blow boil break burn chase cry dance drop fall flash flow fly glow grow howl jump "
    "kick laugh leak love melt need open reach ring rise roar run scream shake shine shout sing "
    "sink sleep smile start stop swim talk wait walk want win work"
)
_BEFORE_NOUN = ("det", PREDETERMINER, POSSESSOR, "amod", "compound", "nummod")


def find_missed_verbs(sentence: Sentence) -> None:
    _after_operator(sentence, sentence.root)
    _in_statement(sentence, sentence.root)
    for node in sentence.nodes:
        if node.rel == "advcl" and node.upos == "NOUN":
            _after_conjunction(sentence, node)


def find_coordinated_verb(sentence: Sentence, noun: Node, verb: Node) -> None:
    """`dances`, in `she sings and dances`, is a verb."""
    before, tag = sentence.before(noun), verb_tag(verb)
    is_bare = before and (before.rel == "cc" or is_comma(before))
    fits = tag == "VBZ" if number_of(noun) == "Plur" else tag in ("VB", "VBP")
    has_complement = sentence.child(verb, "obj", "obl", PREDICATE)
    if is_bare and fits and not has_complement:
        noun.upos, noun.feats, noun.xpos = "VERB", verb.feats, tag


def find_list(sentence: Sentence, noun: Node) -> None:
    """In `the dog, the cat and the bird are`, `the cat` is a conjunct and no apposition."""
    if noun.head and number_of(noun.head) != "Plur" and sentence.conjuncts(noun):
        words = phrase(sentence, noun)
        after = sentence.after(words[-1])
        if is_comma(sentence.before(words[0])) and after and not is_mark(after):
            noun.deprel = "conj"


def find_missed_predicate(clause: ClauseView) -> None:
    """In `Was the car stolen?`, a parser takes `the car stolen` for the subject."""
    sentence, be, subject = clause.sentence, clause.head, clause.subject
    if be.name != "be" or not subject or subject.rel != "nsubj" or not clause.is_inverted:
        return
    fronted = clause.fronted_wh
    if fronted and fronted.name != "why":
        return
    others = (subject, fronted, clause.negation, *clause.deps("punct", "aux", "cc", "advcl"))
    late = sentence.children(subject, "acl", "amod", "appos")
    if not late or sentence.precedes(late[-1], subject) or {*clause.deps()} - {*others}:
        return
    predicate = late[-1]
    if predicate.upos == "ADJ":
        predicate.head, predicate.deprel = be, PREDICATE
    elif predicate.rel == "appos":
        if not is_comma(sentence.before(phrase(sentence, predicate)[0])):
            predicate.head, predicate.deprel = be, PREDICATE
    elif verb_tag(predicate) in ("VBN", "VBG"):
        _take_over(sentence, predicate, be)
        if verb_tag(predicate) == "VBN":
            be.deprel, subject.deprel = "aux:pass", "nsubj:pass"


def _after_operator(sentence: Sentence, root: Node) -> None:
    """`do` and the modals have a verb: `Did the price drop?`, `Does the shop close?`."""
    clause = ClauseView(sentence, root)
    verbs, subject = clause.verbs, clause.subject
    if len(verbs) != 1 or not (verbs[0].name == "do" or is_modal(verbs[0])):
        return
    if verbs[0] is root:
        is_bare = clause.is_inverted and clause.deps() == clause.deps("nsubj", "punct", "advmod")
        if not (is_bare and subject and subject.name in _MOSTLY_VERBS):
            return
        if not _compound_before(sentence, subject):
            return
        _take_over(sentence, subject, root)
        root, subject = subject, None
    elif root.upos not in ("NOUN", "ADJ") or root.text.lower() != root.name:
        return
    if not subject and (noun := _compound_before(sentence, root)):
        _make_subject(sentence, noun, root)
    root.upos = "VERB"
    root.feats = {}
    set_nonfinite(root, "VB")


def _in_statement(sentence: Sentence, root: Node) -> None:
    """`A bird sings.` and `The dog chases cats.` are no compounds."""
    if root.upos != "NOUN" or any(map(is_verb, sentence.nodes)) or not is_final(sentence.nodes[-1]):
        return
    row = [root]
    while noun := _compound_before(sentence, row[0]):
        row.insert(0, noun)
    articles = {node.text.lower() for node in sentence.children(root, "det")}
    for subject, verb in reversed(list(zip(row, row[1:]))):
        has_ending = number_of(verb) == "Plur"
        is_plural = number_of(subject) == "Plur" or subject.text.endswith("s")
        is_no_compound = has_ending and verb is root and articles & _SINGULAR_DETERMINERS
        if verb.upos != "NOUN" or has_ending == is_plural:
            continue
        if is_no_compound or verb.name in _MOSTLY_VERBS:
            if verb is not root:
                for node in sentence.children(root):
                    if node.rel == "punct" or sentence.precedes(node, verb):
                        node.head = verb
                verb.head, verb.deprel = None, "root"
                root.head, root.deprel = verb, "obj"
            if subject.upos == "PROPN" and is_plural and number_of(subject) != "Plur":
                subject.lemma, subject.upos = subject.name.removesuffix("s"), "NOUN"  # `Dogs bark`
                subject.update(Number="Plur")
            _make_subject(sentence, subject, verb)
            verb.upos = "VERB"
            set_finite(verb, "Pres", "3", "Sing" if has_ending else "Plur")
            return


def _after_conjunction(sentence: Sentence, noun: Node) -> None:
    """After `when` or `if`, `the bell rings` is a clause and no compound."""
    subject = _compound_before(sentence, noun)
    if not subject or number_of(noun) != "Plur" or sentence.child(noun, "nsubj"):
        return
    first = next(iter(sentence.children(noun)), subject)
    if first.name in ("when", "whenever") or first.rel == "mark":
        _make_subject(sentence, subject, noun)
        noun.upos = "VERB"
        set_finite(noun, "Pres", "3", "Sing")


def _compound_before(sentence: Sentence, noun: Node) -> Node | None:
    before = sentence.before(noun)
    is_part = before and before.rel == "compound" and before.head in (noun, noun.head)
    return before if is_part else None


def _make_subject(sentence: Sentence, subject: Node, verb: Node) -> None:
    for node in sentence.children(verb, *_BEFORE_NOUN):
        if sentence.precedes(node, subject):
            node.head = subject
    subject.head, subject.deprel = verb, "nsubj"


def _take_over(sentence: Sentence, verb: Node, root: Node) -> None:
    """Make `verb` the root, and the old one its auxiliary."""
    for node in (root, *sentence.children(root)):
        node.head = verb
    verb.head, verb.deprel, root.deprel = None, "root", "aux"
