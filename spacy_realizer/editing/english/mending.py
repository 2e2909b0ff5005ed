"""Mend the slips of a tagger that would lead an edit astray. The Doc's own tokens keep them."""

from ..sentence import Node, Sentence
from .clause import Clause, all_clauses
from .lexicon import UNCHANGING_VERBS
from .pronouns import (
    ACCUSATIVE,
    DEMONSTRATIVES,
    FORMS,
    INDEPENDENT,
    POSSESSIVE,
    set_personal,
)
from .referents import referent
from .tenses import tense_of
from .verbs import FINITE, is_modal, is_verb, set_finite, set_modal, set_nonfinite, verb_tag

_SINGULAR_DEMONSTRATIVES = {plural: singular for singular, plural in DEMONSTRATIVES.items()}
_AUXILIARIES = {"m": "be", "s": "be", "re": "be", "r": "be", "ve": "have", "having": "have"}
_MODALS = {"ll": "will", "d": "would", "wo": "will", "ca": "can", "sha": "shall"}
_LEMMAS = {("NOUN", "people"): "person", ("ADJ", "well"): "good"}


def mend(sentence: Sentence) -> None:
    for node in sentence.nodes:
        assert node.origin is not None
        _mend_word(node, node.origin.text.lower().replace("’", "'"))
        if node.head and node.head.rel == "aux" and node.rel in ("nsubj", "expl", "advmod"):
            node.head = node.head.head
        elif node.rel == "advcl" and node.upos == "NOUN":
            _mend_compound_clause(sentence, node)
    for clause in list(all_clauses(sentence)):
        _mend_verbs(clause)
    for node in sentence.nodes:
        if node.rel == "conj" and node.upos == "NOUN" and node.head and node.head.upos == "VERB":
            _mend_coordinated_noun(sentence, node, node.head)
        elif node.rel == "conj" and is_verb(node):
            _mend_attachment(Clause(sentence, node))
    if sentence.scheme.function_words_head:
        _mend_missed_auxiliary(Clause(sentence, sentence.root))
    for node in sentence.nodes:
        if node.origin and not node.is_unchanged:
            node.origin = node.origin._replace(word=node.word)


def _mend_word(node: Node, text: str) -> None:
    if node.upos in ("PRON", "DET"):
        if text in FORMS and node.feats.get("PronType", "Prs") == "Prs":
            who, column = FORMS[text]
            if text in ("her", "his", "its"):
                is_determiner = node.rel in ("poss", "det")
                column = (
                    POSSESSIVE if is_determiner else ACCUSATIVE if text == "her" else INDEPENDENT
                )
            elif text in ("you", "it") and node.rel not in ("nsubj", "expl"):
                column = ACCUSATIVE
            set_personal(node, who._replace(number="Sing") if text == "yourself" else who, column)
        elif text in _SINGULAR_DEMONSTRATIVES:
            node.lemma = _SINGULAR_DEMONSTRATIVES[text]
            node.update(Number="Plur")
        elif text in DEMONSTRATIVES and node.rel == "det":
            node.update(Number="Sing")
    elif node.upos == "AUX" and node.name in _MODALS:
        set_modal(node, _MODALS[node.name])
    elif is_verb(node) and node.name in _AUXILIARIES:
        node.lemma = _AUXILIARIES[node.name]
        if text in ("m", "s"):
            set_finite(node, "Pres", "1" if text == "m" else "3", "Sing")
    elif is_verb(node):
        # A tree built by hand may leave out the person and number that its text shows.
        shows_singular = text == "was" or (text.endswith("s") and not node.name.endswith("s"))
        if shows_singular and verb_tag(node) in ("VBP", "VBD") and "Number" not in node.feats:
            node.update(Number="Sing", Person="3")
    elif (node.upos, node.name) in _LEMMAS and text != "well" and text != "peoples":
        node.lemma = _LEMMAS[node.upos, node.name]


def _mend_verbs(clause: Clause) -> None:
    verbs = clause.verbs
    if not verbs:
        return
    first, head = verbs[0], clause.head
    text, tag = first.text.lower().replace("’", "'"), verb_tag(first)
    if len(verbs) > 1 and verb_tag(verbs[1]) in ("VBN", "VBD"):
        # `'s` is `has`, and `'d` is `had`, before an active participle.
        is_active = verbs[1].name in ("be", "get") or "pass" not in first.deprel
        if text in ("'s", "s") and (is_active or clause.dep("obj")):
            first.lemma, first.deprel = "have", "aux"
        elif text == "'d" and verbs[1].text.lower() != verbs[1].name:
            first.lemma = "have"
            first.feats, first.xpos = {"Tense": "Past", "VerbForm": "Fin"}, "VBD"
    for before, verb in zip(verbs, verbs[1:]):
        if verb_tag(verb) in FINITE and not is_modal(verb):
            is_bare = is_modal(before) or before.name == "do"
            if is_bare == (verb.text.lower() == verb.name) or verb.name in UNCHANGING_VERBS:
                set_nonfinite(verb, "VB" if is_bare else "VBN")
    if len(verbs) > 1 or first is not head or clause.infinitive_marker or is_modal(first):
        return
    if "Person" in first.feats:  # no tagger's guess between forms that are spelled alike
        return
    if head.rel == "conj" and head.head and not clause.subject:
        _mend_conjunct(clause, Clause(clause.sentence, head.head).verbs)
    elif subject := clause.subject:
        who = referent(clause.sentence, subject)
        is_singular = (who.person, who.number) == ("3", "Sing")
        is_main = head.rel in ("root", "conj", "relcl") or any(
            mark.name not in ("for", "with", "that") for mark in clause.deps("mark")
        )
        is_past = tag == "VBN" or (is_singular and first.name in UNCHANGING_VERBS)
        if (tag == "VBP" and is_past) or (tag in ("VB", "VBN") and is_main and first.name != "be"):
            is_participle = tag == "VBN" and (text.endswith("n") or clause.dep("agent"))
            if not is_participle and (is_past or not is_singular):
                set_finite(first, "Past" if is_past else "Pres", who.person, who.number or "Plur")


def _mend_compound_clause(sentence: Sentence, noun: Node) -> None:
    """After `when` or `if`, `the bell rings` is a clause and no compound."""
    subject, first = sentence.before(noun), sentence.children(noun)[:1]
    if not (subject and subject.head is noun and subject.rel == "compound"):
        return
    is_clause = first[0].name in ("when", "whenever") or first[0].rel == "mark"
    if (
        is_clause
        and noun.feats.get("Number") == "Plur"
        and not sentence.child(noun, "cop", "nsubj")
    ):
        for node in sentence.children(noun, "det", "poss", "amod", "compound"):
            node.head = subject
        subject.head, subject.deprel, noun.upos = noun, "nsubj", "VERB"
        set_finite(noun, "Pres", "3", "Sing")


def _mend_coordinated_noun(sentence: Sentence, noun: Node, verb: Node) -> None:
    """`dances`, in `she sings and dances`, is a verb."""
    before, tag = sentence.before(noun), verb_tag(verb)
    is_bare = before and before.rel == "cc" and not sentence.child(noun, "cop")
    fits = tag == "VBZ" if noun.feats.get("Number") == "Plur" else tag in ("VB", "VBP")
    if is_bare and fits and not sentence.child(verb, "obj", "prep", "obl", "attr"):
        noun.upos, noun.feats, noun.xpos = "VERB", verb.feats, tag


def _mend_attachment(clause: Clause) -> None:
    """In `drives to work and listens`, a finite verb cannot be coordinated with `to work`."""
    sentence, head, finite = clause.sentence, clause.head, clause.finite
    if not finite or verb_tag(finite) == "VBP" or clause.subject or not head.head:
        return
    old = head.head
    new = next((node for node in head.ancestors() if Clause(sentence, node).finite), old)
    if new is not old and tense_of(Clause(sentence, new)) == tense_of(clause):
        head.head = new
        for node in sentence.children(old, "cc"):
            node.head = new


def _mend_missed_auxiliary(clause: Clause) -> None:
    """`Was the car stolen?` is parsed as if `was` were the verb, and `the car stolen` its subject."""
    sentence, be, subject = clause.sentence, clause.head, clause.subject
    if be.name != "be" or not subject or not clause.is_inverted or clause.fronted_wh:
        return
    if len(clause.deps()) > 1 + len(clause.deps("punct", "aux", "cc", "advcl")) + bool(
        clause.negation
    ):
        return
    late = [n for n in sentence.children(subject, "acl", "amod") if sentence.precedes(subject, n)]
    if not late or subject.rel != "nsubj":
        return
    if late[-1].upos == "ADJ":
        late[-1].head, late[-1].deprel = be, "acomp"
    elif verb_tag(verb := late[-1]) in ("VBN", "VBG"):
        for node in (be, *clause.deps()):
            node.head = verb
        verb.head, verb.deprel = None, "root"
        is_passive = verb_tag(verb) == "VBN"
        be.deprel, subject.deprel = ("auxpass", "nsubjpass") if is_passive else ("aux", "nsubj")


def _mend_conjunct(clause: Clause, model: list[Node]) -> None:
    """Where two forms are spelled alike, a coordinated verb has that of the first."""
    verb = clause.head
    if not model:
        return
    tag, wanted = verb_tag(verb), verb_tag(model[-1])
    is_unchanging = verb.name in UNCHANGING_VERBS and verb.text.lower() == verb.name
    alike = [{"VB", "VBP"}, {"VBD", "VBN"}] if verb.name != "be" else []
    if tag == wanted or not ({tag, wanted} in alike or (is_unchanging and wanted in ("VB", "VBD"))):
        return
    if wanted in FINITE:
        verb.feats, verb.xpos = model[-1].feats, wanted
    elif wanted == "VB" or (verb.text.lower().endswith("ed") and model[0].name == "have"):
        set_nonfinite(verb, wanted)
