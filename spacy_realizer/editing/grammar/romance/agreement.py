"""Carry a change to the words that agree with it."""

from functools import partial

from ....lang.facts import facts_of
from ....lang.romance import Table, table_of
from ...graph.relations import PREDICATE
from ...graph.sentence import Node, Report, Sentence
from .. import pronouns
from ..concord import (
    OF_ADJECTIVE,
    Concord,
    Feats,
    antecedent_of,
    is_participle,
    modified_noun,
    own_features,
    own_subject,
    phrase_features,
    subject_features,
    subject_of,
    verb_features,
    verbs_of,
    word_of,
)
from . import determiners
from .participles import auxiliary_for, controller_features, fronted_object
from .view import VerbPhrase, finite_clauses


def follow(sentence: Sentence, lang: str, doubt: Report) -> None:
    table, concord = table_of(lang), Concord(sentence, doubt)
    for node in sentence.nodes:
        if node.upos == "PROPN" and not (node.is_unchanged or "Gender" in node.given):
            _read_new_name(concord, node, table)
    concord.predicate_nouns()
    for node in sentence.nodes:  # `es la más alta`
        if node.rel == PREDICATE and node.upos == "ADJ" and sentence.child(node, "det"):
            concord.take(node, OF_ADJECTIVE, subject_features, node, must=False)
    concord.modifiers(OF_ADJECTIVE)
    concord.verbs(partial(_verb_features, table))
    pronouns.follow_subjects(sentence, lang)
    pronouns.doubt_others(sentence, lang, doubt)
    for clause in finite_clauses(sentence, table):
        _fit_auxiliary(clause)
        _double(concord, clause, lang)
    for node in sentence.top_down(sentence.root):
        if antecedent_of(node) and determiners.row_of(word_of(node), lang):
            concord.take(node, OF_ADJECTIVE, own_features, node)
        elif modified_noun(sentence, node):
            continue
        elif is_participle(node) and (node.rel in ("aux", "conj") or verbs_of(sentence, node)[1:]):
            _fit_participle(concord, node, table)
        elif _is_predicative(sentence, node):
            concord.take(node, OF_ADJECTIVE, subject_features, node, must=node.rel == PREDICATE)
    determiners.fit_articles(sentence, lang, doubt)


def _read_new_name(concord: Concord, name: Node, table: Table) -> None:
    """Unless its ending tells, it keeps the gender of the word that it has replaced."""
    if name.origin and name.lemma == name.origin.word.lemma:
        return
    if table.feminine_names.search(name.lemma.split()[0]):
        name.update(Gender="Fem")
    elif name.feats.get("Gender") == "Fem" and name.rel == "nsubj":
        concord.doubt("agreement", f"'{name.lemma}' is taken for feminine. Set Gender.", name)


def _verb_features(table: Table, sentence: Sentence, head: Node) -> Feats:
    if not own_subject(sentence, head) and head.name in table.impersonal:
        return {}
    return verb_features(table.presenting, sentence, head)


def _is_predicative(sentence: Sentence, node: Node) -> bool:
    if not (node.upos == "ADJ" or is_participle(node)) or sentence.child(node, "det", "case"):
        return False
    while node.rel == "conj" and node.head:
        node = node.head
    return node.rel in (PREDICATE, "xcomp", "advcl") and not own_subject(sentence, node)


def _fit_auxiliary(clause: VerbPhrase) -> None:
    """`a mangé`, but `est arrivé`."""
    if clause.perfect and clause.table.with_be:
        helper, verb = clause.perfect
        if not (helper.origin and verb.origin and verb.lemma == verb.origin.word.lemma):
            helper.lemma = auxiliary_for(clause, verb)


def _fit_participle(concord: Concord, verb: Node, table: Table) -> None:
    sentence = concord.sentence
    concord.take(verb, OF_ADJECTIVE, partial(controller_features, table), verb)
    if verb.is_unchanged:
        return
    head = verb.head if verb.head and verb.rel == "aux" else verb
    if "Gender" not in controller_features(table, sentence, verb):
        noun = fronted_object(VerbPhrase(sentence, head, table)) or subject_of(sentence, head)
        noun = noun and (antecedent_of(noun) or noun)
        is_named = noun and noun.upos == "PROPN" and not noun.name.endswith("o")
        if noun and (is_named or word_of(noun) in ("l'", "les")):
            reason = f"The gender of '{noun.text}' is not known, so its participle is masculine."
            concord.doubt("agreement", reason, noun)
    verb.update(**{"Gender": "Masc", "Number": "Sing", **verb.feats})


def _double(concord: Concord, clause: VerbPhrase, lang: str) -> None:
    """A pronoun that repeats a noun follows it: `a Juan le gusta`, `Jean vient-il`."""
    sentence = clause.sentence
    for clitic in (*clause.clitics, *clause.enclitics):
        is_subject = clitic.rel in ("nsubj", "expl") and clitic in clause.enclitics
        is_third = pronouns.is_personal(clitic, lang) and clitic.feats.get("Person", "3") == "3"
        if not is_third or clitic.given or word_of(clitic) in facts_of(lang).pronouns[-1]:
            continue
        for noun in clause.deps("nsubj") if is_subject else clause.deps("obj", "iobj", "obl"):
            case = sentence.child(noun, "case")
            is_marked = case and word_of(case) in ("a", "al") and lang == "es"
            is_marked = is_marked and (
                word_of(clitic)[:2] == "le" or sentence.precedes(noun, clitic)
            )
            now, was = concord.news(phrase_features, noun)
            fits = was and was.get("Number") == clitic.feats.get("Number") and noun is not clitic
            if fits and (is_subject or is_marked):
                names = [name for name in OF_ADJECTIVE if now.get(name) != was.get(name)]
                if names:
                    pronouns.set_features(sentence, clitic, {k: now.get(k) for k in names}, lang)
                break
