"""What passes between the stages, and the gold data that they learn from."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import add
from typing import Literal, NamedTuple

from .trace import Trace
from .tree import NO_HEAD, Tree, Word, invert

Part = Literal["order", "forms", "gaps"]

# A gap is SPACE, GLUE or a fusion. A fusion is the spelling of all the words that are fused up to
# and including the one after the gap: `de le` has the gap "du".
SPACE = " "
GLUE = ""


class SurfaceToken(NamedTuple):
    """A written token, which covers the positions `start:end`: several if they are fused."""

    start: int
    end: int
    text: str
    space_after: bool


class KeptGap(NamedTuple):
    """The spacing on one side of a quote, a bracket or a dash."""

    node: int
    step: int  # -1 for the left side, and 1 for the right
    neighbour: str  # the text that stood there
    gap: str


class Spelling(NamedTuple):
    """How a parsed sentence was written. It is put back after the stages have decided."""

    texts: Sequence[str]  # by node
    initials: Collection[int] = ()  # the nodes whose capital their position explains
    # The marks after which a word gets a capital. None is the start of the sentence.
    capitals_after: Collection[int | None] = ()
    gaps: Collection[KeptGap] = ()


@dataclass(slots=True)
class Realization:
    """A tree, and as much of its sentence as is decided."""

    tree: Tree
    order: Sequence[int] | None = None  # the node at each position
    forms: Sequence[str] | None = None  # by node
    gaps: Sequence[str] | None = None  # by position: one fewer than the words
    pinned: Mapping[int, str] | None = None  # by node: forms that the inflector must keep
    multiword: Collection[int] = ()  # the glued gaps inside a multiword token, such as `dar`+`lo`
    trace: Trace | None = None  # asks the stages to record what they weigh
    spelling: Spelling | None = None  # only from a parser's Doc

    def ordered_forms(self) -> list[str]:
        assert self.order is not None and self.forms is not None
        return [self.forms[node] for node in self.order]

    def ordered_heads(self) -> list[int]:
        """For each position, the position of its head."""
        assert self.order is not None
        position = [*invert(self.order), NO_HEAD]
        return [position[self.tree.heads[node]] for node in self.order]

    def held_parts(self) -> list[int]:
        """The `goeswith` parts without a lemma that their head holds, so they are not written."""
        assert self.forms is not None
        forms, heads = self.forms, self.tree.heads
        return [
            node
            for node, word in enumerate(self.tree.words)
            if word.deprel == "goeswith" and word.lemma == "_" and node
            if forms[node] == "_" or forms[node].lower() in forms[heads[node]].lower()[1:]
        ]

    def tokens(self) -> Iterator[SurfaceToken]:
        assert self.gaps is not None
        return surface_tokens(self.ordered_forms(), [*self.gaps, GLUE])

    def multiword_tokens(self) -> Iterator[SurfaceToken]:
        """The tokens as CoNLL-U has them, where glued words too can be one."""
        start, text = 0, ""
        for token in self.tokens():
            text += token.text
            if token.end - 1 not in self.multiword:
                yield SurfaceToken(start, token.end, text, token.space_after)
                start, text = token.end, ""

    def text(self) -> str:
        assert self.gaps is not None
        if not "".join(self.gaps).strip():  # nothing is fused
            return "".join(map(add, self.ordered_forms(), [*self.gaps, GLUE]))
        return "".join(token.text + " " * token.space_after for token in self.tokens())


def surface_tokens(forms: Sequence[str], gaps: Sequence[str]) -> Iterator[SurfaceToken]:
    """Apply to each form the gap that follows it."""
    start = 0
    for position, gap in enumerate(gaps):
        if gap in (SPACE, GLUE):
            text = forms[position] if position == start else gaps[position - 1]
            yield SurfaceToken(start, position + 1, text, gap == SPACE)
            start = position + 1


@dataclass(frozen=True, slots=True, eq=False)
class Gold:
    """A tree with its true sentence. The fields are those of a Realization."""

    tree: Tree
    order: Sequence[int]
    forms: Sequence[str]
    gaps: Sequence[str]
    text: str
    multiword: tuple[int, ...] = ()

    @classmethod
    def build(
        cls,
        words: Sequence[Word],
        heads: Sequence[int],
        forms: Sequence[str],
        gaps: Sequence[str],
        text: str | None = None,
    ) -> "Gold":
        """Build from words in their true order."""
        tree, source = Tree.build(words, heads)
        answer = Realization(tree, invert(source), [forms[i] for i in source], gaps)
        return cls.of(answer, text)

    @classmethod
    def of(cls, answer: Realization, text: str | None = None) -> "Gold":
        assert answer.order is not None and answer.forms is not None and answer.gaps is not None
        parts = tuple(answer.order), tuple(answer.forms), tuple(answer.gaps)
        return cls(answer.tree, *parts, text or answer.text(), tuple(answer.multiword))

    def given(self, *parts: Part) -> Realization:
        """Return the tree with only these parts of the answer."""
        item = Realization(self.tree, **{part: getattr(self, part) for part in parts})
        if "gaps" in parts:
            item.multiword = self.multiword
        return item

    def tokenized(self) -> str:
        return " ".join(self.forms[node] for node in self.order)

    def rewritten(self, word: Callable[[Word], Word], form: Callable[[str], str]) -> "Gold":
        """Return the same sentence with each word and form passed through a function."""
        answer = self.given("order", "forms")
        words = [word(self.tree.words[node]) for node in self.order]
        forms = [form(text) for text in answer.ordered_forms()]
        gold = Gold.build(words, answer.ordered_heads(), forms, self.gaps, self.text)
        return replace(gold, multiword=self.multiword)

    def reannotated(self, words: Sequence[Word], heads: Sequence[int]) -> "Gold":
        """Return the same sentence with another tree, which is given in the true order."""
        forms = [self.forms[node] for node in self.order]
        gold = Gold.build(words, heads, forms, self.gaps, self.text)
        return replace(gold, multiword=self.multiword)
