"""Words that are not what their tokens say: typed oddly, or several to a token."""

from collections.abc import Sequence
from itertools import pairwise

from ...morphology.addresses import is_address
from .sentence import NOWHERE, Node, Sentence, duplicate


def retype(node: Node, text: str) -> None:
    """Let rules see `text` as what the writer wrote."""
    assert node.origin is not None
    if node.name == node.origin.text.lower() or not node.name.isprintable():
        node.lemma = text if node.upos == "PROPN" else text.lower()
    node.origin = node.origin._replace(text=text)
    settle(node)


def settle(*nodes: Node) -> None:
    """Take the present lemma and features for the source's, so that the word is not inflected."""
    for node in nodes:
        assert node.origin is not None
        origin, node.origin = node.origin, None
        node.origin = origin._replace(word=node.word)


def cut(sentence: Sentence, node: Node, texts: Sequence[str], kept: int, space: bool) -> list[Node]:
    """Make a word of each text. `node` is the one at `kept`, and the head of the others."""
    whole = node.origin
    assert whole is not None
    words = [node if i == kept else duplicate([node])[0] for i in range(len(texts))]
    for word, text in zip(words, texts):
        word.origin = whole._replace(text=text, partner=NOWHERE)
        if word is not node:
            word.head, word.lemma, word.feats = node, text.lower(), {}
            word.given, word.label, word.via = frozenset(), "", NOWHERE
            whole.source.pieces[word.key] = node.key
    for left, right in pairwise(words):
        assert left.origin and right.origin
        # The first word has the token's own place in the row, so another key marks this one's.
        place = right.key if right is not node else left.key + 1
        left.origin = left.origin._replace(next_token=place, space_after=space)
        right.origin = right.origin._replace(first_token=place, space_before=space)
    index = sentence.index(node)
    sentence.nodes[index : index + 1] = words
    return words


def is_in_capitals(nodes: Sequence[Node]) -> bool:
    """Whether a sentence of the source is typed in capitals throughout."""
    words = 0
    for origin in [node.origin for node in nodes if node.origin]:
        text, marking = origin.text, origin.source.marking
        if text.isupper():
            words += 1
        elif not (
            text == text.upper() or is_address(text) or marking and origin.token in marking.code
        ):
            return False
    return words > 1
