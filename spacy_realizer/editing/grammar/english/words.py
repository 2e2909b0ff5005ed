"""What `set`, `add` and `remove` do in English, beyond the word itself."""

from collections.abc import Mapping

from ....errors import EditError
from ...graph.punctuation import fit_full_stop
from ...graph.removal import remove_phrase
from ...graph.sentence import Node, Sentence
from .agreement import follow
from .auxiliaries import fit_auxiliary, remove_auxiliary
from .clause import Clause
from .completion import complete, counts_several
from .degree import degree_of, fit_modifiers, set_degree
from .inversion import drop_idle_do
from .locating import clause_at
from .operators import add_operator
from .polarity import negate
from .pronouns import (
    DEMONSTRATIVES,
    FORMS,
    INDEPENDENT,
    POSSESSIVE,
    column_of,
    is_personal,
    referent_of,
    set_personal,
)
from .referents import number_of
from .replacing import INDEFINITE_ENDINGS, name_determiner
from .tags import echo
from .tenses import set_tense
from .verbs import MODALS, is_verb, set_modal, verb_tag

_CLAUSE_FEATURES = {"Polarity": "negate() or affirm()", "Voice": "passive() or active()"}


def settle(new: Sentence, old: Sentence) -> None:
    """Let the rest of a sentence follow an edit."""
    complete(new)
    follow(new, old)
    echo(new, old)


def set_features(sentence: Sentence, node: Node, feats: Mapping[str, str | None]) -> None:
    _check_features(node, feats)
    feats = dict(feats)
    if "Degree" in feats:
        degree = feats.pop("Degree") or "Pos"
        if degree != degree_of(sentence, node):
            set_degree(sentence, node, degree)
            fit_modifiers(sentence, node, degree)
    if is_personal(node):
        column = column_of(node.feats, node.rel)
        if "Case" in feats and column in (POSSESSIVE, INDEPENDENT):
            node.update(Poss=None)
        node.update(**feats)
        who = referent_of(node.feats)
        if "Gender" in feats and "Number" not in feats and who.person == "3":
            who = who._replace(number="Sing")
        set_personal(node, who, column_of(node.feats, node.rel))
    elif is_verb(node) and feats.get("Tense") and "VerbForm" not in feats:
        tense, clause = feats.pop("Tense"), clause_at(sentence, node)
        assert tense is not None
        if clause.finite or node.open or tense == "Fut":
            set_tense(clause, tense)
        else:
            node.update(Tense=tense, VerbForm="Part" if verb_tag(node) != "VB" else "Fin")
            node.update(Aspect=None, Mood=None)
        node.update(**feats)
    else:
        if is_verb(node) and feats.get("VerbForm") not in (None, node.feats.get("VerbForm")):
            node.feats = {}
        node.update(**feats)
        if is_verb(node) and feats.get("VerbForm") == "Fin" and "Number" not in node.feats:
            clause = clause_at(sentence, node)
            node.open, was_open = True, node.open
            clause.make_finite(node, node.feats.get("Tense", "Pres"))
            node.open = was_open


def add(sentence: Sentence, node: Node) -> None:
    feats = dict(node.feats)
    if node.upos in ("PRON", "DET") and node.name in FORMS:
        who, column = FORMS[node.name]
        set_personal(node, who, column)
        if feats:
            set_features(sentence, node, feats)
    elif node.upos in ("PRON", "DET"):
        name_determiner(node, node.lemma)
    elif node.upos == "AUX" and node.name in MODALS:
        set_modal(node, node.name)
    elif is_verb(node) and feats.get("Tense") == "Fut":
        node.update(Tense="Pres")
        head = node.head if node.head and node.rel == "cop" else node
        add_operator(Clause(sentence, head), "will")
    elif "Degree" in feats:
        node.update(Degree=None)
        set_degree(sentence, node, feats["Degree"])
        fit_modifiers(sentence, node, feats["Degree"])
    if node.rel == "aux" and node.head and node.name != "to":
        fit_auxiliary(Clause(sentence, node.head), node)
    noun = node.head
    if noun and noun.upos == "NOUN" and not noun.open and counts_several(node):
        noun.update(Number="Plur")
    if noun and node.rel in ("det", "poss") and node.name not in ("all", "both", "such", "half"):
        # A noun has room for one determiner.
        for other in sentence.children(noun, "det"):
            if other is not node and other.name in ("a", "the", *DEMONSTRATIVES) and not other.open:
                sentence.delete([other])


def remove(sentence: Sentence, node: Node) -> None:
    head = node.head
    assert head is not None
    clause = Clause(sentence, head)
    verbs = clause.verbs
    if node.rel == "aux" and node in verbs[:-1]:
        remove_auxiliary(clause, node)
    elif node is clause.negation:
        sentence.delete([node])
        drop_idle_do(clause)
    else:
        # In spaCy's scheme a preposition is the head of its noun, and would be left dangling.
        is_whole = node.rel in ("pobj", "pcomp") and head.head and head.upos in ("ADP", "SCONJ")
        remove_phrase(sentence, head if is_whole else node)


def finish(sentence: Sentence) -> None:
    """Do what had to wait until all words were added."""
    for node in [node for node in sentence.nodes if node.open and node.head]:
        assert node.head is not None
        clause = Clause(sentence, node.head)
        if node.name == "not" and not (node.placed or is_verb(node)) and clause.verbs:
            sentence.delete([node])
            negate(clause)
        elif node.name == "a" and node.rel == "det" and number_of(node.head) == "Plur":
            is_a_few = any(other.name == "few" for other in sentence.children(node.head))
            sentence.delete([] if is_a_few else [node])
    fit_full_stop(sentence)


def _check_features(node: Node, feats: Mapping[str, str | None]) -> None:
    for name, value in feats.items():
        refusal = f"Cannot give '{node.text}' {name}={value}"
        if value is None or node.feats.get(name) == value:
            continue
        if name == "Degree" and node.upos not in ("ADJ", "ADV"):
            raise EditError(f"{refusal}: it is tagged {node.upos}, not ADJ or ADV.")
        if name in ("Tense", "VerbForm", "Mood") and not is_verb(node):
            raise EditError(f"{refusal}: it is tagged {node.upos}, not VERB or AUX.")
        if name in _CLAUSE_FEATURES and is_verb(node) and "VerbForm" not in feats:
            raise EditError(f"{refusal}: that takes other words too. Use {_CLAUSE_FEATURES[name]}.")
        is_indefinite = node.upos == "PRON" and node.name.endswith(INDEFINITE_ENDINGS)
        if (name, value) == ("Number", "Plur") and is_indefinite:
            raise EditError(f"{refusal}: it has no plural. Replace it.")
        if name == "Person" and value != "3" and node.upos in ("NOUN", "PROPN"):
            raise EditError(f"{refusal}: a noun is third person. Replace it by a pronoun.")
