"""Give a sentence the shape that the rules expect, and mend what parsers often get wrong in it.

The forms of clitics and determiners say more than their tags do.
"""

import re

from ....lang.facts import facts_of
from ....lang.romance import Table, table_of
from ...graph.relations import PREDICATE, RELATIVE
from ...graph.retyping import settle
from ...graph.sentence import Node, Sentence
from ...graph.shapes import to_common_shape
from .. import fusions
from ..concord import (
    is_participle,
    is_verb,
    phrase_features,
    subject_of,
    word_of,
)
from .determiners import row_of, shown_features
from .endings import read_ending
from .finding import find_verbs
from .tokens import find_enclitics
from .view import VerbPhrase, finite_clauses

_PARTITIVES = ("du", "des", "de", "d'")


def repair(sentence: Sentence, lang: str) -> None:
    table = table_of(lang)
    find_enclitics(sentence, table)
    if sentence.source.is_parsed:
        find_verbs(sentence, table)
        _find_participles(sentence, table)
        for node in sentence.nodes:
            _read_word_class(sentence, node)
    _name_auxiliaries(sentence, table)
    to_common_shape(sentence)
    for node in sentence.nodes:
        _read_nominal(sentence, node, lang)
    for clause in finite_clauses(sentence, table):
        if not clause.finite:  # it was a clitic of the clause above
            continue
        _read_clitics(clause)
        if sentence.source.is_parsed:
            _find_asked_subject(clause)
            _find_subject(clause)
            _find_predicate(clause)
            _tell_going(clause)
            _find_partitive(clause, lang)
        read_ending(clause)
    for node in sentence.nodes:
        if node.origin and not (node.is_unchanged and node.upos == node.origin.word.upos):
            settle(node)


def _read_word_class(sentence: Sentence, node: Node) -> None:
    """`agua` is no name, nor is the `voisin` of `du voisin` an adjective."""
    is_lower, left = node.text.islower(), sentence.before(node)
    if is_verb(node) or (is_lower and node.upos != "PROPN"):
        node.lemma = node.name
    has_article = left and left.head is node and left.rel in ("det", "case")
    is_argument = node.rel in ("nsubj", "obj", "obl", "nmod") and not sentence.child(node, "cop")
    if is_lower and has_article and (node.upos == "PROPN" or (node.upos == "ADJ" and is_argument)):
        is_article = left and (left.rel == "det" or fusions.fused_words(left, sentence.source.lang))
        if is_article:
            node.upos, node.lemma = "NOUN", node.name
    table = table_of(sentence.source.lang)
    if node.upos == "ADJ":
        node.lemma = {v: k for k, v in table.shortened.items() if k[-1] != "i"}.get(
            node.name, node.lemma
        )
    if node.name == "stare" and is_participle(node):
        after = sentence.after(node)  # `stato` is that of `essere` too
        node.lemma = node.lemma if after and word_of(after) in ("bene", "male", "per") else table.be
    if not node.is_unchanged:
        settle(node)


def _find_participles(sentence: Sentence, table: Table) -> None:
    """`vues` after `a`, and `partie` after `est`, are no nouns."""
    for helper in sentence.nodes:
        head = helper.head
        if not head or helper.rel not in ("aux", "cop") or is_verb(head):
            continue
        lemmas = [re.sub(f"({old})$", new, word_of(head)) for old, new in table.participles.items()]
        lemma = next((own for own in lemmas if own in table.with_be | table.with_either), None)
        is_last = sentence.children(head, "aux", "cop")[-1] is helper
        has_participle = helper.name in table.have or (helper.name == table.be and lemma)
        if is_last and has_participle and not sentence.child(head, "det", "case"):
            feats = {k: v for k, v in head.feats.items() if k in ("Gender", "Number")}
            head.lemma, head.upos = lemma or word_of(head), "VERB"
            head.feats = {**feats, "Tense": "Past", "VerbForm": "Part"}
            settle(head)


def _name_auxiliaries(sentence: Sentence, table: Table) -> None:
    """`est` makes a past of `arrivé` and a passive of `mangé`, whatever a parser has called it."""
    for head in sentence.nodes:
        helpers = [n for n in sentence.children(head, "aux", "cop") if is_verb(n)]
        for helper in helpers:
            helper.upos = "AUX"
        if not (helpers and is_verb(head) and is_participle(head)):
            continue
        last, clause = helpers[-1], VerbPhrase(sentence, head, table)
        if last.name in table.have or not sentence.precedes(last, head):
            last.deprel = table.auxiliary_relation if last.is_passive else last.deprel
            continue
        is_listed = sentence.source.is_parsed and not table.drops_subjects  # French has few
        is_own = last.deprel == table.auxiliary_relation and not is_listed
        has_agent = any(n.deprel == "obl:agent" for n in sentence.children(head))
        is_passive = has_agent or (last.is_passive and not sentence.source.is_parsed)
        is_past = head.name in table.with_be or (head.name in table.with_either and not is_passive)
        before = sentence.before(helpers[0])
        is_reflexive = before and word_of(before) in ("se", "s'", "si") or clause.is_reflexive
        is_past = is_past or (len(helpers) == 1 and (is_own or is_reflexive))
        if last.name == table.be and table.with_be and is_past:
            last.deprel = table.auxiliary_relation
        elif last.rel == "cop" or table.with_be:
            last.deprel = "aux:pass"


def _read_nominal(sentence: Sentence, node: Node, lang: str) -> None:
    """A noun has the gender and number of its determiner, and its adjectives have those too."""
    table, word, head = table_of(lang), word_of(node), node.head
    if word in table.relatives and node.upos == "PRON" and "Int" not in node.feats.values():
        if any(n.rel in ("acl", RELATIVE) for n in node.ancestors()):
            node.update(PronType="Rel")
        return
    if (
        word in table.negatives
        and node.upos == "NOUN"
        and not sentence.child(node, "det", "nummod")
    ):
        node.upos, node.feats = "PRON", {"Gender": "Masc", "Number": "Sing"}  # `personne`
    if node.rel == PREDICATE and "Poss" in node.feats and not sentence.child(node, "det"):
        node.upos = "ADJ"  # `es mío`
    if node.upos == "PROPN" and not sentence.child(node, "det", "case"):
        is_guessed = sentence.source.is_parsed or "Gender" not in node.feats
        if is_guessed and table.feminine_names.search(node.text):
            node.update(Gender="Fem")
    after = sentence.after(node)
    if not (head and after and sentence.source.is_parsed and sentence.precedes(node, head)):
        return
    if word in facts_of(lang).fusions and node.rel in ("det", "case"):
        has_case = any(n is not node for n in sentence.children(head, "case"))
        is_article = has_case or head.rel in ("nsubj", "obj") or node.rel == "det" != head.rel
        is_indefinite = word in facts_of(lang).determiners[1]
        if is_indefinite and is_article and (head.rel != "nmod" or has_case):
            node.upos, node.deprel = "DET", "det"
        else:
            node.deprel = "case"
    if head.upos == "NOUN" and (node.rel == "det" or fusions.fused_words(node, lang)):
        shown = shown_features(node, after, lang) if not head.literal else {}
        for other in (head, node, *sentence.children(head, "amod")):
            names = (
                shown if other in (head, node) else shown.keys() & other.feats.keys() & {"Gender"}
            )
            other.update(**{name: shown[name] for name in names})
        if row_of(word, lang) and node.rel == "det":
            node.upos = "DET"


def _read_clitics(clause: VerbPhrase) -> None:
    """Before a finite verb, `le` is no article."""
    sentence, table, node = clause.sentence, clause.table, clause.first
    found = []
    while (left := sentence.before(node)) and word_of(left) in table.clitics:
        is_other = left.upos == "SCONJ" or left.upos == "ADP" and table.drops_subjects
        if is_other or sentence.child(left, "case") or left in clause.head.ancestors():
            break
        found.append(node := left)
    first = word_of(found[-1]) if found else ""
    has_negator = left is not None and word_of(left) in (table.negator, "n'")
    if first in ("nous", "vous") and not has_negator:
        is_agreeing = table.persons[3 if first == "nous" else 4].search(word_of(clause.first))
        if is_agreeing and (subject := clause.subject) and subject not in found:
            is_other = subject.upos == "NOUN" and not sentence.conjuncts(subject)
            subject.deprel = "dep" if is_other else subject.deprel
        if is_agreeing and clause.subject in (None, *found):
            found.pop().deprel = "nsubj"
            node.head = clause.head
    for clitic in found:
        is_subject = clitic.rel == "nsubj" and word_of(clitic) == "lui"
        if clitic.rel not in ("obj", "iobj", "expl", "obl") and not is_subject:
            clitic.deprel = "obj" if word_of(clitic) not in ("y", "en", "lui", "leur") else "iobj"
        if clitic.upos != "PRON":
            clitic.upos = "PRON"
            clitic.update(Definite=None, PronType=None)
        if clitic.head and clitic.head.rel != "xcomp":
            clitic.head = clause.head
    if (negator := clause.negator) and negator not in clause.head.ancestors():
        negator.lemma, negator.upos = table.negator, "ADV"


def _find_asked_subject(clause: VerbPhrase) -> None:
    """In `quelle est la question`, the noun is the subject, and `quelle` agrees with it."""
    sentence, head = clause.sentence, clause.head
    which, forms = sentence.before(clause.start), clause.table.which.split()
    if not which or word_of(which) not in forms or head.name != clause.table.be:
        return
    nouns = (n for n in clause.deps("nsubj", "obj", PREDICATE) if n.upos == "NOUN")
    noun = next((n for n in nouns if sentence.precedes(head, n)), None)
    if noun and which.head is head and not sentence.child(which, "case"):
        noun.deprel, noun.label = "nsubj", ""
        which.deprel, which.label, which.upos = PREDICATE, "xcomp", "ADJ"
        which.lemma = forms[0]
        which.feats = {k: v for k, v in noun.feats.items() if k in ("Gender", "Number")}


def _find_subject(clause: VerbPhrase) -> None:
    """Where subjects can be left out or come last, parsers take some for objects."""
    sentence, table, verb = clause.sentence, clause.table, clause.first
    first, *others = clause.deps("nsubj") or [verb]
    for noun in others if sentence.precedes(first, verb) and not clause.deps("obj") else ():
        if noun.upos == "NOUN" and sentence.precedes(clause.head, noun):
            noun.deprel = "obj"
    if clause.subject or clause.head.name in table.impersonal or verb.feats.get("Person") != "3":
        return
    is_passive = any(node.is_passive for node in clause.verbs)
    needs_subject = not (table.drops_subjects or subject_of(sentence, clause.head))
    needs_subject = needs_subject and not word_of(verb).endswith("e")  # that may be a command
    has_no_object = (
        is_passive or needs_subject or clause.head.name in table.intransitive | table.with_be
    )
    for noun in clause.deps("obj", "iobj"):
        is_bare = noun.upos in ("NOUN", "PROPN") and not sentence.child(noun, "case")
        fits = phrase_features(sentence, noun).get("Number") == verb.feats.get("Number")
        if is_bare and fits and (has_no_object or sentence.precedes(noun, verb)):
            noun.deprel = "nsubj"
            return


def _find_predicate(clause: VerbPhrase) -> None:
    """What follows `devenir` agrees with the subject. So does an adjective that is an `obj`."""
    sentence, is_linking = clause.sentence, clause.head.name in clause.table.linking
    for node in [] if clause.deps(PREDICATE) else clause.deps("obj"):
        is_adjective = node.upos == "ADJ" and not sentence.child(node, "det", "case")
        is_adjective = is_adjective and clause.table.drops_subjects and clause.is_reflexive
        is_linked = is_linking and node.upos in ("NOUN", "ADJ")
        if (is_linked or is_adjective) and sentence.precedes(clause.head, node):
            node.deprel, node.label = PREDICATE, "xcomp"


def _tell_going(clause: VerbPhrase) -> None:
    """`fue` is the past of both `ser` and `ir`."""
    verb, table = clause.first, clause.table
    if not (table.towards and verb.name in (table.be, "ir") and word_of(verb)[0] == "f"):
        return
    later = clause.sentence.nodes[clause.sentence.index(verb) + 1 :]
    after = next((n for n in later if n.upos != "ADV" or word_of(n) in table.towards), verb)
    is_going = word_of(after) in table.towards and after.upos != "DET"
    is_going = is_going or after.feats.get("VerbForm") == "Ger" or clause.is_reflexive
    if is_going and verb is clause.head:
        verb.lemma = "ir"
    elif not is_going and (verb.rel == "aux" or clause.deps(PREDICATE) or after.upos == "SCONJ"):
        verb.lemma = verb.lemma if after.feats.get("VerbForm") == "Inf" else table.be
    settle(verb)


def _find_partitive(clause: VerbPhrase, lang: str) -> None:
    """`boit du café` has an object, and `parle du café` has none."""
    sentence, table = clause.sentence, clause.table
    for verb in (clause.head, *clause.deps("xcomp")) if table.partitive else ():
        is_passive = any(node.is_passive for node in sentence.children(verb))
        if is_passive or sentence.child(verb, "obj") or clause.is_reflexive:
            continue
        for noun in sentence.children(verb, "obl"):
            case = sentence.child(noun, "case")
            left = case and sentence.before(case)
            if not (case and left and left.upos in ("VERB", "ADV")):
                continue
            is_mass = noun.name in table.uncounted and verb.name not in table.with_partitive
            is_mass = is_mass and verb.upos == "VERB"
            if word_of(case) in _PARTITIVES and (is_mass or verb.name in table.transitive):
                noun.deprel = "obj"
                _read_nominal(sentence, case, lang)
                break
