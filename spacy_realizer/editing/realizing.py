"""Realize edited sentences in one batch. A stage runs only on those that leave it a choice."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from ..joining.classifier import Joiner
from ..morphology.agreement import Agreement
from ..neural.stage import Stage
from ..pipeline.loading import Components
from ..realization import Realization
from ..tree import Tree, invert
from .grammar import learned as agreeing
from .grammar import pronouns
from .grammar.english import spelling, words
from .grammar.fusions import fused_pairs, split_fusions
from .graph.sentence import Node, Sentence
from .graph.writing import Realized
from .surface.casing import set_case
from .surface.order import merge_order, order_constraints
from .surface.spacing import fill_gaps, known_gaps

# Words whose form may depend on the sound of the next one: `le` or `l'`, `s` or `se`.
_SANDHI = ("DET", "ADP", "PRON", "SCONJ", "CCONJ", "PART", "ADV", "ADJ")
_SHORT = 5  # the longest lemma of an adjective or adverb that does so: `vieux`, `ne`
_ONSET = 2

_fused_pairs: "WeakKeyDictionary[Stage, dict[str, tuple[str, str]]]" = WeakKeyDictionary()


def realize_sentences(
    sentences: Sequence[Sentence], components: Components, lang: str, reorder: bool
) -> list[Realized]:
    copies = {
        i: sentence.copy() for i, sentence in enumerate(sentences) if sentence.original or reorder
    }
    batch = list(copies.values())
    if lang == "en":
        for sentence in batch:
            words.finish(sentence)
        _order(batch, components, reorder)
        for sentence in batch:
            spelling.spell_by_rule(sentence)
        _inflect(batch, components)
        for sentence in batch:
            spelling.spell_by_neighbours(sentence)
    elif batch:
        _realize_by_treebank(batch, components, lang, reorder)
    for sentence in batch:
        set_case(sentence, lang)
    gaps = dict(zip(copies, _join(batch, components, lang)))
    return [Realized(copies.get(i, sentence), gaps.get(i)) for i, sentence in enumerate(sentences)]


def _realize_by_treebank(
    batch: Sequence[Sentence], components: Components, lang: str, reorder: bool
) -> None:
    agreement = getattr(components.inflector.stage, "agreement", None) or Agreement()
    joiner = components.contractions.stage
    if joiner not in _fused_pairs:
        fusions = joiner.fusions.spellings if isinstance(joiner, Joiner) else {}
        _fused_pairs[joiner] = fused_pairs(fusions)
    for sentence in batch:
        agreeing.follow(sentence, agreement)
        pronouns.follow_subjects(sentence, lang)
        for node in sentence.nodes:
            if node.origin and not node.is_unchanged:
                node.xpos = ""  # it would tell of the old features
    _order(batch, components, reorder)
    neighbours = []
    for sentence in batch:
        split_fusions(sentence, _fused_pairs[joiner], lang)
        for node in sentence.nodes:
            node.form = _settled_form(node)
        for node, after in zip(sentence.nodes, sentence.nodes[1:]):
            if _may_elide(node) and not (after.follows(node) and after.is_unchanged):
                neighbours.append((sentence, node, after, node.feats))
    for sentence, node, _, _ in neighbours:
        node.feats, node.form = agreeing.completed_features(sentence, agreement, node), None
    _inflect(batch, components)
    for sentence, node, after, feats in neighbours:
        assert node.origin and sentence.original and after.form
        old = sentence.original.find(node.origin.next_token)
        node.feats = feats
        if old and old.text.lower()[:_ONSET] == after.form.lower()[:_ONSET]:
            node.form = node.origin.text
    for sentence in batch:
        pronouns.spell(sentence, lang)


def _settled_form(node: Node) -> str | None:
    if node.origin and node.is_unchanged:
        return node.origin.text
    return node.lemma if node.literal else None


def _may_elide(node: Node) -> bool:
    if not node.is_unchanged or node.upos not in _SANDHI:
        return False
    return node.upos not in ("ADV", "ADJ") or len(node.lemma) <= _SHORT


def _order(batch: Sequence[Sentence], components: Components, reorder: bool) -> None:
    jobs = []
    for sentence in batch:
        for node in sentence.nodes if reorder else ():
            node.placed = False
        if not all(node.placed for node in sentence.nodes):
            words, heads = sentence.words_and_heads()
            constraints = order_constraints(sentence, words, heads, components.orderer.keep_order)
            tree, source = Tree.build(words, heads, constraints)
            nodes = [sentence.nodes[i] for i in source]
            pinned = {n: form for n, node in enumerate(nodes) if (form := _settled_form(node))}
            jobs.append((sentence, nodes, Realization(tree, pinned=pinned)))
    items = [item for _, _, item in jobs]
    if items and components.inflects_first:  # such an orderer reads forms
        components.inflector.realize(items)
    components.orderer.realize(items)
    for sentence, nodes, item in jobs:
        assert item.order is not None
        merge_order(sentence, [nodes[n] for n in item.order])


def _ordered(sentence: Sentence) -> tuple[list[Node], Realization]:
    tree, source = Tree.build(*sentence.words_and_heads())
    return [sentence.nodes[i] for i in source], Realization(tree, invert(source))


def _inflect(batch: Sequence[Sentence], components: Components) -> None:
    jobs = [_ordered(s) for s in batch if any(node.form is None for node in s.nodes)]
    for nodes, item in jobs:
        item.pinned = {n: node.form for n, node in enumerate(nodes) if node.form is not None}
    components.inflector.realize([item for _, item in jobs])
    for nodes, item in jobs:
        assert item.forms is not None
        for node, form in zip(nodes, item.forms):
            node.form = node.form or form


def _join(batch: Sequence[Sentence], components: Components, lang: str) -> list[list[str]]:
    known = [known_gaps(sentence, lang) for sentence in batch]
    items = {}
    for i, sentence in enumerate(batch):
        if None in known[i]:
            nodes, items[i] = _ordered(sentence)
            items[i].forms = [node.form or node.lemma for node in nodes]
    components.contractions.realize(list(items.values()))
    joined = {i: fill_gaps(batch[i], known[i], item.gaps or ()) for i, item in items.items()}
    return [joined.get(i) or [gap or "" for gap in gaps] for i, gaps in enumerate(known)]
