"""What a noun's new number does to its determiners."""

from ..punctuation import phrase
from ..removal import remove_phrase
from ..sentence import Node, Sentence
from .lexicon import MASS_NOUNS, word_set
from .pronouns import DEMONSTRATIVES
from .referents import is_one, number_of

# What a quantifier becomes. None removes it.
_IN_PLURAL: dict[str, str | None] = {
    "a": None,
    "one": None,
    "single": None,
    "another": "other",
    "each": "all",
    "every": "all",
    "either": "both",
    "neither": "no",
    "much": "many",
}
_IN_SINGULAR: dict[str, str | None] = {
    **dict.fromkeys(["many", "several", "few", "numerous", "various", "multiple", "some", "most"]),
    "all": "every",
    "both": "each",
    "other": "another",
}
_IN_SINGULAR_MASS: dict[str, str | None] = {"many": "much", "few": "little", "several": "some"}
_ADJECTIVES = word_set("other many much little")
_MODIFIERS = ("det", "predet", "amod", "nummod")
_BEFORE_ARTICLE = word_set("such what quite half rather")
# Words after which a singular needs no article: `last week`, `at home`.
_LIKE_DETERMINERS = word_set("last next much little enough more")
_BARE_AFTER_PREPOSITION = word_set(
    "advance bed board business campus case church class college course court detail example fact "
    "general hand home instance line mind night office order person place prison question sale "
    "school sea stock today tomorrow tonight top town"
)
_ARGUMENTS = ("nsubj", "obj", "iobj", "attr", "pobj", "obl", "nmod", "agent", "oprd", "poss")


def indefinite_article(head: Node) -> Node:
    feats = {"Definite": "Ind", "PronType": "Art"}
    return Node("a", "DET", "det", head, feats, "DT", placed=head.placed)


def determiners(sentence: Sentence, noun: Node) -> list[Node]:
    found = sentence.children(noun, "det", "poss", "nummod")
    return [node for node in found if not node.placed or sentence.precedes(node, noun)]


def follow_number(sentence: Sentence, noun: Node) -> None:
    is_plural = number_of(noun) == "Plur"
    table = _IN_PLURAL if is_plural else _IN_SINGULAR
    if not is_plural and noun.name in MASS_NOUNS:
        table = _IN_SINGULAR_MASS
    modifiers = [n for n in sentence.children(noun, *_MODIFIERS) if sentence.precedes(n, noun)]
    for node in modifiers:
        is_alone = all(other is node for other in determiners(sentence, noun))
        if node.name in DEMONSTRATIVES:
            node.update(Number="Plur" if is_plural else "Sing")
        elif node.name in table and not (node.name == "a" and _has_own_article(modifiers)):
            new = table[node.name]
            if new and (is_alone or is_plural or new in _ADJECTIVES):
                _swap(node, new)
            elif node.name != "other":
                remove_phrase(sentence, node)
        elif node.rel == "nummod" and is_one(node) == is_plural:
            if is_plural or not is_alone:
                remove_phrase(sentence, node)
            else:
                sentence.delete(
                    n for n in sentence.subtree(node) if n.upos == "NUM" and n is not node
                )
                node.lemma = "1" if node.lemma[0].isdigit() else "one"
    if not is_plural:
        supply_article(sentence, noun)


def supply_article(sentence: Sentence, noun: Node) -> None:
    """Give a bare singular that can be counted its `a`."""
    if _needs_article(sentence, noun):
        modifiers = sentence.children(noun, "amod", "compound", "nmod")
        early = [
            n for n in modifiers if sentence.precedes(n, noun) and not sentence.child(n, "case")
        ]
        first = next((n for n in early if n.name not in _BEFORE_ARTICLE), None)
        sentence.put_before(phrase(sentence, first)[0] if first else noun, indefinite_article(noun))


def _has_own_article(modifiers: list[Node]) -> bool:
    """Whether `a` belongs to a quantifier, as in `a few dogs`."""
    return any(node.name == "few" for node in modifiers)


def _swap(node: Node, lemma: str) -> None:
    is_adjective = lemma in _ADJECTIVES
    node.lemma, node.feats = lemma, {"Degree": "Pos"} if is_adjective else {}
    node.upos, node.xpos, node.deprel = (
        ("ADJ", "JJ", "amod") if is_adjective else ("DET", "DT", "det")
    )


def _needs_article(sentence: Sentence, noun: Node) -> bool:
    if noun.upos != "NOUN" or noun.literal or determiners(sentence, noun):
        return False
    if (was_bare := _was_bare_singular(sentence, noun)) is not None:
        return not was_bare
    if noun.name in MASS_NOUNS or noun.name.endswith(("ness", "ism")):
        return False
    if any(node.name in _LIKE_DETERMINERS for node in sentence.children(noun, "amod", "advmod")):
        return False
    first = next(node for node in (noun, *noun.ancestors()) if node.rel != "conj")
    if first is not noun and any(n.name != "a" for n in determiners(sentence, first)):
        return False  # in `the cat and dog`, one determiner serves both
    has_preposition = noun.rel == "pobj" or sentence.child(noun, "case")
    if has_preposition and noun.name in _BARE_AFTER_PREPOSITION:
        return bool(sentence.child(noun, "amod", "compound"))
    return first.rel in _ARGUMENTS or bool(sentence.child(first, "cop", "nsubj"))


def _was_bare_singular(sentence: Sentence, noun: Node) -> bool | None:
    """How the writer had this noun, if it was singular in the source."""
    old = sentence.original and sentence.original.find(noun.key)
    if not (sentence.original and old and old.lemma == noun.lemma and number_of(old) == "Sing"):
        return None
    return not determiners(sentence.original, old)
