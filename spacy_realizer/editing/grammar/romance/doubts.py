"""Why a clause change may be wrong."""

import re

from ....lang.romance import Table
from ...graph.punctuation import is_mark, quotation_of
from ...graph.sentence import Report, Sentence
from ..clause import FUTURE, PAST, Clause
from ..concord import (
    is_finite,
    is_participle,
    own_subject,
    phrase_features,
    subject_of,
    word_of,
)
from .view import VerbPhrase, finite_clauses

_DENYING = ("ADV", "PRON", "DET")
_YEAR = re.compile(r"1\d\d\d|20[012]\d")


def check_clause(
    base: Sentence,
    key: int,
    was: Clause,
    now: Clause,
    table: Table,
    sentence: Sentence,
    doubt: Report,
) -> None:
    """`base` is the sentence before the change, and `key` that of the clause's head."""
    old, new = base.find(key), sentence.find(key)
    if old is None or new is None:
        return
    before, after = VerbPhrase(base, old, table), VerbPhrase(sentence, new, table)
    if base.source.is_parsed:
        _check_parse(before, doubt)
    if now.tense != was.tense and now.tense:
        _check_tense(before, after, now.tense, doubt)
    if now.negative != was.negative:
        _check_polarity(before, after, now.negative, doubt)


def _check_parse(clause: VerbPhrase, doubt: Report) -> None:
    sentence, table, verb = clause.sentence, clause.table, clause.first
    subject = subject_of(sentence, clause.head)
    subjects = [node for node in clause.deps("nsubj") if node not in clause.enclitics]
    if len(subjects) > 1 or len(list(filter(is_finite, clause.verbs))) > 1:
        doubt("parse", f"'{verb.text}' has two subjects or two finite verbs.", verb)
    elif not (subject or table.drops_subjects or verb.feats.get("Mood") == "Imp"):
        doubt("parse", f"'{verb.text}' has no subject.", verb)
    elif subject and clause.perfect is None and table.with_be and subject is clause.subject:
        number = phrase_features(sentence, subject).get("Number")
        is_as_parsed = subject.is_unchanged  # after an edit, the verb only agrees in `finish`
        differs = number not in (None, verb.feats.get("Number"))
        if is_as_parsed and differs and subject.upos != "PRON":
            doubt("parse", f"'{verb.text}' does not agree with '{subject.text}'.", verb)
    if clause.head.head is None and any(sentence.precedes(n, verb) for n in clause.deps("mark")):
        doubt("parse", f"'{verb.text}' does not seem to be the main verb.", verb)
    right = sentence.after([verb, *clause.enclitics, *clause.middle][-1])
    if verb.name in table.have and right and is_participle(right) and not clause.perfect:
        doubt("parse", f"'{verb.text}' may be the auxiliary of '{right.text}'.", verb)


def _check_tense(before: VerbPhrase, after: VerbPhrase, tense: str, doubt: Report) -> None:
    sentence, table = after.sentence, after.table
    for node in after.own_words():
        word = word_of(node)
        is_year = tense != PAST and _YEAR.fullmatch(word) and node.head and tense == FUTURE
        if word in table.times[tense].split() or is_year:
            doubt("date", f"'{node.text}' does not go with the {tense} tense.", node)
    for other in finite_clauses(sentence, table):
        verb, head = other.first, other.head
        is_left = verb.is_unchanged and other.tense == before.tense and other.form.mood == "Ind"
        is_left = is_left and not other.tells_time
        if not is_left or quotation_of(head) != quotation_of(after.head) or head is after.head:
            continue
        words = [n for n in sentence.subtree(head) if not is_mark(n)][:3]
        is_marked = any(n.rel == "mark" or n.feats.get("PronType") == "Rel" for n in words)
        is_below = any(n.rel in ("ccomp", "acl", "acl:relcl", "csubj") for n in head.ancestors())
        if not (is_marked or is_below) and after.head.head is None:
            doubt("scope", f"'{verb.text}' keeps its tense, but may have shared it.", verb)


def _check_polarity(
    before: VerbPhrase, after: VerbPhrase, is_negative: bool, doubt: Report
) -> None:
    sentence, table = after.sentence, after.table
    for node in after.own_words():
        word = word_of(node)
        is_near = node.head is after.head or (node.head and node.head.completes_copula)
        if word in table.resisting and is_near:
            doubt("polarity", f"'{node.text}' does not go well with this change.", node)
        elif not is_negative and word in table.negatives - {"plus"} and node.upos in _DENYING:
            doubt("polarity", f"'{node.text}' still denies something.", node)
    for node in [] if is_negative else before.own_words():
        is_gone = word_of(node) in table.negatives and not sentence.find(node.key)
        is_early = node.upos == "ADV" and before.sentence.precedes(node, before.first)
        is_compared = word_of(node) in table.comparing and word_of(
            before.sentence.after(node) or node
        ) in ("que", "che", "de")
        if (is_gone and is_early and table.second_negator) or is_compared:
            doubt("polarity", f"The words around '{node.text}' need the negation.", node)
    for other in sentence.conjuncts(after.head):
        is_bare = not (after.at(other).finite or own_subject(sentence, other))
        if is_bare and other.upos == "VERB":
            doubt("scope", f"The change may reach '{other.text}' too.", other)
    is_plain = after.head.name not in table.with_partitive | table.linking
    for noun in (
        before.deps("obl") if table.partitive and is_plain and not before.deps("obj") else ()
    ):
        case = before.sentence.child(noun, "case")
        left = case and before.sentence.before(case)
        if case and left and left.upos in ("VERB", "ADV") and not before.is_reflexive:
            is_active = not any(node.is_passive for node in before.verbs)
            if is_active and word_of(case) in (("du", "des") if is_negative else ("de", "d'")):
                doubt("parse", f"'{case.text}' may be an article, which would change.", case)
