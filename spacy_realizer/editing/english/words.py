"""What `set`, `replace`, `add` and `remove` do in English, beyond the word itself."""

from collections.abc import Mapping

from ...errors import EditError
from ..punctuation import fit_full_stop
from ..removal import remove_phrase
from ..sentence import Node, Sentence
from .agreeing import follow
from .clause import Clause, clause_at
from .completion import column_for, complete, counts_several
from .degree import degree_of, fit_modifiers, set_degree
from .inversion import drop_idle_do
from .lexicon import PARTICLES
from .polarity import negate
from .pronouns import (
    ACCUSATIVE,
    DEMONSTRATIVES,
    FORMS,
    INDEPENDENT,
    NOMINATIVE,
    POSSESSIVE,
    REFLEXIVE,
    Referent,
    column_of,
    is_demonstrative,
    is_personal,
    referent_of,
    set_personal,
)
from .referents import is_one, number_of
from .tags import echo
from .tenses import set_tense
from .verbs import (
    FINITE,
    MODALS,
    governed_form,
    is_modal,
    is_verb,
    set_finite,
    set_modal,
    set_nonfinite,
    verb_tag,
)

_NOMINAL = ("NOUN", "PROPN", "PRON")
_SINGULAR_DEMONSTRATIVES = {plural: singular for singular, plural in DEMONSTRATIVES.items()}
_INDEFINITE_ENDINGS = ("body", "one", "thing")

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


def replace(sentence: Sentence, node: Node, new: str, *, literal: bool) -> None:
    was_personal, was_literal = is_personal(node), node.literal
    if node.upos in _NOMINAL or was_personal:
        if new.lower() in FORMS and (new.islower() or new == "I" or was_personal):
            _make_pronoun(sentence, node, new.lower())
            return
        if node.upos == "PRON" or was_personal:
            _make_noun(sentence, node, new)
    if literal:
        if was_literal or node.upos != "PRON":
            node.update(Gender=None)
        node.lemma, node.literal = new, True
    elif is_verb(node):
        node.literal = False
        _replace_verb(sentence, node, new)
    else:
        node.literal = False
        _replace_word(sentence, node, new)


def add(sentence: Sentence, node: Node) -> None:
    feats = dict(node.feats)
    if node.upos in ("PRON", "DET") and node.name in FORMS:
        who, column = FORMS[node.name]
        set_personal(node, who, column)
        if feats:
            set_features(sentence, node, feats)
    elif node.upos in ("PRON", "DET"):
        _name_determiner(node, node.lemma)
    elif node.upos == "AUX" and node.name in MODALS:
        set_modal(node, node.name)
    elif is_verb(node) and feats.get("Tense") == "Fut":
        node.update(Tense="Pres")
        Clause(sentence, node.head if node.head and node.rel == "cop" else node).add_operator(
            "will"
        )
    elif "Degree" in feats:
        node.update(Degree=None)
        set_degree(sentence, node, feats["Degree"])
        fit_modifiers(sentence, node, feats["Degree"])
    if node.rel == "aux" and node.head and node.name != "to":
        _fit_auxiliary(Clause(sentence, node.head), node)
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
        _remove_auxiliary(clause, node)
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
        is_indefinite = node.upos == "PRON" and node.name.endswith(_INDEFINITE_ENDINGS)
        if (name, value) == ("Number", "Plur") and is_indefinite:
            raise EditError(f"{refusal}: it has no plural. Replace it.")
        if name == "Person" and value != "3" and node.upos in ("NOUN", "PROPN"):
            raise EditError(f"{refusal}: a noun is third person. Replace it by a pronoun.")


def _make_pronoun(sentence: Sentence, node: Node, form: str) -> None:
    """The new lemma says who is meant. The word's place says which form it takes."""
    who, named = FORMS[form]
    column = column_of(node.feats, node.rel) if is_personal(node) else column_for(sentence, node)
    if column in (NOMINATIVE, ACCUSATIVE):
        is_telling = is_personal(node) and node.name not in ("it", "you")
        column = column if is_telling else column_for(sentence, node)
        column = named if named in (REFLEXIVE, INDEPENDENT) else column
    if who == Referent("2"):
        who = who._replace(number=number_of(node))
    if not is_personal(node):
        for other in sentence.children(
            node, "det", "predet", "poss", "amod", "compound", "nummod", "flat"
        ):
            remove_phrase(sentence, other)
        sentence.delete(n for n in sentence.children(node, "case") if n.upos == "PART")
    node.literal = False
    set_personal(node, who, column)


def _make_noun(sentence: Sentence, node: Node, new: str) -> None:
    """Put something other than a personal pronoun in a pronoun's place."""
    is_possessive = is_personal(node) and column_of(node.feats, node.rel) in (
        POSSESSIVE,
        INDEPENDENT,
    )
    name, number = new.lower(), number_of(node) or "Sing"
    if name in (*DEMONSTRATIVES, *_SINGULAR_DEMONSTRATIVES, "who", "which", "what"):
        node.feats = {} if is_personal(node) else node.feats
    elif name.startswith(("some", "any", "every", "no")) and name.endswith(_INDEFINITE_ENDINGS):
        node.upos, node.xpos, node.feats = "PRON", "NN", {"Number": "Sing"}
    elif new[0].isupper():
        node.upos, node.feats = "PROPN", {"Number": "Sing"}
    else:
        node.upos, node.feats = "NOUN", {"Number": number}
    if is_possessive:
        sentence.put_after(node, Node("'s", "PART", "case", node, xpos="POS", placed=node.placed))


def _name_determiner(node: Node, lemma: str) -> None:
    node.lemma = (
        "a" if lemma.lower() == "an" else _SINGULAR_DEMONSTRATIVES.get(lemma.lower(), lemma)
    )
    if lemma.lower() in _SINGULAR_DEMONSTRATIVES:
        node.update(Number="Plur")
        node.given |= {"Number"}


def _replace_word(sentence: Sentence, node: Node, new: str) -> None:
    degree, noun, old = degree_of(sentence, node), node.head, node.name
    node.lemma = new
    node.update(Typo=None, Abbr=None, Style=None)
    if node.upos in ("DET", "PRON"):
        if node.rel == "det" and new.lower() in FORMS:
            node.deprel = sentence.scheme.poss
            set_personal(node, FORMS[new.lower()][0], POSSESSIVE)
            return
        if node.rel == "det" and noun:
            node.feats = (
                {"Definite": "Def" if new == "the" else "Ind", "PronType": "Art"}
                if new in ("a", "an", "the")
                else {}
            )
        _name_determiner(node, new)
        if is_demonstrative(node) and "Number" not in node.feats:
            node.update(
                Number=(noun and node.rel == "det" and number_of(noun)) or "Sing", PronType="Dem"
            )
    elif (
        node.upos in ("ADJ", "ADV")
        and degree != "Pos"
        and old not in ("more", "most", "less", "least")
    ):
        set_degree(sentence, node, degree)
    if (
        noun
        and noun.upos == "NOUN"
        and node.rel in ("nummod", "det")
        and sentence.precedes(node, noun)
        and not _modifies_noun(sentence, noun)
    ):
        if counts_several(node):
            noun.update(Number="Plur")
        elif is_one(node) or node.name in ("a", "each", "every", "another"):
            noun.update(Number="Sing")


def _modifies_noun(sentence: Sentence, noun: Node) -> bool:
    """Such a noun stays singular: `a nine-hour day`."""
    if noun.head is None or is_verb(noun.head):
        return False
    return noun.rel in ("compound", "nmod", "npadvmod") and sentence.precedes(noun, noun.head)


def _replace_verb(sentence: Sentence, node: Node, new: str) -> None:
    clause, (lemma, *particles) = clause_at(sentence, node), new.split()
    was_operator, agreement = node is clause.operator, clause.agreement()
    needs_operator = bool(clause.negation) or clause.is_inverted
    was_modal, tense = is_modal(node), node.feats.get("Tense", "Pres")
    rest = clause.front_end()
    node.lemma = lemma
    node.update(Typo=None, Abbr=None, Style=None)
    if lemma in MODALS and node.upos == "AUX":
        set_modal(node, lemma)
        _reform_next(clause, node)
    elif node.rel == "aux":
        if was_modal:
            set_finite(node, tense, *agreement)
        _reform_next(clause, node)
    elif node.rel != "cop":
        node.upos = "AUX" if lemma == "be" and node.upos == "AUX" else "VERB"
    if lemma == "be" and node is clause.finite:
        set_finite(node, tense, *agreement)
    if particles:
        obj = clause.dep("obj")
        is_light = (
            obj and is_personal(obj) and sentence.after(node) is obj and particles[-1] in PARTICLES
        )
        words = [Node(p, "ADP", sentence.scheme.prt, clause.head, xpos="RP") for p in particles]
        sentence.put_after(obj if obj and is_light else node, *words)
    verbs = clause.verbs
    if was_operator and needs_operator and lemma != "be" and node is verbs[-1] and clause.finite:
        # `is not` cannot become `seems not`.
        do = clause.new_auxiliary("do")
        set_finite(do, tense, *agreement)
        sentence.put_before(node, do)
        sentence.put_after(rest, node)
        set_nonfinite(node, "VB")
    elif (
        [verb.name for verb in verbs] == ["do", "be"] and clause.finite and not clause.is_imperative
    ):
        clause.drop_operator(verbs[0].feats.get("Tense", "Pres"))


def _reform_next(clause: Clause, auxiliary: Node) -> None:
    """Give the verb after an auxiliary the form that it governs."""
    verbs = clause.verbs
    if auxiliary in verbs[:-1]:
        set_nonfinite(verbs[verbs.index(auxiliary) + 1], governed_form(auxiliary))


def _fit_auxiliary(clause: Clause, new: Node) -> None:
    """Put an auxiliary that joins a parsed clause in its place, if it is to be the operator."""
    sentence = clause.sentence
    old = [verb for verb in clause.verbs if verb is not new]
    if not old or old[0].open or verb_tag(old[0]) not in FINITE:
        return
    first = old[0]
    if is_modal(first) and not is_modal(new) and new.name != "do":
        return
    if is_modal(first) or (first.name == "do" and len(old) > 1):
        # A clause has room for one modal or `do`.
        new.feats = new.feats if is_modal(new) or "Tense" in new.given else first.feats
        sentence.put_before(first, new)
        sentence.delete([first])
    elif first.name != "have" or len(old) == 1 or new.name != "be":
        sentence.delete([new])
        rest = clause.after_adverbs(clause.front_end()) if clause.operator else None
        for other in clause.sharing_subject():
            if other.is_plain(first.feats.get("Tense")):
                set_nonfinite(other.verbs[0], governed_form(new))
        sentence.put_before(first if rest else clause.before_adverbs(first), new)
        if rest:
            sentence.put_after(rest, first)
    else:
        return
    new.placed = True


def _remove_auxiliary(clause: Clause, node: Node) -> None:
    """The next verb takes over its form: without `has`, `has eaten` is `eats`."""
    verbs = clause.verbs
    if node is verbs[0] and clause.finite:
        if node.name == "do" and (clause.negation or clause.is_inverted):
            raise EditError(f"Cannot remove '{node.text}' alone. Use affirm() or statement().")
        set_nonfinite(verbs[1], "VB")
        clause.drop_operator(node.feats.get("Tense", "Pres"))
    else:
        set_nonfinite(verbs[verbs.index(node) + 1], verb_tag(node))
        clause.sentence.delete([node])
