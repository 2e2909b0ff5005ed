"""Part a fused preposition and article, where a pipeline keeps them as one token (`du`, `del`)."""

from collections.abc import Mapping

from ..graph.sentence import Node, Sentence

# The lemma of the article, for the pipelines that leave it out of the token's.
_ARTICLES = {"fr": "le", "es": "el", "it": "il", "pt": "o", "ca": "el", "de": "der"}
_ARTICLE_FEATURES = {"Definite": "Def", "PronType": "Art"}


def fused_pairs(fusions: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    """Turn a joiner's table around: from a spelling to the two words that it stands for."""
    pairs = {spelling: key.split("\t") for key, spelling in sorted(fusions.items(), reverse=True)}
    return {spelling: (p[0], p[1]) for spelling, p in pairs.items() if len(p) == 2 and p[0]}


def split_fusions(sentence: Sentence, pairs: Mapping[str, tuple[str, str]], lang: str) -> None:
    """Part those that an edit may reach. The joiner fuses them again, if they still fuse."""
    for node in list(sentence.nodes):
        is_fused = node.origin and node.origin.text.lower() in pairs and node.upos == "ADP"
        if not (node.origin and node.head and is_fused and node.rel == "case"):
            continue
        after = sentence.after(node)
        is_reached = not (after and after.follows(node) and after.is_unchanged)
        if node.is_unchanged and (is_reached or not node.head.is_unchanged):
            preposition, _ = pairs[node.origin.text.lower()]
            lemma = node.lemma.partition(" ")[2] or _ARTICLES.get(lang)
            if lemma and lemma == _ARTICLES.get(lang):
                own = {k: v for k, v in node.feats.items() if k in ("Gender", "Number")}
                noun = {k: v for k, v in node.head.feats.items() if k in ("Gender", "Number")}
                feats = {**_ARTICLE_FEATURES, **own, **noun}
                sentence.put_after(node, Node(lemma, "DET", "det", node.head, feats))
                node.lemma, node.feats = preposition, {}
