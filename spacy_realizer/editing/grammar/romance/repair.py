"""Give a sentence the shape that the rules expect, and mend what parsers often get wrong in it.

The forms of clitics, determiners and verb endings say more than their tags do.
"""

import re

from ....lang.facts import facts_of
from ....lang.romance import Table, table_of
from ...graph.relations import RELATIVE
from ...graph.retyping import cut, retype, settle
from ...graph.sentence import Node, Sentence
from ...graph.shapes import to_common_shape
from .. import fusions
from ..concord import (
    NOMINAL,
    antecedent_of,
    finite_of,
    is_finite,
    is_participle,
    is_verb,
    own_subject,
    phrase_features,
    subject_of,
    word_of,
)
from .determiners import row_of, shown_features
from .view import VerbPhrase, finite_clauses

_PERSONS = [(person, number) for number in ("Sing", "Plur") for person in "123"]
_INVERTED = re.compile(r"-(t-)?(je|tu|ils?|elles?|on|nous|vous|ce|l[ea]|les|moi|toi|lui|leur|y|en)")
_ENCLITIC = re.compile(r"(\w+)(-(?:[ln]?[oa]s?|[smt]e|vos|lhes?|(?:m|t|lh)[oa]s?))")
# What a Portuguese verb has lost before `-lo` or `-nos`.
_LOST = {"mo": "mos", "fá": "faz", "fê": "fez", "di": "diz", "trá": "traz", "pô": "pôs"}
_NOT_OF_VERB = ("Case", "Gender", "PronType", "Definite", "Voice")


def repair(sentence: Sentence, lang: str) -> None:
    table = table_of(lang)
    _join_inverted(sentence, table)
    _cut_enclitics(sentence, table)
    if sentence.source.is_parsed:
        _find_verbs(sentence, table)
        _find_participles(sentence, table)
    _name_auxiliaries(sentence, table)
    to_common_shape(sentence)
    for node in sentence.nodes:
        _read_nominal(sentence, node, lang)
    for clause in finite_clauses(sentence, table):
        _read_clitics(clause)
        if sentence.source.is_parsed:
            _find_subject(clause)
            _find_partitive(clause, lang)
        _read_ending(clause)
    settle(*(node for node in sentence.nodes if node.origin and not node.is_unchanged))


def _join_inverted(sentence: Sentence, table: Table) -> None:
    """The French tokenizer cuts `a-t-il` in several ways."""
    for verb in [] if table.drops_subjects else list(sentence.nodes):
        if verb not in sentence.nodes or not verb.origin or verb.origin.space_after:
            continue
        start = sentence.index(verb) + 1
        for end in range(min(start + 4, len(sentence.nodes)), start, -1):
            nodes = sentence.nodes[start:end]
            text = "".join(n.origin.text + " " * n.origin.space_after for n in nodes if n.origin)
            if (match := _INVERTED.fullmatch(text.strip())) and verb.name not in ("rendez", "chez"):
                pronoun = nodes[-1]
                for node in nodes:
                    _raise(sentence, verb, node)
                sentence.merge(pronoun, nodes)
                pronoun.lemma, pronoun.upos = match[2], "PRON"
                pronoun.head = verb.head if verb.rel in ("aux", "cop") else verb
                if match[2] in (*table.subjects, "elle", "elles", "ce") and pronoun.rel != "expl":
                    pronoun.deprel = "nsubj"
                retype(pronoun, text.strip())
                pronoun.lemma = match[2]
                settle(pronoun)
                break


def _cut_enclitics(sentence: Sentence, table: Table) -> None:
    """A finite verb's clitic may have to move: `levanta-se`, `não se levanta`."""
    for verb in list(sentence.nodes) if table.has_enclisis else ():
        match = verb.origin and _ENCLITIC.fullmatch(verb.origin.text)
        if not (match and is_verb(verb)) or table.enclitics and verb.feats.get("VerbForm") != "Fin":
            continue
        if re.search("[áêô]$|r$|ndo$", match[1]) and match[1].lower() not in _LOST:
            verb.feats = {"VerbForm": "Ger" if match[1].endswith("ndo") else "Inf"}
            continue
        _, clitic = cut(sentence, verb, match.groups(), 0, False)
        verb.lemma = re.split("[ -]", verb.lemma)[0]
        verb.update(**dict.fromkeys(_NOT_OF_VERB))
        clitic.lemma, clitic.upos = re.sub("^-([ln](?=[oa]s?$))?", "", match[2]), "PRON"
        if match[2] == "-nos" and not match[1].endswith(("m", "ão")):
            clitic.lemma = "nos"
        clitic.deprel, clitic.xpos = "expl" if clitic.lemma == "se" else "obj", ""
        clitic.head = verb.head if verb.rel in ("aux", "cop") else verb
        settle(verb, clitic)


def whole_verb(text: str) -> str:
    """A Portuguese finite verb as it is without its clitic."""
    ending = next(
        (e for e in _LOST if text == e or (e == "mo" and len(text) > 4 and text.endswith(e))), ""
    )
    return text.removesuffix(ending) + _LOST[ending] if ending else text


def _raise(sentence: Sentence, node: Node, other: Node) -> None:
    """If `other` is above a word, let the word take its place and its dependents."""
    if other in node.ancestors():
        for child in sentence.children(other):
            child.head = node
        node.head, node.deprel, other.head, other.deprel = other.head, other.deprel, node, "dep"


def _find_verbs(sentence: Sentence, table: Table) -> None:
    """What follows `tu` or `je ne le` is a verb. So is the middle of `le garçon ferme la porte`."""
    nodes, skipped = sentence.nodes, {*table.clitics, table.negator, "n'"}
    has_verb = any(map(is_finite, nodes))
    for i, node in enumerate(nodes):
        word = word_of(node)
        is_first = not i and word in facts_of(sentence.source.lang).pronouns[0]
        is_sure = word in table.subjects and not (table.drops_subjects and has_verb)
        if not (is_sure or (is_first and not has_verb)) or node.rel == "fixed":
            continue
        verb = next((n for n in nodes[i + 1 :] if word_of(n) not in skipped), None)
        if verb and word_of(verb).isalpha() and verb.upos not in ("ADP", "CCONJ", "SCONJ", "PRON"):
            if node.rel != "case" and (verb.upos != "ADV" or not table.drops_subjects):
                _make_verb(sentence, verb, node, table)
    if any(map(is_finite, nodes)) or sentence.nodes[-1].lemma not in ".!?":
        return
    for noun, verb, after in zip(nodes, nodes[1:], nodes[2:]):
        is_open = verb.upos in ("ADJ", "NOUN") or verb.feats.get("VerbForm") == "Part"
        ending = table.persons[5 if noun.feats.get("Number") == "Plur" else 2]
        if noun.upos in NOMINAL and is_open and ending.search(word_of(verb)):
            has_article = noun.upos != "NOUN" or sentence.child(noun, "det")
            if has_article and (after.upos == "DET" or noun.rel == "nsubj" and noun.head is verb):
                _make_verb(sentence, verb, noun, table)
                return


def _make_verb(sentence: Sentence, verb: Node, subject: Node, table: Table) -> None:
    if not is_finite(verb):
        if not is_verb(verb):
            verb.lemma = word_of(verb)
        verb.upos, verb.feats = "AUX" if verb.upos == "AUX" else "VERB", {"VerbForm": "Fin"}
    head = verb.head if verb.head and verb.rel in ("aux", "cop") else verb
    if subject in head.ancestors():
        own = [n for n in sentence.children(subject) if sentence.precedes(n, subject)]
        _raise(sentence, head, subject)
        for node in own:
            node.head = subject if node.rel in ("det", "amod") else head
    if subject.head is not head or subject.rel not in ("nsubj", "expl"):
        subject.head, subject.deprel = head, "nsubj"
    if word_of(subject) in table.subjects:
        subject.upos = "PRON"
    after = sentence.after(verb)
    noun = after.head if after and after.upos == "DET" else None
    if (
        noun
        and head is verb
        and noun.head is verb
        and noun.rel in ("nsubj", "nmod", "dep", "appos")
    ):
        noun.deprel = "obj"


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
        is_own = last.deprel == table.auxiliary_relation
        is_past = head.name in table.with_be or (
            head.name in table.with_either and not last.is_passive
        )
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


def _find_subject(clause: VerbPhrase) -> None:
    """Where subjects can be left out or come last, parsers take some for objects."""
    sentence, table, verb = clause.sentence, clause.table, clause.first
    if clause.subject or clause.head.name in table.impersonal or verb.feats.get("Person") != "3":
        return
    has_no_object = clause.head.name in table.intransitive | table.with_be
    for noun in clause.deps("obj", "iobj"):
        is_bare = noun.upos in ("NOUN", "PROPN") and not sentence.child(noun, "case")
        fits = phrase_features(sentence, noun).get("Number") == verb.feats.get("Number")
        if is_bare and fits and (has_no_object or sentence.precedes(noun, verb)):
            noun.deprel = "nsubj"
            return


def _find_partitive(clause: VerbPhrase, lang: str) -> None:
    """`boit du café` has an object, and `parle du café` has none."""
    sentence, table = clause.sentence, clause.table
    for verb in (clause.head, *clause.deps("xcomp")) if table.partitive else ():
        takes_object = verb.name in table.transitive and not sentence.child(verb, "obj")
        is_passive = any(node.is_passive for node in sentence.children(verb))
        for noun in sentence.children(verb, "obl") if takes_object and not is_passive else ():
            cases = sentence.children(noun, "case")
            is_next = cases and (left := sentence.before(cases[0])) and left.upos in ("VERB", "ADV")
            if (
                is_next
                and word_of(cases[0]) in ("du", "des", "de", "d'")
                and not clause.is_reflexive
            ):
                noun.deprel = "obj"
                _read_nominal(sentence, cases[0], lang)
                break


def _read_ending(clause: VerbPhrase) -> None:
    """Take the person of the subject or else that of the tags, as far as the verb can have it."""
    sentence, table, verb = clause.sentence, clause.table, clause.first
    text, feats = word_of(verb), verb.feats
    text = whole_verb(text) if table.has_enclisis and clause.enclitics else text
    if "Mood" not in feats or ("Tense" not in feats and feats["Mood"] == "Ind"):
        names = (name for ending, name in table.tenses.items() if re.search(f"({ending})$", text))
        mood, tense = next(names, "Ind Past" if text.endswith("ram") else "Ind Pres").split()
        verb.update(Mood=mood, Tense=tense)
    if not sentence.source.is_parsed:
        return
    subject = own_subject(sentence, clause.head)
    if subject and subject.upos == "PRON" and not antecedent_of(subject):
        row, word = facts_of(sentence.source.lang).pronouns[0], word_of(subject).split("-")[-1]
        cells = dict(zip(row, ["1 Sing", "2 Sing", "3 Sing", "3 Sing", "1 Plur", "2 Plur"]))
        if cell := {**cells, **table.subjects}.get(word):
            subject.update(**dict(zip(("Person", "Number"), cell.split())))
    has_subject = subject or (not table.drops_subjects and subject_of(sentence, clause.head))
    wanted = phrase_features(sentence, subject_of(sentence, clause.head)) if has_subject else {}
    possible = [cell for cell, ending in zip(_PERSONS, table.persons) if ending.search(text)]
    third = [("3", "Sing"), ("3", "Plur")]
    cells = [(own.get("Person"), own.get("Number")) for own in (wanted, feats)]
    if cell := next((c for c in (*cells, *third, *possible) if c in possible), None):
        verb.update(Person=cell[0], Number=cell[1])
    is_order = verb.feats["Mood"] == "Imp"
    is_main = clause.head.head is None and not clause.openers
    if subject and (is_order or (is_main and verb.feats["Mood"] == "Sub")):
        verb.update(Mood="Ind", Tense=verb.feats.get("Tense", "Pres"))
    elif is_main and not (has_subject or table.drops_subjects or clause.enclitics):
        is_order = verb.feats.get("Person") != "3" and finite_of(sentence, clause.head)
        verb.update(Mood="Imp" if is_order else verb.feats["Mood"])
