"""Why a word edit may be wrong in German or a Romance language."""

from collections.abc import Set

from ..graph.punctuation import is_final, is_mark
from ..graph.relations import PREDICATE, RELATIVE
from ..graph.sentence import NOWHERE, Node, Report, Sentence
from .concord import (
    DETERMINERS,
    NOMINAL,
    antecedent_of,
    finite_of,
    is_finite,
    is_participle,
    is_verb,
    modified_noun,
    own_subject,
    subject_of,
    word_of,
)
from .fusions import fused_words


def check_nouns(
    sentence: Sentence, doubt: Report, uncounted: Set[str], referring: Set[str]
) -> None:
    for noun in sentence.nodes:
        old = sentence.original.find(noun.key) if sentence.original else None
        if not (old and sentence.original) or noun.upos not in NOMINAL:
            continue
        is_recounted = noun.feats.get("Number") != old.feats.get("Number")
        if is_recounted and noun.upos != "PRON":
            _check_number(sentence, noun, old, doubt)
            if noun.name in uncounted and noun.feats.get("Number") == "Plur":
                doubt("countability", f"'{noun.lemma}' is not usually counted.", noun)
        if is_recounted or noun.lemma != old.lemma:
            _check_phrase(sentence.original, old, doubt)
        if is_recounted and noun.rel in ("nsubj", PREDICATE):
            _check_references(sentence, noun, doubt, referring)


def check_genders(sentence: Sentence, referring: Set[str]) -> None:
    """A pronoun does not follow a new noun's gender, which only the model can tell."""
    for index, noun in enumerate(sentence.nodes):
        old = sentence.original.find(noun.key) if sentence.original else None
        if not old or noun.upos != "NOUN" or noun.lemma == old.lemma:
            continue
        gender, number = old.feats.get("Gender"), old.feats.get("Number")
        for other in sentence.nodes[index:] if noun.feats.get("Gender") != gender else ():
            fits = (other.feats.get("Gender"), other.feats.get("Number")) == (gender, number)
            if (
                fits
                and other.upos == "PRON"
                and other.rel != "expl"
                and word_of(other) in referring
            ):
                sentence.doubt("reference", f"'{other.text}' may refer to '{old.text}'.", other)


def _check_number(sentence: Sentence, noun: Node, old: Node, doubt: Report) -> None:
    assert sentence.original is not None
    words, lang = sentence.original.children(old), sentence.source.lang
    is_bare = not any(n.rel in (*DETERMINERS, "nummod") or fused_words(n, lang) for n in words)
    if noun.rel in ("fixed", "flat", "compound") or sentence.child(noun, "fixed"):
        doubt("idiom", f"'{noun.text}' is part of a fixed phrase.", noun)
    elif is_bare and old.feats.get("Number") == "Sing" and noun.rel != PREDICATE:
        doubt("idiom", f"'{noun.text}' has no article, so its phrase may be a fixed one.", noun)
    elif _is_name(sentence, noun):
        doubt("idiom", f"'{noun.text}' is part of a name.", noun)
    for other in sentence.children(noun):
        is_name = other.upos in ("PROPN", "NOUN", "NUM", "X") and not sentence.child(other, "case")
        if other.rel == "nummod":
            doubt("numeral", f"'{other.text}' stays as it is.", other)
        elif other.rel in ("appos", "flat", "compound") or (
            other.rel == "nmod" and is_name and "Case" not in other.feats
        ):
            doubt("apposition", f"'{other.text}' may name '{noun.text}', and stays.", other)
    if noun.rel == "appos":
        doubt("apposition", f"'{noun.text}' describes a word that stays as it is.", noun)
    if noun.rel == PREDICATE and "Number" in noun.given and noun.head:
        subject = subject_of(sentence, noun.head)
        is_presented = subject and word_of(subject).lstrip("-") in ("ce", "c'", "das", "dies", "es")
        if not is_presented and (not subject or subject.is_unchanged):
            doubt("agreement", f"'{noun.text}' no longer matches its subject.", noun)
    if noun.rel == "nsubj" and noun.head:
        for other in sentence.children(noun.head, PREDICATE):
            if other.upos in ("PROPN", "PRON") or sentence.child(other, "nummod"):
                doubt("agreement", f"'{other.text}' no longer matches its subject.", other)


def _is_name(sentence: Sentence, noun: Node) -> bool:
    """Parsers take many a German noun for an entity of one word."""
    if noun.text.islower() or not noun.origin:
        return False
    entity = noun.origin.entity
    size = sum(n.origin.entity == entity for n in sentence.nodes if n.origin and n.upos != "DET")
    least = 2 if sentence.source.lang == "de" else 1
    return noun.upos == "PROPN" or (entity != NOWHERE and size >= least)


def _check_phrase(sentence: Sentence, noun: Node, doubt: Report) -> None:
    """Look for words that agree with a noun though the tree does not say so."""
    left, right = sentence.before(noun), sentence.after(noun)
    while right and right.upos == "ADV":
        right = sentence.after(right)
    for other in filter(None, (left, right)):
        is_modifier = other.upos == "ADJ" or (is_participle(other) and other is right)
        is_modifier = is_modifier or (other.upos == "DET" and other is left)
        fits = other.feats.get("Number") == noun.feats.get("Number") and "Number" in other.feats
        if is_modifier and fits and modified_noun(sentence, other) is not noun:
            doubt("parse", f"'{other.text}' may belong to '{noun.text}'.", other)
    for other in sentence.subtree(noun):  # `impuesto de fincas superior`
        if other.rel == "amod" and other.head and other.head is not noun:
            number, above = other.feats.get("Number"), other.head.feats.get("Number")
            if above and number != above and number == noun.feats.get("Number"):
                doubt("parse", f"'{other.text}' may belong to '{noun.text}'.", other)
    for other in sentence.children(noun, "acl", RELATIVE):
        if finite_of(sentence, other) and not own_subject(sentence, other):
            doubt("parse", f"'{noun.text}' may be the subject of '{other.text}'.", other)
    for other in sentence.children(noun, "acl", RELATIVE, "amod"):
        between = sentence.nodes[sentence.index(noun) + 1 : sentence.index(other)]
        own = sentence.subtree(other)
        rivals = [
            n for n in between if n.upos == "NOUN" and n not in own and _is_like(n, noun, other)
        ]
        if rivals and (
            other.rel != RELATIVE or antecedent_of(own_subject(sentence, other) or other)
        ):
            doubt("parse", f"'{other.text}' may belong to '{rivals[-1].text}'.", other)
    is_free = noun.rel not in ("nsubj", PREDICATE, "conj", "appos", "root")
    if is_free and noun.feats.get("Case") == "Nom" and not sentence.child(noun, "mark", "case"):
        doubt("parse", f"'{noun.text}' may be a subject.", noun)
    if noun.rel == "nsubj" and noun.head:
        subjects = [n for n in sentence.children(noun.head, "nsubj") if n.text[0] != "-"]
        between = sentence.nodes[sentence.index(noun) : sentence.index(noun.head)]
        is_cut = any(is_final(n) or (n.name == "-" and n.upos != "PUNCT") for n in between)
        if not finite_of(sentence, noun.head) or len(subjects) > 1 or is_cut:
            doubt("parse", f"The verb of '{noun.text}' is not clear.", noun)
    elif noun.upos == "NOUN" and not sentence.child(noun, "case"):
        end = sentence.index(sentence.subtree(noun)[-1] if noun.head else noun)
        later = (n for n in sentence.nodes[end + 1 :] if is_verb(n) or is_mark(n) or n.rel == "cc")
        verb = next(later, None)
        if not any(n.upos in NOMINAL or is_verb(n) for n in sentence.nodes[: sentence.index(noun)]):
            verb = next(filter(is_finite, sentence.nodes), None)  # the noun opens its sentence
        head = verb and (verb.head if verb.rel in ("aux", "cop") else verb)
        if verb and head and is_finite(verb) and not own_subject(sentence, head):
            doubt("parse", f"'{noun.text}' may be the subject of '{verb.text}'.", noun)


def _is_like(rival: Node, noun: Node, modifier: Node) -> bool:
    names = ("Number", "Gender") if "Gender" in modifier.feats else ("Number",)
    return all(rival.feats.get(name) == noun.feats.get(name) for name in names)


def _check_references(sentence: Sentence, noun: Node, doubt: Report, referring: Set[str]) -> None:
    own = [*sentence.nodes[: sentence.index(noun)], *sentence.children(noun)]
    for other in sentence.nodes:
        is_pronoun = other.upos in ("PRON", "DET") and other.rel != "expl" and other not in own
        if (
            is_pronoun
            and other.is_unchanged
            and not referring.isdisjoint((word_of(other), other.name))
        ):
            doubt("reference", f"'{other.text}' may refer to '{noun.text}'.", other)
        elif (verb := finite_of(sentence, other)) and not own_subject(sentence, other):
            is_left = verb.is_unchanged and verb.feats.get("Number") != noun.feats.get("Number")
            is_guessed = not verb.is_unchanged and other.rel == "advcl"
            is_free = other.name not in ("haber", "haver")
            if (
                (is_left or is_guessed)
                and is_free
                and noun.rel == "nsubj"
                and verb.feats.get("Person") == "3"
            ):
                doubt("reference", f"The subject of '{verb.text}' may be '{noun.text}'.", verb)
