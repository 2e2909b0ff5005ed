"""Write a clause change once for all built clauses that have the same outline.

A program fills a few templates with many records. The clause writer moves their phrases as wholes
and looks inside none, so it is given `thing buys thing in thing`, and its answer is kept.
"""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

from spacy.lang.en.stop_words import STOP_WORDS

from ...errors import EditError
from ..grammar.clause import Changes
from ..grammar.english.grammar import EnglishGrammar
from ..grammar.english.referents import referent
from ..grammar.english.writer import write_clauses
from ..graph.reading import Source
from ..graph.relations import POSSESSOR, RELATIVE
from ..graph.sentence import NOWHERE, Node, Report, Sentence

_STAND_INS = {"NOUN": "thing", "PROPN": "Thing", "NUM": "7", "ADJ": "good"}
# What the writer takes no notice of inside a phrase. `no`, `any` and `neither` it does.
_INERT = frozenset({*_STAND_INS, "ADP", "PUNCT"})
_INERT_WORDS = frozenset({"a", "the", "this", "that", "and", "or", "'s"})


class _Word(NamedTuple):
    lemma: str
    upos: str
    deprel: str
    head: int
    feats: tuple[tuple[str, str], ...]
    xpos: str
    label: str


class _Written(NamedTuple):
    node: Node
    old: int  # its position in the outline, or NOWHERE for a new word
    head: int  # the position of its head in the result
    is_same: bool  # whether no more than its place has changed


class BuiltEnglishGrammar(EnglishGrammar):
    def write_clauses(self, sentence: Sentence, changes: Mapping[int, Changes]) -> Sentence:
        (key, fields), *others = changes.items()
        verb = sentence.find(key)
        is_simple = not (others or fields.get("embedded") or fields.get("about"))
        if verb and fields.get("negative") and sentence.child(verb, "expl"):
            is_simple = False  # `There are no errors` depends on the words of the phrase
        if verb and is_simple and isinstance(fields.get("modal"), str | None):
            blocks = _blocks(sentence, verb, is_passive="passive" in fields)
            if blocks and (new := _fill(sentence, blocks, verb, fields)):
                new.checks += (partial(_doubts, sentence, changes),)
                return new
        return write_clauses(sentence, changes)


def _blocks(sentence: Sentence, verb: Node, *, is_passive: bool) -> dict[Node, list[Node]] | None:
    """By each word of the outline, the words that move with it. None if there is more to it."""
    noun = verb.head
    if noun and (noun.head or noun is not sentence.nodes[0]):
        return None
    blocks: dict[Node, list[Node]] = {}
    last = None
    for node in sentence.nodes:
        if node.origin or node.open:
            return None
        top, in_relative = node, node.rel == RELATIVE
        is_own = node is verb or node is noun
        is_preposition = node.upos == "ADP" and node.head and node.head.head is verb
        if not (is_own or is_preposition):
            while top.head is not verb:
                if top.head is None:
                    return None
                top = top.head
                in_relative = in_relative or top.rel == RELATIVE
        if top is node:
            if node.upos in ("VERB", "AUX") and node is not verb:
                return None
        elif in_relative:
            if is_passive or node.upos == "PUNCT" or node.name == "not":
                return None
        elif not (node.upos in _INERT or node.name in _INERT_WORDS or node.rel == POSSESSOR):
            return None
        if top is not last and top in blocks:
            return None
        blocks.setdefault(last := top, []).append(node)
    has_object = any(node.rel == "obj" for node in blocks)
    return None if is_passive and not has_object else blocks


def _fill(
    sentence: Sentence, blocks: dict[Node, list[Node]], verb: Node, fields: Changes
) -> Sentence | None:
    positions: dict[Node | None, int] = {node: i for i, node in enumerate(blocks)}
    outline = []
    for node in blocks:
        lemma, feats = node.lemma, node.feats
        if node.upos in _STAND_INS and node.name not in STOP_WORDS:
            is_promoted = "passive" in fields and node.rel in ("obj", "iobj")
            person, number, _ = referent(sentence, node) if is_promoted else ("3", "", "")
            if person != "3":
                return None
            lemma, feats = _STAND_INS[node.upos], {"Number": number} if number else {}
        elif len(blocks[node]) > 1:
            return None
        head = positions.get(node.head, NOWHERE)
        outline.append(
            _Word(lemma, node.upos, node.deprel, head, tuple(feats.items()), node.xpos, node.label)
        )
    written = _write(sentence.source, tuple(outline), positions[verb], tuple(fields.items()))
    if written is None:
        return None
    new = sentence.copy()
    copies, old = dict(zip(sentence.nodes, new.nodes)), list(blocks)
    tops, new.nodes = [], []
    for model, position, _, is_same in written:
        node = Node("", "", "") if position == NOWHERE else copies[old[position]]
        node.deprel, node.label = model.deprel, model.label
        if not is_same:
            node.lemma, node.upos, node.xpos = model.lemma, model.upos, model.xpos
            node.feats, node.contracted = model.feats, model.contracted
        tops.append(node)
        new.nodes += (
            [node] if position == NOWHERE else map(copies.__getitem__, blocks[old[position]])
        )
    for node, word in zip(tops, written):
        node.head = None if word.head == NOWHERE else tops[word.head]
    return new


@lru_cache(2**12)
def _write(
    source: Source, outline: tuple[_Word, ...], verb: int, fields: tuple[tuple[str, Any], ...]
) -> list[_Written] | None:
    """None if the writer refuses, changes nothing, or does more than can be carried over."""
    base = Sentence(source)
    base.is_common, base.original = True, Sentence(source)
    base.nodes = [Node(w.lemma, w.upos, w.deprel, None, dict(w.feats), w.xpos) for w in outline]
    for node, word in zip(base.nodes, outline):
        node.head, node.label = None if word.head == NOWHERE else base.nodes[word.head], word.label
    try:
        new = write_clauses(base, {base.nodes[verb].key: dict(fields)})
    except EditError:
        return None
    positions = {node.key: i for i, node in enumerate(base.nodes)}
    written = []
    for node in new.nodes:
        old = positions.get(node.key, NOWHERE)
        was = None if old == NOWHERE else base.nodes[old]
        is_same = was is not None and (was.lemma, was.feats) == (node.lemma, node.feats)
        if not is_same and (node.upos in _STAND_INS and (was or node.lemma in _STAND_INS.values())):
            return None
        written.append(_Written(node, old, new.index(node.head) if node.head else NOWHERE, is_same))
    is_whole = positions.keys() <= {node.key for node in new.nodes}
    return written if is_whole and new is not base else None


def _doubts(
    base: Sentence, changes: Mapping[int, Changes], _final: Sentence, doubt: Report
) -> None:
    """These do depend on the words inside the phrases."""
    for kind, _, reason in write_clauses(base, changes).worries:
        doubt(kind, reason)
