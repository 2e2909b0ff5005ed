"""Negating and affirming."""

from ....lang.en.words import OUTSIDE_NEGATION
from ...graph.punctuation import is_mark, phrase
from ...graph.removal import remove_phrase
from ...graph.sentence import Node
from .clause import Clause
from .inversion import drop_idle_do, is_asked, unfront, uninvert
from .locating import quotation_of
from .nouns import supply_article
from .operators import add_operator, support
from .referents import number_of
from .verbs import set_modal

_NEGATIVE_PRONOUNS = {
    "nobody": "somebody",
    "nothing": "something",
    "nowhere": "somewhere",
    "none": "some",
}
# Words that need a negation or a question, and what they are without. None removes them.
_NEED_NEGATION = {
    "any": "some",
    "anybody": "somebody",
    "anyone": "someone",
    "anything": "something",
    "anywhere": "somewhere",
    "either": "too",
    "yet": "already",
    "anymore": None,
    "ever": None,
}
_NEGATED_AS_ONE = (("let", "'s"), ("let", "’s"), ("have", "better"))
_BEFORE_NOT = OUTSIDE_NEGATION - {"really", "just"}
_CORRELATIVES = {"neither": "both", "nor": "and"}
_LICENSORS = ("if", "whether", "without", "than")
_ARGUMENTS = ("nsubj", "obj", "iobj", "attr", "acomp", "advmod")
_OWN_POLARITY = ("advcl", "relcl", "acl", "parataxis", "csubj", "nsubj")


def negate(clause: Clause) -> None:
    clause.require_verb("negate")
    if is_negative(clause):
        return
    if clause.is_inverted and clause.operator and not is_asked(clause):
        unfront(clause)  # `Here is the file` becomes `The file is not here`
        uninvert(clause)
    sentence, first, negation = clause.sentence, clause.verbs[0], clause.new_negation()
    after = sentence.after(first)
    if after and (first.name, after.text.lower()) in _NEGATED_AS_ONE:
        sentence.put_after(after, negation)
    elif clause.finite or clause.is_imperative:
        if clause.is_imperative and first.name == "be":
            add_operator(clause, "do", OUTSIDE_NEGATION)
        support(clause, OUTSIDE_NEGATION)
        end = clause.front_end()
        while (adverb := sentence.after(end)) and adverb.name in _BEFORE_NOT:
            end = adverb
        sentence.put_after(end, negation)
    else:
        sentence.put_before(clause.infinitive_marker or first, negation)
    for node in clause.deps("advmod"):
        if (
            node.name == "too"
            and sentence.precedes(clause.head, node)
            and _ends_phrase(clause, node)
        ):
            node.lemma = "either"
    clause.fix_order()


def affirm(clause: Clause) -> None:
    clause.require_verb("affirm")
    if not is_negative(clause):
        return
    sentence = clause.sentence
    if negation := clause.negation or _negation_after_let(clause):
        sentence.delete([negation])
        drop_idle_do(clause)
        if clause.verbs[0].name == "need" and clause.verbs[0].rel == "aux":
            set_modal(clause.verbs[0], "must")
    for node in _negative_words(clause):
        if node.name in _CORRELATIVES:
            node.lemma = _CORRELATIVES[node.name]
        elif node.name in _NEGATIVE_PRONOUNS:
            node.lemma = _NEGATIVE_PRONOUNS[node.name]
            node.update(PronType=None)
        elif node.name == "no" and node.head and node.head.name == "one":
            node.head.lemma, node.head.upos = "someone", "PRON"
            sentence.delete([node])
        elif node.name == "no" and node.head:
            sentence.delete([node])
            if number_of(node.head) == "Sing":
                supply_article(sentence, node.head)
        else:
            remove_phrase(sentence, node)
    if not clause.is_inverted:
        drop_negative_polarity(clause)


def is_negative(clause: Clause) -> bool:
    return bool(clause.negation or _negative_words(clause) or _negation_after_let(clause))


def drop_negative_polarity(clause: Clause) -> None:
    """`I have any money` is no English: `any` has to become `some`."""
    sentence, original = clause.sentence, clause.original
    if original and original.verbs and not (is_negative(original) or original.is_inverted):
        # The writer's `any` did without them: `anyone can come`.
        for node in clause.deps("advmod"):
            if node.name == "either" and node.origin:
                node.lemma = node.origin.word.lemma
        return
    first = clause.verbs[0]
    for node in sentence.subtree(clause.head):
        if node not in sentence.nodes or quotation_of(node) != quotation_of(first):
            continue
        path = [node, *node.ancestors()]
        path = path[: path.index(clause.head)]
        if any(n.rel in _OWN_POLARITY or _is_licensed(Clause(sentence, n)) for n in path):
            continue
        after = sentence.after(node)
        if node.name == "at" and after and after.name == "all":
            following = sentence.after(after)
            if after.rel not in ("det", "predet") and not (following and following.name == "of"):
                sentence.delete([node, after])
        elif node.name in _NEED_NEGATION and node.rel not in ("cc", "preconj") and path:
            _make_positive(clause, node)


def _make_positive(clause: Clause, node: Node) -> None:
    new = _NEED_NEGATION[node.name]
    if node.name in ("either", "yet", "ever") and node.head is not clause.head:
        return
    front = clause.subject or clause.verbs[0]
    if node.name in ("yet", "ever") and clause.sentence.precedes(node, front):
        return
    if new:
        node.lemma = new
    else:
        remove_phrase(clause.sentence, node)


def _ends_phrase(clause: Clause, node: Node) -> bool:
    after = clause.sentence.after(node)
    return after is None or is_mark(after)


def _is_licensed(clause: Clause) -> bool:
    """Whether a clause inside the main one has its own reason for `any`."""
    if any(node.name in _LICENSORS for node in (clause.head, *clause.deps())):
        return True
    return bool(clause.verbs and (clause.negation or clause.head.rel == "conj" and clause.subject))


def _negative_words(clause: Clause) -> list[Node]:
    """The words other than `not` that make a clause negative: `never`, `nobody`, `no money`."""
    sentence, found = clause.sentence, []
    arguments = clause.deps(*_ARGUMENTS) + ([clause.head] if clause.dep("cop") else [])
    for node in arguments:
        before = sentence.before(node)
        if node.name == "never" or node.name in _NEGATIVE_PRONOUNS:
            found.append(node)
        elif node.text.lower() == "longer" and before and before.name == "no":
            found += [before, node] if before.head is not node else [node]
        else:
            found += [det for det in sentence.children(node, "det") if det.name == "no"]
    for node in dict.fromkeys([*arguments, clause.head]):
        if any(n.name == "neither" for n in sentence.children(node, "preconj")):
            conjuncts = (node, *sentence.conjuncts(node))
            joints = (n for c in conjuncts for n in sentence.children(c, "preconj", "cc"))
            found += [n for n in joints if n.name in _CORRELATIVES]
    first = phrase(sentence, clause.subject)[0] if clause.subject else None
    if first and first.name == "not" and not clause.is_inverted:
        found.append(first)  # `not everyone`
    return found


def _negation_after_let(clause: Clause) -> Node | None:
    nodes, start = clause.sentence.nodes, clause.sentence.index(clause.head)
    after = nodes[start + 2 : start + 3]
    return after[0] if clause.head.name == "let" and after and after[0].name == "not" else None
