"""TIGER, the scheme of spaCy's German pipelines, to the common shape and back.

An auxiliary stays the head of its clause. A preposition goes under its noun, and a conjunction
under the conjunct after it. Each word keeps its own relation as its label.
"""

from .relations import TIGER_NAMES
from .sentence import NOWHERE, Node, Sentence

_UD_NAMES = {
    **{tiger: ud for ud, tiger in reversed(TIGER_NAMES.items())},
    **dict.fromkeys(["mnr", "pg", "ag"], "nmod"),
    **dict.fromkeys(["op", "cvc", "og"], "obl"),
    **dict.fromkeys(["cp", "pm", "cm"], "mark"),
    **{"ju": "cc", "ng": "advmod", "ep": "expl:subj"},
}
_IN_NOUN_PHRASE = {"DET": "det", "ADJ": "amod", "NUM": "nummod", "VERB": "amod", "ADV": "advmod"}


def from_tiger(sentence: Sentence) -> None:
    for node in sentence.nodes:  # a caller may have added a word with UD's name for its relation
        node.label = node.deprel if node.origin else ""
    named = set()
    for node in sentence.top_down(sentence.root):
        is_joint = node.deprel == "cd"
        heads = sentence.children(node, "cj" if is_joint else "nk")
        if node.head and heads and (is_joint or node.upos == "ADP"):
            head = heads[0] if is_joint else max(heads, key=lambda n: n.upos == "NOUN")
            for other in sentence.children(node):
                other.head, other.via = head, node.key
            head.head, head.via = node.head, node.via
            head.deprel = "conj" if is_joint else _name(sentence, node, is_phrase=True)
            named.add(head)
            if not is_joint:
                head.label, node.label = node.label, head.label
            node.head, node.deprel, node.via = head, "cc" if is_joint else "case", NOWHERE
        elif node not in named:
            node.deprel = _name(sentence, node)


def to_tiger(sentence: Sentence) -> None:
    for node in sentence.nodes:
        if not node.label:
            is_phrase = node.rel == "nmod" and sentence.child(node, "case")
            node.label = "mnr" if is_phrase else TIGER_NAMES.get(node.rel, node.deprel)
    for node in reversed(sentence.top_down(sentence.root)):
        head = node.head
        is_joint = node.rel == "cc" and node.label == "cd" and head and head.label == "cj"
        if head and head.head and (is_joint or node.rel == "case"):
            for other in sentence.children(head):
                other.head = node if other.via == node.key else head
            node.head, node.via, head.head, head.via = head.head, head.via, node, NOWHERE
            if not is_joint:
                head.label, node.label = node.label, head.label
    for node in sentence.nodes:
        node.deprel, node.label, node.via = node.label if node.head else "root", "", NOWHERE


def _name(sentence: Sentence, node: Node, *, is_phrase: bool = False) -> str:
    label, head = node.deprel, node.head
    if is_phrase and label in ("mo", "pd", "oc", "nk"):
        return "obl"
    if label == "nk" and head:
        is_article = node.upos == "PRON" and sentence.precedes(node, head)
        return "det" if is_article else _IN_NOUN_PHRASE.get(node.upos, "appos")
    if label == "mo" and node.upos in ("VERB", "AUX"):
        return "advcl"
    if label == "oc":
        return "ccomp" if node.feats.get("VerbForm") == "Fin" else "xcomp"
    if label == "sb" and node.upos in ("VERB", "AUX"):
        return "csubj"
    return _UD_NAMES.get(label, label)
