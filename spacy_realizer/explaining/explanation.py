"""Realize sentences with a trace, and hold what it shows."""

import copy
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from rich.console import Console, Group
from spacy.util import minibatch

from ..files.conllu.reading import FileSentence, Layout, read_treebank
from ..pipeline.loading import Components
from ..realization import Gold, Realization
from ..trace import Trace
from ..tree import invert
from . import page, terminal
from .report import Report, describe

_OPTIONS = 4  # shown of each choice
_BATCH_SIZE = 256


class Subject(NamedTuple):
    sent_id: str
    item: Realization
    gold: Gold | None = None
    tails: Mapping[int, str] = {}  # by node: the rest of an emoji that the tokenizer has cut up

    def with_tails(self, realized: Realization) -> Realization:
        """As in the components, the stages do not see them."""
        forms = [form + self.tails.get(node, "") for node, form in enumerate(realized.forms or ())]
        return replace(realized, forms=forms)


class Explanation:
    """The decisions behind some sentences. Print it, or let a notebook show it."""

    def __init__(self, reports: Iterable[Report]) -> None:
        self._reports = list(reports)

    def to_json(self) -> list[Report]:
        """A dictionary for each sentence."""
        return copy.deepcopy(self._reports)

    def to_html(self) -> str:
        """One self-contained page."""
        return "".join(page.page(self._reports))

    def _repr_html_(self) -> str:
        return page.STYLE + "".join(page.body(self._reports))

    def __rich__(self) -> Group:
        return Group(*map(terminal.render, self._reports))

    def __repr__(self) -> str:
        text = StringIO()
        console = Console(file=text, color_system=None, force_jupyter=False)
        console.width = terminal.PLAIN_WIDTH
        console.print(self)
        return "\n".join(line.rstrip() for line in text.getvalue().rstrip().split("\n"))


def explain_subjects(components: Components, subjects: Iterable[Subject]) -> Iterator[Report]:
    for batch in minibatch(subjects, _BATCH_SIZE):
        items = [replace(subject.item, trace=Trace(_OPTIONS)) for subject in batch]
        components.realize(items)
        for subject, item in zip(batch, items):
            yield describe(subject.with_tails(item), subject.sent_id, subject.gold)


def read_subjects(
    components: Components, path: Path, layout: Layout | None = None
) -> Iterator[Subject]:
    return subjects_of(components, read_treebank(path, layout))


def subjects_of(components: Components, sentences: Iterable[FileSentence]) -> Iterator[Subject]:
    """A sentence that comes with its forms and its order is compared with them."""
    for number, sentence in enumerate(sentences, 1):
        item = sentence.to_realize(components.orderer.keep_order)
        gold = None
        if sentence.is_ordered and set(sentence.forms) != {"_"}:
            _, source = sentence.tree(components.orderer.keep_order)
            gold = renumbered(sentence.gold(), item, source)
        yield Subject(sentence.block.metadata.get("sent_id", str(number)), item, gold)


def renumbered(gold: Gold, item: Realization, positions: list[int]) -> Gold:
    """Gold for the item's tree, whose nodes stand at these positions. Constraints renumber them."""
    forms = [gold.forms[gold.order[position]] for position in positions]
    return replace(gold, tree=item.tree, order=invert(positions), forms=forms)
