"""Take a phrase out of a sentence, with the punctuation and conjunction that belonged to it."""

from .punctuation import (
    drop_stray_separators,
    ending,
    is_closing,
    is_comma,
    is_final,
    is_mark,
    is_opening,
    is_separator,
    partner,
    phrase,
)
from .relations import CORRELATIVE
from .sentence import NOWHERE, Node, Sentence, duplicate
from .shapes import own_shape, to_own_shape, whole_phrase

_SUBJECTS = ("nsubj", "csubj", "expl")


def is_own_root(sentence: Sentence, node: Node) -> bool:
    """Whether a word is the root as its Doc has the tree."""
    copy = sentence.copy()
    to_own_shape(copy)
    return copy.root.key == node.key


def remove_own_subtree(sentence: Sentence, node: Node) -> None:
    """Remove a word with the subtree that it has in its Doc's scheme."""
    with own_shape(sentence):
        remove_phrase(sentence, whole_phrase(node))


def remove_phrase(sentence: Sentence, head: Node) -> None:
    """`head` is not the root."""
    assert head.head is not None
    if is_mark(head) and not sentence.children(head):
        other_half = partner(sentence, head)
        sentence.delete([head, other_half] if other_half and other_half.head else [head])
        return
    words = [node for node in phrase(sentence, head) if node.head]
    subtree = sentence.subtree(head)
    gone = {*words, *(node for node in subtree if not _outlives(sentence, node, words, subtree))}
    if head.rel == "conj":
        gone.update(_leave_coordination(sentence, head, words))
    elif head.placed:
        gone.update(_own_separators(sentence, head, words))
    sentence.delete(gone)
    drop_stray_separators(sentence)


def _outlives(sentence: Sentence, node: Node, words: list[Node], subtree: list[Node]) -> bool:
    """Whether a mark of the subtree serves the rest of the sentence: parsers hang them anywhere."""
    if node in words or node.rel != "punct":
        return False
    if node.origin and node.origin.partner != NOWHERE:
        return partner(sentence, node) not in subtree
    if is_final(node):
        return node in ending(sentence.nodes)
    return is_separator(node) and node in (sentence.before(words[0]), sentence.after(words[-1]))


def _own_separators(sentence: Sentence, head: Node, words: list[Node]) -> list[Node]:
    """The two marks around an aside, or else the one between the phrase and its head."""
    assert head.head is not None
    left, right = sentence.before(words[0]), sentence.after(words[-1])
    if left and right and is_separator(left) and left.lemma == right.lemma:
        is_needed = head.rel in ("amod", "compound") or _opens_clause(sentence, left, right)
        return [right] if is_needed else [left, right]
    inner = right if sentence.precedes(head, head.head) else left
    if inner and is_separator(inner):
        beyond = sentence.after(inner) if inner is right else sentence.before(inner)
        # The comma of `"Go," he said` belongs to the quotation.
        return [] if is_closing(beyond) and inner is right else [inner]
    if head.rel == "amod" and left and is_comma(left) and left.head and _modifies(left, head.head):
        return [left]
    return []


def _modifies(mark: Node, noun: Node) -> bool:
    return mark.head is noun or bool(mark.head and mark.head.rel == "amod")


def _opens_clause(sentence: Sentence, left: Node, right: Node) -> bool:
    """Whether an aside stood between a fronted phrase and the subject: `In May, however, we`."""
    before, after = sentence.before(left), sentence.after(right)
    if not before or not after or before.rel in ("cc", "mark") or is_opening(before):
        return False
    subjects = (node for node in (after, *after.ancestors()) if node.rel in _SUBJECTS)
    return any(phrase(sentence, subject)[0] is after for subject in subjects)


def _leave_coordination(sentence: Sentence, head: Node, words: list[Node]) -> list[Node]:
    """Return the conjunction and commas that go. In a list, `and` moves before the new last."""
    first = next(node for node in head.ancestors() if node.rel != "conj")
    others = [node for node in sentence.conjuncts(first) if node not in words]
    joints = [node for node in words if node.rel == "cc" and node.head is head]
    start = words[0]
    while (
        (left := sentence.before(start)) and left.head and (left.rel == "cc" or is_separator(left))
    ):
        joints.append(start := left)
    conjunction = next((node for node in joints if node.rel == "cc"), None)
    if not others:
        return joints + sentence.children(first, CORRELATIVE)
    last = others[-1]
    if conjunction and sentence.precedes(last, head):
        comma = sentence.before(phrase(sentence, last)[0])
        if comma and is_comma(comma):
            moved = duplicate([conjunction])[0] if conjunction in words else conjunction
            moved.head = last if conjunction.head is head else last.head
            sentence.put_after(comma, moved)
            return [comma, *(node for node in joints if node is not moved)]
    return joints
