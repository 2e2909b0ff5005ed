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

    def ordered_forms(self) -> list[str]:
        assert self.order is not None and self.forms is not None
        return [self.forms[node] for node in self.order]

    def ordered_heads(self) -> list[int]:
        """For each position, the position of its head."""
        assert self.order is not None
        position = [*invert(self.order), NO_HEAD]
        return [position[self.tree.heads[node]] for node in self.order]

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
