"""Agreement by rule, as the grammars of German and the Romance languages share it.

A word follows only what an edit has changed in its controller, and only if it agreed before.
"""

from collections.abc import Callable, Container, Iterable, Mapping

from ...morphology.agreement import overlap
from ..graph.relations import POSSESSOR, PREDETERMINER, PREDICATE, RELATIVE
from ..graph.retyping import settle
from ..graph.sentence import Node, Report, Sentence

Feats = Mapping[str, str]
Offer = Callable[[Sentence, Node], Feats]  # what a word's controller has

OF_VERB, OF_ADJECTIVE = ("Person", "Number"), ("Gender", "Number")
NOMINAL = ("NOUN", "PROPN", "PRON")
DETERMINERS = ("det", PREDETERMINER, POSSESSOR)


def word_of(node: Node) -> str:
    """What the tables of a language call a word: its text if it has that still, or its lemma."""
    text = node.origin.text if node.origin and node.lemma == node.origin.word.lemma else node.lemma
    return text.lower().replace("’", "'")


def is_verb(node: Node) -> bool:
    return node.upos in ("VERB", "AUX")


def is_finite(node: Node) -> bool:
    return is_verb(node) and node.feats.get("VerbForm") == "Fin"


def is_participle(node: Node) -> bool:
    return node.feats.get("VerbForm") == "Part" and node.feats.get("Tense") != "Pres"


def is_relative(node: Node) -> bool:
    return "Rel" in node.feats.get("PronType", "") and node.rel not in DETERMINERS


def verbs_of(sentence: Sentence, head: Node) -> list[Node]:
    """The auxiliaries of a clause and its own verb, from left to right."""
    own = (n for n in sentence.nodes if n is head or (n.head is head and n.rel in ("aux", "cop")))
    return list(filter(is_verb, own))


def finite_of(sentence: Sentence, head: Node) -> Node | None:
    if head.rel in ("aux", "cop") and head.head:
        return None
    return next(filter(is_finite, verbs_of(sentence, head)), None)


def own_subject(sentence: Sentence, head: Node) -> Node | None:
    """The verb of `il reste deux jours` agrees with `il`."""
    found = sentence.children(head, "nsubj", "csubj", "expl")
    found = [node for node in found if node.rel != "expl" or node.deprel == "expl:subj"]
    return min(found, key=lambda node: node.feats.get("Person", "3"), default=None)


def subject_of(sentence: Sentence, head: Node) -> Node | None:
    """Its own, or the one that it shares with the clause above it."""
    while not (subject := own_subject(sentence, head)):
        if not head.head or head.rel not in ("conj", "xcomp", "advcl", PREDICATE):
            return head.head if head.rel == "acl" and not finite_of(sentence, head) else None
        if (
            head.rel == "advcl"
            and sentence.source.lang in ("de", "fr")
            and finite_of(sentence, head)
        ):
            return None  # these languages would have said it
        obj = sentence.child(head.head, "obj") if head.rel in ("xcomp", PREDICATE) else None
        if obj and "Reflex" not in obj.feats:
            return obj
        head = head.head
    return subject


def antecedent_of(node: Node) -> Node | None:
    clause = next((n for n in node.ancestors() if n.rel in ("acl", RELATIVE)), None)
    return clause.head if clause and is_relative(node) else None


def own_features(_: Sentence, noun: Node) -> Feats:
    """What a noun's determiners and adjectives agree with."""
    names = ("Person", "Number", "Gender")
    if antecedent := antecedent_of(noun):
        feats = {k: v for k, v in own_features(_, antecedent).items() if k in names}
    else:
        feats = {"Person": "3", **{k: v for k, v in noun.feats.items() if k in names}}
    return {**feats, "Case": noun.feats["Case"]} if "Case" in noun.feats else feats


def phrase_features(sentence: Sentence, noun: Node | None) -> Feats:
    """`Ann and I` is a plural of the first person. It is feminine only if all its nouns are."""
    if noun is None:
        return {}
    noun = antecedent_of(noun) or noun
    members = [noun, *(n for n in sentence.conjuncts(noun) if n.upos in NOMINAL)]
    feats = [own_features(sentence, member) for member in members]
    if len(feats) == 1:
        return {"Number": "Sing", **feats[0]} if noun.upos in NOMINAL else feats[0]
    genders = {own.get("Gender") for own in feats}
    gender = {"Gender": "Fem"} if genders == {"Fem"} else {"Gender": "Masc"}
    is_known = "Masc" in genders or None not in genders
    person = min(own["Person"] for own in feats)
    return {"Person": person, "Number": "Plur", **(gender if is_known else {})}


def subject_features(sentence: Sentence, head: Node) -> Feats:
    """A subject that is left out has those of its verb."""
    if subject := subject_of(sentence, head):
        return phrase_features(sentence, subject)
    verb = next(filter(None, (finite_of(sentence, n) for n in (head, *head.ancestors()))), None)
    return {k: v for k, v in verb.feats.items() if k in OF_VERB} if verb else {}


def verb_features(presenting: Container[str], sentence: Sentence, head: Node) -> Feats:
    """The verb of `ce sont des amis` or `das sind Freunde` goes by its predicate."""
    subject, predicate = own_subject(sentence, head), sentence.child(head, PREDICATE)
    if subject and word_of(subject).lstrip("-") in presenting and predicate:
        number = predicate.feats.get("Number", "Sing") if predicate.upos == "NOUN" else "Sing"
        return {"Person": "3", "Number": number}
    return subject_features(sentence, head)


def modified_noun(sentence: Sentence, node: Node) -> Node | None:
    """The noun that a determiner, an adjective or a participle stands with."""
    is_adjective = node.upos == "ADJ" or (node.upos == "VERB" and is_participle(node))
    if is_adjective and len(verbs_of(sentence, node)) > (node.upos == "VERB"):
        return None
    while is_adjective and node.rel == "conj" and node.head and node.head.upos not in NOMINAL:
        node = node.head
    if is_adjective and not sentence.child(node, "case", "det", "mark"):
        fits = node.rel in ("amod", "acl", "appos", *DETERMINERS)
    else:
        fits = node.rel in DETERMINERS and node.upos in ("DET", "PRON", "NUM")
    return node.head if fits else None


class Concord:
    """Carries the changes of one sentence from word to word."""

    def __init__(self, sentence: Sentence, doubt: Report) -> None:
        self.sentence, self.doubt = sentence, doubt

    def news(self, offer: Offer, anchor: Node) -> tuple[Feats, Feats]:
        """What is offered at a word now, and what was in the source."""
        original = self.sentence.original
        old = original.find(anchor.key) if original else None
        return offer(self.sentence, anchor), offer(original, old) if original and old else {}

    def take(
        self, node: Node, names: Iterable[str], offer: Offer, anchor: Node, *, must: bool = True
    ) -> bool:
        """Returns whether a feature has changed. Without `must`, the word may not agree at all."""
        if node.literal:
            return False
        now, was = self.news(offer, anchor)
        names = [name for name in names if name in now and name not in node.given]
        new = {name: now[name] for name in names if now[name] != was.get(name)}
        checked = {*new, *{"Person"}.intersection(names)} - {"Gender"} if new else set()
        for name in checked & was.keys() & node.feats.keys() & now.keys():
            if not overlap(node.feats[name], was[name]):
                if must and node.feats[name] != now[name]:
                    self.doubt("parse", f"'{node.text}' did not agree, so it is left alone.", node)
                return False
        if not new and node.is_unchanged:
            return False
        if node.lacks_lemma:
            self.doubt("agreement", f"'{node.text}' has no lemma, so it cannot agree.", node)
            return False
        if (
            node.is_unchanged
            and node.feats.get("Gender") == new.get("Gender", "")
            and "Gender" in was
        ):
            node.update(Gender=was["Gender"])  # its tag was wrong, and its text would now stay
            settle(node)
        old = node.feats
        node.update(**{**{name: now[name] for name in names if name not in old}, **new})
        return node.feats != old

    def predicate_nouns(self) -> None:
        sentence = self.sentence
        for node in sentence.nodes:
            first = node.head if node.rel == "conj" and node.head else node
            if first.rel != PREDICATE or node.upos != "NOUN" or not first.head:
                continue
            is_free = not sentence.child(node, "nummod", "case") and first.head.upos == "AUX"
            words = [n.name for n in sentence.children(node, "det") if not node.origin]
            is_built = words and words[0] not in ("un", "uno", "um", "ein")
            if is_free and not is_built:
                self.take(node, ["Number"], subject_features, first, must=False)

    def modifiers(self, names: Iterable[str]) -> None:
        for node in self.sentence.top_down(self.sentence.root):
            if noun := modified_noun(self.sentence, node):
                self.take(node, names, own_features, noun)

    def verbs(self, offer: Offer) -> None:
        for head in self.sentence.nodes:
            if verb := finite_of(self.sentence, head):
                must = bool(own_subject(self.sentence, head))
                if subject_of(self.sentence, head):
                    self.take(verb, OF_VERB, offer, head, must=must)
