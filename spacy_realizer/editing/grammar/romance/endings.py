"""Read the person and tense of a finite verb. Its ending says more than its tags do."""

from ....lang.facts import facts_of
from ....lang.romance import Table
from ...graph.sentence import Node
from ..concord import (
    antecedent_of,
    finite_of,
    own_subject,
    phrase_features,
    subject_of,
    word_of,
)
from .tokens import whole_verb
from .view import VerbPhrase

_PERSONS = [(person, number) for number in ("Sing", "Plur") for person in "123"]


def read_ending(clause: VerbPhrase) -> None:
    """Take the person of the subject or else that of the tags, as far as the verb can have it."""
    sentence, table, verb = clause.sentence, clause.table, clause.first
    text, feats = word_of(verb), verb.feats
    text = whole_verb(text) if table.has_enclisis and clause.enclitics else text
    if sentence.source.is_parsed or "Mood" not in feats:
        _read_tense(verb, text, table)
    if not sentence.source.is_parsed:
        return
    subject = own_subject(sentence, clause.head)
    if subject and subject.upos == "PRON" and not antecedent_of(subject):
        _read_person(subject, table, sentence.source.lang)
    has_subject = subject or (not table.drops_subjects and subject_of(sentence, clause.head))
    wanted = phrase_features(sentence, subject_of(sentence, clause.head)) if has_subject else {}
    possible = [cell for cell, ending in zip(_PERSONS, table.persons) if ending.search(text)]
    third = [("3", "Sing"), ("3", "Plur")]
    cells = [(own.get("Person"), own.get("Number")) for own in (wanted, feats)]
    if cell := next((c for c in (*cells, *third, *possible) if c in possible), None):
        verb.update(Person=cell[0], Number=cell[1])
    is_order = verb.feats["Mood"] == "Imp"
    is_main = clause.head.head is None and not clause.openers
    has_object = not table.drops_subjects and any("obj" in n.rel for n in clause.enclitics)
    if has_object and clause.subject not in clause.enclitics:
        subject, has_subject, is_main = None, None, True
    first = clause.head.head if clause.head.rel == "conj" else None
    is_told = first and (other := finite_of(sentence, first)) and other.feats.get("Mood") == "Ind"
    if is_order and table.drops_subjects and (is_told or (clause.clitics and not clause.negator)):
        person = "3" if ("3", "Sing") in possible else verb.feats.get("Person")
        verb.update(Mood="Ind", Tense="Pres", Person=person)
    elif subject and (is_order or (is_main and verb.feats["Mood"] == "Sub")):
        verb.update(Mood="Ind", Tense=verb.feats.get("Tense", "Pres"))
    elif is_main and not (has_subject or table.drops_subjects):
        cell = next((c for c in possible if c[0] == "2" or c == ("1", "Plur")), None)
        cell = ("2", "Sing") if text.endswith("e") or text == "va" else cell
        is_opening = has_object or all(
            n.upos != "NOUN" for n in sentence.nodes[: sentence.index(verb)]
        )
        if cell and is_opening and verb.feats.get("Tense") == "Pres":
            verb.update(Mood="Imp", Person=cell[0], Number=cell[1])


def _read_person(pronoun: Node, table: Table, lang: str) -> None:
    row, third = facts_of(lang).pronouns[0], ("3 {} Masc", "3 {} Fem")
    names = [name.format(n) for n in ("Sing", "Plur") for name in ("1 {}", "2 {}", *third)]
    cells = {word: name if row.count(word) == 1 else "3 Plur" for word, name in zip(row, names)}
    cells = {**table.subjects, **cells}
    if cell := cells.get(word_of(pronoun).rpartition("-")[2]):
        pronoun.update(**dict(zip(("Person", "Number", "Gender"), cell.split())))


def _read_tense(verb: Node, text: str, table: Table) -> None:
    """An ending outranks the tags, and tags that the ending rules out give way to the present."""
    mood = verb.feats.get("Mood", "Ind")
    tagged = f"{mood} {verb.feats.get('Tense', 'Pres')}"
    shown = (name for name, form in table.tenses.items() if form.search(f"{verb.name} {text}"))
    is_possible = tagged not in table.endings or table.endings[tagged].search(text)
    name = next(shown, tagged if is_possible else "Ind Pres")
    if name != tagged or "Mood" not in verb.feats or (mood == "Ind" and "Tense" not in verb.feats):
        verb.update(**dict(zip(("Mood", "Tense"), name.split())))
