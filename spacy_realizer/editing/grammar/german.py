"""The Grammar of German: word edits, with agreement in case, gender, number and ending."""

from functools import partial

from ...lang.de import declension as de
from ...pipeline.loading import Components
from ..graph.relations import PARTICLE, PREDICATE, RELATIVE
from ..graph.retyping import settle
from ..graph.sentence import Node, Report, Sentence
from ..graph.shapes import to_common_shape
from . import fusions, junctions
from .concord import (
    DETERMINERS,
    NOMINAL,
    OF_ADJECTIVE,
    Concord,
    Feats,
    antecedent_of,
    is_finite,
    is_verb,
    modified_noun,
    own_features,
    subject_features,
    verb_features,
    word_of,
)
from .forms import forms_of, plain_word
from .lemmatizing import is_lemma
from .ruled import RuledGrammar

_NAMES = ("Case", "Gender", "Number")
_CASES = {"obj": "Acc", "iobj": "Dat", "nmod": "Gen"}
_OF_ROLE = {"nsubj": "Nom", PREDICATE: "Nom", "obj": "Acc", "iobj": "Dat"}
_IN_PHRASE = {"ADJ": "amod", "DET": "det", "NUM": "nummod"}
_ENDS_IN_E = {"Case": "Nom", "Gender": "Fem", "Number": "Sing"}


class GermanGrammar(RuledGrammar):
    uncounted, referring = de.UNCOUNTED, de.REFERRING

    def prepare(self, sentence: Sentence) -> None:
        to_common_shape(sentence)
        for node in sentence.nodes:
            if node.origin and node.upos == "PRON" and (cell := _cell_of(node)):
                node.lemma = de.REFLEXIVE if _is_reflexive(node) else de.PRONOUNS[cell].split()[0]
                settle(node)
            if node.origin and node.upos == "NOUN" and sentence.source.is_parsed:
                _read_case(sentence, node)
            particle = sentence.child(node, PARTICLE)
            if node.origin and particle and not word_of(node).startswith(particle.name):
                node.lemma = node.lemma.removeprefix(particle.name)
                settle(node)

    def replace(self, sentence: Sentence, node: Node, new: str, *, literal: bool) -> None:
        case = node.feats.get("Case")
        if node.upos == "ADP" and node.head and (words := fusions.fused_words(node, self.lang)):
            fusions.part(sentence, node, words[0], "der")
        if is_verb(node):
            sentence.delete(sentence.children(node, PARTICLE))
        super().replace(sentence, node, new, literal=literal)
        if case and node.upos in NOMINAL:
            node.update(Case=case)
        _govern(node)

    def add(self, sentence: Sentence, node: Node) -> None:
        super().add(sentence, node)
        noun = node.head
        if noun and noun.upos in NOMINAL and node.upos in ("ADJ", "DET", "NUM"):
            sentence.put_before(noun, node)
            adjectives = [n for n in sentence.children(noun, "amod") if node.upos != "ADJ"]
            sentence.put_before(sentence.subtree([*adjectives, node][0])[0], node)
            node.placed, node.deprel = (
                True,
                _IN_PHRASE[node.upos] if node.deprel == "nk" else node.deprel,
            )
        if node.upos in NOMINAL and "Case" not in node.feats:
            like = node.head.feats if node.head and node.rel in ("conj", "appos") else {}
            node.update(Case=like.get("Case") or _CASES.get(node.rel, "Nom"))
        _govern(node)

    def follow(self, sentence: Sentence, doubt: Report) -> None:
        concord = Concord(sentence, doubt)
        concord.predicate_nouns()
        for node in sentence.top_down(sentence.root):
            if node.head and node.upos in NOMINAL and node.rel == "conj":
                concord.take(node, ["Case"], own_features, node.head, must=False)
            elif antecedent_of(node):
                concord.take(node, OF_ADJECTIVE, own_features, node)
        concord.verbs(partial(verb_features, de.PRESENTING))
        for node in list(sentence.nodes):
            if _is_reflexive(node) and node.head:
                concord.take(node, ("Person", "Number"), subject_features, node.head)
            elif node.upos in NOMINAL:
                _decline(concord, node, self.lang)

    def knows(self, noun: Node, model: Components) -> bool:
        """A compound goes by its last part."""
        word = noun.word
        tails = (word.lemma[i:] for i in range(max(1, len(word.lemma) - 3)))
        return any(is_lemma(word._replace(lemma=t), model) for t in tails)

    def finish(self, sentence: Sentence, model: Components) -> None:
        for node in list(filter(is_finite, sentence.nodes)):
            if not (node.literal or (node.origin and node.lemma == node.origin.word.lemma)):
                _separate(sentence, node, model)
        for node in sentence.nodes:
            if node.upos == "NOUN" and "Gender" in node.given and node.feats.get("Gender") == "Fem":
                words = (node.word._replace(lemma=own) for own in de.feminines(node.lemma))
                node.lemma = next((w.lemma for w in words if is_lemma(w, model)), node.lemma)
        super().finish(sentence, model)
        for node in sentence.nodes:
            if node.upos == "ADJ" and node.form == "":  # only the model knows its stem
                word = plain_word(node.lemma, "ADJ", {**node.feats, **_ENDS_IN_E})
                assert node.head is not None
                noun = modified_noun(sentence, node) or node.head
                ending = de.ADJECTIVE_ENDINGS[_kind(sentence, noun)][_key(noun.feats)]
                node.form = forms_of([word], model)[0].removesuffix("e") + ending
            elif node.upos == "PRON" and not (node.settled_form or node.form):
                node.form = _pronoun_form(node)
            elif (
                node.upos == "NOUN"
                and "Number" in node.given
                and not (node.settled_form or self.knows(node, model))
            ):
                sentence.doubt("model", f"The forms of '{node.text}' are a guess.", node)

    def respell(self, sentence: Sentence, model: Components) -> None:
        super().respell(sentence, model)
        junctions.set_gaps(sentence)

    def always_has_capital(self, node: Node) -> bool:
        return node.upos == "NOUN" or node.feats.get("Polite") == "Form"


def _separate(sentence: Sentence, verb: Node, model: Components) -> None:
    """In a main clause, a new verb leaves its particle at the end: `steht früh auf`."""
    first = verb.head if verb.rel == "conj" and verb.head else verb
    if sentence.child(first, "mark") or first.rel in ("acl", RELATIVE):
        return
    for particle in de.PARTICLES:
        rest = verb.word._replace(lemma=verb.lemma.removeprefix(particle))
        if 3 < len(rest.lemma) < len(verb.lemma) and is_lemma(rest, model):
            last = verb
            while (after := sentence.after(last)) and not _ends_clause(after, verb):
                last = after
            verb.lemma = rest.lemma
            sentence.put_after(last, Node(particle, "ADP", PARTICLE, verb))
            return


def _ends_clause(node: Node, verb: Node) -> bool:
    clause = next(filter(is_verb, (node, *node.ancestors())), None)
    return node.text in ",;:.!?" or clause is not verb


def _govern(node: Node) -> None:
    """A preposition decides the case, unless it has two."""
    if node.rel == "case" and node.head and "Case" not in node.head.given:
        is_bare = node.head.feats.get("Case") in ("Nom", "Gen", None)
        case = de.PREPOSITIONS.get(node.name, "Dat" if is_bare else node.head.feats["Case"])
        node.head.update(Case=case)


def _key(feats: Feats) -> tuple[str, str]:
    gender = "Plur" if feats.get("Number") == "Plur" else feats.get("Gender", "Masc")
    return gender.partition(",")[0], feats.get("Case", "Nom").partition(",")[0]


def _stem(node: Node, lang: str = "de") -> str | None:
    if fusions.fused_words(node, lang):
        return "der"
    return de.determiner_stem(word_of(node)) if node.rel in (*DETERMINERS, "nummod") else None


def _kind(sentence: Sentence, noun: Node) -> str:
    """The endings of a noun's adjectives. The last of its determiners decides."""
    stems = filter(None, map(_stem, sentence.children(noun)))
    kinds = [de.STEMS.get(stem, de.WEAK) for stem in stems]
    return next((kind for kind in reversed(kinds) if kind != de.STRONG), de.STRONG)


def _phrase(sentence: Sentence, noun: Node) -> Feats:
    return dict(zip(("Gender", "Case", "Kind"), (*_key(noun.feats), _kind(sentence, noun))))


def _read_case(sentence: Sentence, noun: Node) -> None:
    """Of the readings that its determiners and adjectives allow, take the nearest to the tags."""
    kind, keys = _kind(sentence, noun), list(de.ARTICLE)
    for node in sentence.children(noun):
        word, words = word_of(node), fusions.fused_words(node, "de")
        if not sentence.precedes(node, noun):
            break
        if stem := _stem(node):
            form = words[1] if words else word
            fitting = [key for key in keys if de.determiner_form(stem, key, kind) == form]
        elif node.rel == "amod" and (stem := de.stem_of_form(word)):
            fitting = [key for key in keys if stem + de.ADJECTIVE_ENDINGS[kind][key] == word]
        else:
            continue
        keys = fitting or keys
    gender, case = _key(noun.feats)
    preposition = sentence.child(noun, "case")
    wanted = de.PREPOSITIONS.get(preposition.name) if preposition else _OF_ROLE.get(noun.rel)
    may_be_dative = noun.text.endswith(("n", "s"))
    keys = [key for key in keys if key != ("Plur", "Dat") or may_be_dative] or keys
    best = max(keys, key=lambda key: (key[0] == gender, key[1] == wanted, key[1] == case))
    if best != (gender, case):
        is_plural = best[0] == "Plur"
        noun.update(Case=best[1], Number="Plur" if is_plural else "Sing")
        noun.update(**{} if is_plural else {"Gender": best[0]})
        settle(noun)


def _decline(concord: Concord, noun: Node, lang: str) -> None:
    """Spell a noun's determiners and adjectives, if they are new or it has changed."""
    sentence = concord.sentence
    now, was = concord.news(_phrase, noun)
    if now != was and was:
        _fit_article(sentence, noun, was["Gender"] == "Plur", concord.doubt)
    for node in sentence.children(noun, "case") if now != was else ():
        if words := fusions.fused_words(node, lang):
            fusions.part(sentence, node, words[0], "der")
    key, kind = _key(noun.feats), _kind(sentence, noun)
    for node in sentence.nodes:
        stem = _stem(node) if node.head is noun and node.rel != "case" else None
        is_adjective = modified_noun(sentence, node) is noun and node.rel not in DETERMINERS
        is_before = sentence.precedes(node, noun) or not node.placed
        if node.literal or not (stem or is_adjective and is_before):
            continue
        if now == was and node.is_unchanged:
            continue
        node.update(**{name: noun.feats.get(name) for name in _NAMES})
        if stem:
            stems = de.PLURAL_STEMS if key[0] == "Plur" else de.SINGULAR_STEMS
            stem = (
                stems.get(stem, stem)
                if (key[0] == "Plur") != (was.get("Gender") == "Plur")
                else stem
            )
            node.form = de.determiner_form(stem, key, kind)
        else:
            node.form = _adjective_form(node, de.ADJECTIVE_ENDINGS[kind][key])


def _adjective_form(node: Node, ending: str) -> str:
    """The empty string if the model has to be asked."""
    origin = node.origin
    if origin and node.lemma == origin.word.lemma and "Degree" not in node.given:
        stem = de.stem_of_lemma(node.lemma) and de.stem_of_form(origin.text)
        return stem + ending if stem else origin.text
    if node.feats.get("Degree", "Pos") != "Pos":
        return ""
    stem = de.stem_of_lemma(node.lemma)
    return stem + ending if stem else node.lemma


def _fit_article(sentence: Sentence, noun: Node, was_plural: bool, doubt: Report) -> None:
    """`ein` has no plural, and a singular needs an article."""
    words = sentence.children(noun, *DETERMINERS, "nummod")
    if noun.feats.get("Number") == "Plur":
        sentence.delete(node for node in words if _stem(node) == "ein")
    elif was_plural and noun.upos == "NOUN":
        for node in words:
            if _stem(node) in de.ONLY_PLURAL or de.STEMS.get(_stem(node) or "") == de.STRONG:
                doubt("agreement", f"'{node.text}' does not go with a singular.", node)
        is_fused = any(map(_stem, sentence.children(noun, "case")))
        if not (words or is_fused or noun.name in de.UNCOUNTED or noun.rel == PREDICATE):
            first = (sentence.children(noun, "amod") or [noun])[0]
            start = first if first is noun else sentence.subtree(first)[0]
            sentence.put_before(start, Node("ein", "DET", "det", noun, {"Definite": "Ind"}))


def _is_reflexive(node: Node) -> bool:
    return node.upos == "PRON" and node.feats.get("Reflex") == "Yes"


def _cell_of(node: Node) -> tuple[str, str, str] | None:
    person, number = node.feats.get("Person"), node.feats.get("Number", "Sing")
    if not person or node.feats.get("PronType", "Prs") != "Prs" or node.feats.get("Poss"):
        return None
    has_gender = (person, number) == ("3", "Sing")
    cell = person, number, node.feats.get("Gender", "Masc") if has_gender else ""
    return cell if cell in de.PRONOUNS else None


def _pronoun_form(node: Node) -> str | None:
    case = _key(node.feats)[1]
    if antecedent_of(node):
        if word_of(node) in de.RELATIVE.values():
            return de.RELATIVE[_key(node.feats)]
        return (
            "welch" + de.DETERMINER_ENDINGS[de.WEAK][_key(node.feats)] if _is_welch(node) else None
        )
    cell = _cell_of(node)
    if cell and _is_reflexive(node):
        case = "Dat" if case == "Dat" else "Acc"
        if cell[0] == "3":
            return de.REFLEXIVE
    return de.PRONOUNS[cell].split()[de.CASES.index(case)] if cell else None


def _is_welch(node: Node) -> bool:
    return de.determiner_stem(word_of(node)) == "welch"
