"""Part a fused preposition and article, where a pipeline keeps them as one token (`du`, `del`)."""

from ...joining.classifier import Joiner
from ...lang.facts import facts_of
from ...pipeline.loading import Components
from ..graph.sentence import Node, Sentence

_ARTICLE_FEATURES = {"Definite": "Def", "PronType": "Art"}


def split_fusions(sentence: Sentence, model: Components, lang: str) -> None:
    """Part those that an edit may reach. The joiner fuses them again, if they still fuse."""
    joiner, article = model.contractions.stage, facts_of(lang).article
    pairs = joiner.fusions.pairs if isinstance(joiner, Joiner) else {}
    for node in list(sentence.nodes):
        is_fused = node.origin and node.origin.text.lower() in pairs and node.upos == "ADP"
        if not (node.origin and node.head and is_fused and node.rel == "case"):
            continue
        after = sentence.after(node)
        is_reached = not (after and after.follows(node) and after.is_unchanged)
        if node.is_unchanged and (is_reached or not node.head.is_unchanged):
            preposition, _ = pairs[node.origin.text.lower()]
            lemma = node.lemma.partition(" ")[2] or article
            if lemma and lemma == article:
                own = {k: v for k, v in node.feats.items() if k in ("Gender", "Number")}
                noun = {k: v for k, v in node.head.feats.items() if k in ("Gender", "Number")}
                feats = {**_ARTICLE_FEATURES, **own, **noun}
                sentence.put_after(node, Node(lemma, "DET", "det", node.head, feats))
                node.lemma, node.feats = preposition, {}
