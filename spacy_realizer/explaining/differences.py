"""Compare a realized sentence with its gold, and name the cause of each difference."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from ..realization import GLUE, SPACE, Gold, Realization
from ..tree import Tree, invert

Difference = dict[str, Any]

# What each kind means. docs/explaining.md lists them too.
KINDS = {
    "order": "a head and its dependents are in another order",
    "crossing arc": "a phrase stands apart from its head in only one of the sentences",
    "form": "a word has another form",
    "case": "a word has other capitals",
    "spacing": "two neighbours have a space between them in only one of the sentences",
    "fusion": "two neighbours are written as one word in only one, or with another spelling",
    "text": "the treebank's text is not what its own rows spell",
}


def joined(left: str, gap: str, right: str) -> str:
    return left + gap + right if gap in (SPACE, GLUE) else gap


class Comparison:
    """Lists of words are by position in the result, as in a report."""

    def __init__(self, item: Realization, gold: Gold) -> None:
        assert item.order is not None
        self.item, self.gold, self.nodes = item, gold, item.order
        places = _gold_places(gold.tree, gold.order)
        self.places = [places[node] for node in self.nodes]  # in the gold sentence
        self.forms = item.ordered_forms()
        self.gold_forms = [gold.forms[gold.order[place]] for place in self.places]

    def gold_order(self, words: Sequence[int]) -> list[int]:
        return sorted(words, key=self.places.__getitem__)

    def has_other_form(self, word: int) -> bool:
        return self.forms[word].lower() != self.gold_forms[word].lower()

    def differences(self, groups: Sequence[Sequence[int]]) -> list[Difference]:
        """`groups` has each head with its dependents. One that the text hides is left out."""
        if self.item.text() == self.gold.text:
            return []
        found = [self._order("order", g) for g in groups if self.gold_order(g) != list(g)]
        found += [*self._crossings(), *self._forms(), *self._gaps()]
        spelled = self.gold.given("order", "forms", "gaps").text()
        if spelled != self.gold.text:
            found.append(_difference("text", [], spelled, self.gold.text))
        return found

    def _order(self, kind: str, words: Sequence[int], reason: str = "") -> Difference:
        gold = " ".join(self.gold_forms[i] for i in self.gold_order(words))
        return _difference(kind, words, " ".join(self.forms[i] for i in words), gold, reason)

    def _crossings(self) -> Iterator[Difference]:
        """Each shows a word, its head, and the highest word that the arc between them crosses."""
        tree, position = self.item.tree, invert(self.nodes)
        in_gold = [self.nodes[i] for i in invert(self.places)]
        for node, head in enumerate(tree.heads[1:], 1):
            i, j = position[node], position[head]
            own = _crossed(tree, head, self.nodes, i, j)
            true = _crossed(tree, head, in_gold, self.places[i], self.places[j])
            if own != true:
                crossed = [position[other] for other in {own, true} if other is not None]
                side, other = ("the result", own) if true is None else ("gold", true)
                assert other is not None
                reason = (
                    f"in {side}, '{self.forms[position[other]]}' stands between "
                    f"'{self.forms[i]}' and its head '{self.forms[j]}'"
                )
                yield self._order("crossing arc", sorted([i, j, *crossed]), reason)

    def _forms(self) -> Iterator[Difference]:
        words = [i for i, form in enumerate(self.forms) if any(map(str.isalnum, form))]
        # The first word has a capital for being first.
        first_in_one = set(words[:1]) ^ set(self.gold_order(words)[:1])
        for i, (form, gold) in enumerate(zip(self.forms, self.gold_forms)):
            if self.has_other_form(i):
                yield _difference("form", [i], form, gold)
            elif form != gold and not (i in first_in_one and form[1:] == gold[1:]):
                yield _difference("case", [i], form, gold)

    def _gaps(self) -> Iterator[Difference]:
        """Between words that are neighbours in both. Another form, such as `n't`, has its own."""
        for i, (place, following) in enumerate(pairwise(self.places)):
            if following != place + 1 or self.has_other_form(i) or self.has_other_form(i + 1):
                continue
            own, true = (self.item.gaps or ())[i], self.gold.gaps[place]
            is_capital = self.forms[i] != self.gold_forms[i] and own.lower() == true.lower()
            if own != true and not is_capital:
                yield _difference(
                    "spacing" if {own, true} == {SPACE, GLUE} else "fusion",
                    [i, i + 1],
                    joined(self.forms[i], own, self.forms[i + 1]),
                    joined(self.gold_forms[i], true, self.gold_forms[i + 1]),
                )


def _difference(
    kind: str, words: Sequence[int], result: str, gold: str, reason: str = ""
) -> Difference:
    reason = reason or KINDS[kind]
    return {"kind": kind, "words": list(words), "result": result, "gold": gold, "reason": reason}


def _crossed(tree: Tree, head: int, order: Sequence[int], a: int, b: int) -> int | None:
    """Of the nodes between two positions that are not below `head`, the first in preorder."""
    below = range(head, head + tree.sizes[head])
    between = order[min(a, b) + 1 : max(a, b)]
    return min((node for node in between if node not in below), default=None)


def _gold_places(tree: Tree, order: Sequence[int]) -> list[int]:
    """Twins are interchangeable, so the first of them takes the place of the earliest."""
    places = invert(order)
    for run in tree.twins:
        size = tree.sizes[run[0]]
        for node, taken in zip(run, sorted(places[n : n + size] for n in run)):
            places[node : node + size] = taken
    return places
