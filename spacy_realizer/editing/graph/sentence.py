"""The sentence that edits work on: a tree whose words stand in a row."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from ...tree import NO_HEAD, Word, make_word, parse_feats
from .schemes import Scheme, common_name

NOWHERE = -1

# A source word's key is its token's index. No two added words share a key, in any draft.
_added_keys = count(-2, -1)


class Origin(NamedTuple):
    """What a word was in the source Doc."""

    first_token: int  # its own, unless it has come to stand for a Span
    text: str
    word: Word
    next_token: int  # that of the following word, past any whitespace
    space_before: bool
    space_after: bool
    partner: int  # the token of the other half of a pair of quotes or brackets, or NOWHERE
    quotation: int  # the token that opens the quotation around the word, or NOWHERE
    entity: int  # the first token of its entity, or NOWHERE
    label: str  # that of its entity


@dataclass(slots=True, eq=False)
class Node:
    lemma: str
    upos: str
    deprel: str
    head: "Node | None" = None
    feats: Mapping[str, str] = field(default_factory=dict)  # shared by copies: never mutated
    xpos: str = ""
    key: int = field(default_factory=_added_keys.__next__)
    origin: Origin | None = None
    placed: bool = True  # if not, its place in the row is a guess, and the orderer decides
    open: bool = False  # whether it takes the features that are not given from its context
    literal: bool = False  # whether its lemma is its text
    given: frozenset[str] = frozenset()  # the features that the caller has set
    repeats: int | None = None  # the key of the word that it copies; NOWHERE if that is not known
    contracted: bool = False  # whether an added `not` is to be `n't`
    form: str | None = None  # like `glued`, decided when a copy of the sentence is realized
    glued: bool | None = None  # to the word before it

    @property
    def rel(self) -> str:
        """The relation, by the name that it has in both schemes."""
        return common_name(self.deprel)

    @property
    def name(self) -> str:
        return self.lemma.lower()

    @property
    def text(self) -> str:
        """What to call the word in a message."""
        is_own = self.origin and self.origin.word.lemma == self.lemma
        return self.origin.text if self.origin and is_own else self.lemma

    @property
    def word(self) -> Word:
        if self.origin and self.is_unchanged and self.deprel == self.origin.word.deprel:
            return self.origin.word
        feats = "|".join(map("=".join, self.feats.items()))
        return make_word(self.lemma, self.upos, self.xpos, feats, self.deprel)

    @property
    def is_unchanged(self) -> bool:
        """Whether the word is from the source, with the same lemma and features."""
        if self.origin is None or self.literal:
            return False
        word = self.origin.word
        return self.lemma == word.lemma and self.feats == parse_feats(word.feats)

    def follows(self, other: "Node | None") -> bool:
        """Whether the word came right after `other` in the source."""
        if not (other and other.origin and self.origin):
            return False
        return other.origin.next_token == self.origin.first_token

    def update(self, **feats: str | None) -> None:
        """Set features. None removes one."""
        self.feats = {name: value for name, value in {**self.feats, **feats}.items() if value}

    def ancestors(self) -> Iterator["Node"]:
        node = self.head
        while node:
            yield node
            node = node.head

    def copy(self) -> "Node":
        return Node(
            self.lemma,
            self.upos,
            self.deprel,
            self.head,
            self.feats,
            self.xpos,
            self.key,
            self.origin,
            self.placed,
            self.open,
            self.literal,
            self.given,
            self.repeats,
            self.contracted,
        )

    def duplicate(self) -> "Node":
        """The same word once more, as an added one."""
        node = self.copy()
        node.key, node.origin, node.open, node.repeats = next(_added_keys), None, False, self.key
        return node


class Sentence:
    """An edit changes a copy, so a Sentence that a Draft holds never changes."""

    __slots__ = ("end", "nodes", "original", "scheme", "start")

    def __init__(self, nodes: list[Node], scheme: Scheme, start: int = 0, end: int = 0) -> None:
        self.nodes = nodes
        self.scheme = scheme
        self.start, self.end = start, end  # its tokens in the source, without outer whitespace
        self.original: Sentence | None = None  # as it was read, if this is a copy

    def copy(self) -> "Sentence":
        copies = {node: node.copy() for node in self.nodes}
        for node in copies.values():
            node.head = node.head and copies[node.head]
        sentence = Sentence(list(copies.values()), self.scheme, self.start, self.end)
        sentence.original = self.original or self
        return sentence

    @property
    def root(self) -> Node:
        return next(node for node in self.nodes if node.head is None)

    def find(self, key: int) -> Node | None:
        return next((node for node in self.nodes if node.key == key), None)

    def words_and_heads(self) -> tuple[list[Word], list[int]]:
        positions: dict[Node | None, int] = {node: i for i, node in enumerate(self.nodes)}
        heads = [positions.get(node.head, NO_HEAD) for node in self.nodes]
        return [node.word for node in self.nodes], heads

    def children(self, head: Node, *relations: str) -> list[Node]:
        """The dependents from left to right: all of them, or those with one of `relations`."""
        nodes = [node for node in self.nodes if node.head is head]
        return [node for node in nodes if node.rel in relations] if relations else nodes

    def child(self, head: Node, *relations: str) -> Node | None:
        return next(iter(self.children(head, *relations)), None)

    def subtree(self, head: Node) -> list[Node]:
        members = set(self.top_down(head))
        return [node for node in self.nodes if node in members]

    def top_down(self, head: Node) -> list[Node]:
        """A subtree, with every head before its dependents."""
        children = defaultdict(list)
        for node in self.nodes:
            children[node.head].append(node)
        found = [head]
        for node in found:
            found += children.get(node, ())
        return found

    def conjuncts(self, first: Node) -> list[Node]:
        """The later conjuncts, which hang on the first in UD and on each other in spaCy's."""
        found = [first]
        for node in found:
            found += self.children(node, "conj")
        return found[1:]

    def index(self, node: Node) -> int:
        return self.nodes.index(node)

    def precedes(self, first: Node, second: Node) -> bool:
        return self.nodes.index(first) < self.nodes.index(second)

    def before(self, node: Node) -> Node | None:
        index = self.nodes.index(node)
        return self.nodes[index - 1] if index else None

    def after(self, node: Node) -> Node | None:
        index = self.nodes.index(node) + 1
        return self.nodes[index] if index < len(self.nodes) else None

    def put_before(self, anchor: Node, *nodes: Node) -> None:
        """Insert new words, or move words of the sentence."""
        self._put(anchor, 0, nodes)

    def put_after(self, anchor: Node, *nodes: Node) -> None:
        self._put(anchor, 1, nodes)

    def delete(self, nodes: Iterable[Node]) -> None:
        """Take words out. Dependents that stay go to their nearest ancestor that stays."""
        gone = set(nodes)
        self.nodes = [node for node in self.nodes if node not in gone]
        for node in self.nodes:
            while node.head in gone:
                node.head = node.head and node.head.head

    def merge(self, head: Node, nodes: Sequence[Node]) -> None:
        """Let `head`, the highest of some neighbours, take their place and their dependents."""
        first, last = nodes[0].origin, nodes[-1].origin
        if head.origin and first and last:
            head.origin = head.origin._replace(
                first_token=first.first_token,
                next_token=last.next_token,
                space_before=first.space_before,
                space_after=last.space_after,
            )
        for node in self.nodes:
            if node.head in nodes and node is not head:
                node.head = head
        self.delete(node for node in nodes if node is not head)

    def _put(self, anchor: Node, offset: int, nodes: Sequence[Node]) -> None:
        if anchor not in nodes:
            self.nodes = [node for node in self.nodes if node not in nodes]
            index = self.nodes.index(anchor) + offset
            self.nodes[index:index] = nodes
