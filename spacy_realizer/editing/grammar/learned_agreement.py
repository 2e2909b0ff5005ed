"""Carry changed features to the words that agree with them, by a treebank's learned rules."""

from collections.abc import Mapping

from ...morphology.agreement import ANTECEDENT, HEAD, SUBJECT, Agreement, Link, Links, overlap
from ...pipeline.loading import Components
from ...tree import Word, parse_feats
from ..graph.relations import RELATIVE
from ..graph.sentence import Node, Sentence

# Words of a sentence tend to match by topic alone. Only these follow their head by grammar.
_FOLLOW_HEAD = ("det", "amod", "nummod", "acl", RELATIVE, "aux", "cop", "conj", "xcomp", "expl")
_FINITE = {"Mood": "Ind", "Tense": "Pres", "VerbForm": "Fin"}


def follow(sentence: Sentence, model: Components) -> None:
    """Compare each word's controllers with those that it had in the source."""
    agreement = _agreement(model)
    if not agreement and not all(node.is_unchanged for node in sentence.nodes):
        sentence.doubt("model", "The model has learned no agreement, so no other word follows.")
    give_inherent(sentence, model)
    give_defaults(sentence)
    before = _offers(sentence.original) if sentence.original else {}
    words, heads = sentence.words_and_heads()
    links, positions = Links(words, heads), {node: i for i, node in enumerate(sentence.nodes)}
    for node in _controllers_first(sentence):
        i, decided, old = positions[node], set(node.given), node.feats
        for link in links.of(i):
            was, now = before.get((node.key, link.route), {}), links.offered(link, words)
            sure = _features(agreement, link, words[i], sure=True)
            for name in _following(agreement, link, node, words[i]):
                if name not in decided and name in now and now[name] != was.get(name):
                    own = node.feats.get(name)
                    if own and name in was:
                        # A word that did not agree before had its reason, or was parsed wrongly.
                        follows = overlap(own, was[name])
                    else:
                        follows = name in sure and bool(own or agreement.allows(node.word, name))
                    if follows:
                        node.update(**{name: now[name]})
                decided.add(name)
        if node.feats != old and node.lacks_lemma:
            sentence.doubt("agreement", f"'{node.text}' has no lemma, so it cannot agree.", node)
            node.feats = old
        if node.feats != old or not (node.is_unchanged or node.literal):
            _fit_features(node, agreement)
            words[i] = node.word
            words[i] = agreement.completed(i, links, words)
            node.feats = parse_feats(words[i].feats)


def completed_features(sentence: Sentence, model: Components, node: Node) -> Mapping[str, str]:
    """The word's features, and those that it lacks: `l'` does not say if it is `le` or `la`."""
    words, heads = sentence.words_and_heads()
    word = _agreement(model).completed(sentence.index(node), Links(words, heads), words)
    return parse_feats(word.feats)


def give_inherent(sentence: Sentence, model: Components) -> None:
    """A new lemma brings its own gender or person."""
    for node in sentence.nodes:
        if not node.literal and (not node.origin or node.lemma != node.origin.word.lemma):
            inherent = inherent_features(node.word, model)
            node.update(**{k: v for k, v in inherent.items() if k not in node.given})


def inherent_features(word: Word, model: Components) -> Mapping[str, str]:
    return _agreement(model).inherent(word)


def give_defaults(sentence: Sentence) -> None:
    for node in sentence.nodes:
        if node.open:
            _give_defaults(sentence, node)


def _agreement(model: Components) -> Agreement:
    return getattr(model.inflector.stage, "agreement", None) or Agreement()


def _give_defaults(sentence: Sentence, node: Node) -> None:
    """Unless the caller says otherwise, a subject is singular and its verb in the present."""
    if node.upos in ("NOUN", "PROPN") and "Number" not in node.feats:
        is_counted = sentence.child(node, "nummod") or sentence.child(node, "nsubj")
        node.update(Number=None if is_counted else "Sing")
    if node.upos in ("VERB", "AUX") and node.feats.get("VerbForm", "Fin") == "Fin":
        clause = node.head if node.head and node.rel in ("aux", "cop") else node
        first = sentence.child(clause, "aux", "cop") or clause
        if node is first and sentence.child(clause, "nsubj"):
            node.update(**{**_FINITE, **node.feats})


def _offers(sentence: Sentence) -> dict[tuple[int, str], Mapping[str, str]]:
    """By word and route, the values of its controller."""
    words, heads = sentence.words_and_heads()
    links = Links(words, heads)
    return {
        (node.key, link.route): links.offered(link, words)
        for i, node in enumerate(sentence.nodes)
        for link in links.of(i)
    }


def _controllers_first(sentence: Sentence) -> list[Node]:
    """Top down, but a subject before its verb: a relative pronoun may have to change first."""
    nodes = []
    for node in sentence.top_down(sentence.root):
        nodes += [*sentence.children(node, "nsubj"), node]
    return list(dict.fromkeys(nodes))


def _features(agreement: Agreement, link: Link, word: Word, *, sure: bool = False) -> list[str]:
    """A finite verb takes person with number. Treebanks that drop pronouns hardly show that."""
    names = agreement.features(link, word, sure=sure)
    is_finite = link.route == SUBJECT and "VerbForm=Fin" in word.feats
    return list(dict.fromkeys([*names, "Person"])) if is_finite and "Number" in names else names


def _following(agreement: Agreement, link: Link, node: Node, word: Word) -> list[str]:
    names = _features(agreement, link, word)
    if link.route == ANTECEDENT:
        return [name for name in names if name != "Case"]
    if link.route != HEAD:
        # In a treebank `the problem is the costs` blurs the rule for predicate nouns.
        is_noun = link.role == "predicate" and node.upos == "NOUN"
        return ["Number"] if is_noun else names
    is_nominal = node.upos in ("NOUN", "PROPN", "PRON", "NUM")
    if node.rel not in _FOLLOW_HEAD or (is_nominal and node.rel in ("conj", "xcomp")):
        return [name for name in names if name == "Case"]
    return names


def _fit_features(node: Node, agreement: Agreement) -> None:
    """Drop what the new features rule out, as a Russian plural does an adjective's gender.

    Determiners keep theirs: French `les` has no gender, but `certaines` has.
    """
    if node.upos != "DET":
        word = node.word._replace(lemma="")
        node.update(
            **{k: None for k in node.feats.keys() - node.given if not agreement.allows(word, k)}
        )
