"""Give added words their place, and leave the others in their order."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from ...constraints import from_input_order
from ...tree import Precedence, Word
from ..graph.punctuation import ending, is_comma, is_final, is_mark, phrase
from ..graph.relations import PARTICLE, POSSESSOR, PREDETERMINER
from ..graph.sentence import NOWHERE, Node, Sentence

# Where an added word waits for the orderer. English clause changes read that row as they do a
# parsed one. The head is at 0, and any other relation comes last.
_SLOTS = {"cc": -9, "mark": -8, "expl": -7, "nsubj": -6, "csubj": -6, "aux": -5, "cop": -5}
_SLOTS |= {"advmod": -4, "case": -4, PREDETERMINER: -3, "det": -3, POSSESSOR: -3, "nummod": -2}
_SLOTS |= {"amod": -2, "compound": -1, PARTICLE: 1, "iobj": 2, "obj": 3}
_LAST_SLOT = 4


def insert_provisionally(sentence: Sentence, node: Node) -> None:
    if node.head is None or is_final(node):
        sentence.nodes.append(node)
        return
    slot, head = _SLOTS.get(node.rel, _LAST_SLOT), node.head
    siblings = [n for n in sentence.children(head) if not is_mark(n)]
    if slot < 0:
        later = [n for n in siblings if sentence.precedes(n, head) and _SLOTS.get(n.rel, -9) > slot]
        sentence.put_before(phrase(sentence, later[0])[0] if later else head, node)
    else:
        earlier = [
            n
            for n in siblings
            if sentence.precedes(head, n) and _SLOTS.get(n.rel, _LAST_SLOT) <= slot
        ]
        sentence.put_after(phrase(sentence, earlier[-1])[-1] if earlier else head, node)


def order_constraints(
    sentence: Sentence, words: Sequence[Word], heads: Sequence[int], keep_order: Collection[str]
) -> list[Precedence]:
    """Chain the placed members of each group. If none is placed, only `keep_order` holds.

    Either way, added conjuncts stay in their order.
    """
    nodes = sentence.nodes
    if not any(node.placed for node in nodes):
        return [*from_input_order(words, heads, keep_order), *_order_of_lists(sentence, keep_order)]
    # A word that is not placed stands, among its siblings, where its placed dependents do.
    positions = {node: i for i, node in enumerate(nodes)}
    anchors = {node: i for node, i in positions.items() if node.placed}
    for node in reversed(sentence.top_down(sentence.root)):
        if node.head and node in anchors:
            anchors.setdefault(node.head, anchors[node])
    groups = defaultdict(list)
    for node, anchor in anchors.items():
        if node.head:
            groups[node.head].append((anchor, positions[node]))
        if node.placed:
            groups[node].append((anchor, positions[node]))
    chains = [(a, b) for group in groups.values() for (_, a), (_, b) in pairwise(sorted(group))]
    return chains + _order_of_lists(sentence, ())


def _order_of_lists(sentence: Sentence, fixed: Collection[str]) -> list[Precedence]:
    """A conjunct waits after those that were there before it, so the row has them in order.

    The words that join them get their places too, unless their relation is `fixed` already.
    """
    nodes = sentence.nodes
    pairs: list[Precedence] = []
    lists = (n.head for n in nodes if n.rel == "conj" and not (n.placed or n.origin))
    for head in dict.fromkeys(filter(None, lists)):
        members = [i for i, n in enumerate(nodes) if n is head or (n.head, n.rel) == (head, "conj")]
        pairs += pairwise(members)
        if "cc" in fixed or "punct" in fixed:
            continue
        for i in members[1:]:  # UD hangs a comma or `and` on the conjunct after it
            if not sentence.child(nodes[i], "conj"):
                pairs += [(joint, i) for joint in _added_joints(sentence, nodes[i])]
        # spaCy's scheme may hang them all on the first. If each gap has one, `and` has the last.
        joints = _added_joints(sentence, head) if head.rel != "conj" else []
        gaps = [(a, b) for a, b in pairwise(members) if not nodes[b].placed]
        for joint, (a, b) in zip(joints, gaps) if len(joints) == len(gaps) else ():
            pairs += [(a, joint), (joint, b)]
    return pairs


def _added_joints(sentence: Sentence, head: Node) -> list[int]:
    """The positions of a word's new commas, and then of its new conjunctions."""
    added = [n for n in sentence.children(head, "cc", "punct") if not (n.placed or n.origin)]
    joints = [*filter(is_comma, added), *(n for n in added if n.rel == "cc")]
    return [sentence.index(node) for node in joints]


def merge_order(sentence: Sentence, proposed: Sequence[Node]) -> None:
    """Put the words that are not placed where the orderer has them, among the placed ones.

    The orderer's own row will not do: it has no crossing arcs where the source may have some.
    """
    row = [node for node in sentence.nodes if node.placed]
    if not row:
        sentence.nodes = list(proposed)
        return
    ranks = {node: i for i, node in enumerate(proposed)}
    for placed, group in groupby(proposed, lambda node: node.placed):
        if not placed:
            run = list(group)
            first, end = ranks[run[0]], ranks[run[-1]] + 1
            head = next((node.head for node in run if node.head and node.head not in run), None)
            leans_right = not first or (head is not None and ranks[head] >= end)
            index = row.index(proposed[end]) if leans_right else row.index(proposed[first - 1]) + 1
            splits_negation = index < len(row) and row[index].name == "not"
            while 0 < index < len(row) and _is_inseparable(row[index - 1], row[index]):
                index += -1 if leans_right and not splits_negation else 1
            if not all(map(is_mark, run)):
                closing = [row.index(node) for node in ending(row) if is_final(node)]
                index = min([index, *closing])
            row[index:index] = run
    sentence.nodes = row


def _is_inseparable(left: Node, right: Node) -> bool:
    """Whether two words were written as one, or are parts of one name."""
    if not (left.origin and right.origin and right.follows(left)):
        return False
    if not left.origin.space_after and ("-" in (left.lemma, right.lemma) or right.name == "not"):
        return True
    same_entity = left.origin.entity == right.origin.entity != NOWHERE
    return same_entity and left.upos == right.upos == "PROPN"
