"""Group a realizer's errors by relation, punctuation and contractions, with examples."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from ..realization import GLUE, SPACE, Gold, Realization
from ..tree import invert
from .analysis import sibling_pairs

_EXAMPLES = 3
_CONTEXT = 3  # words on each side


@dataclass
class _Group:
    errors: int = 0
    total: int = 0
    examples: list[dict[str, str]] = field(default_factory=list)


def group_errors(
    golds: Sequence[Gold], whole: Sequence[Realization], joined: Sequence[Realization]
) -> dict[str, dict[str, Any]]:
    """`whole` is the realizer's output, and `joined` has its gaps in the true words.

    A word is misplaced if it is on the wrong side of its head or of a sibling. A sibling that is a
    punctuation mark takes the blame alone.
    """
    kinds: dict[str, dict[str, _Group]] = {
        kind: defaultdict(_Group) for kind in ("relation", "punctuation", "contractions")
    }
    for gold, item, own_gaps in zip(golds, whole, joined):
        truth, misplaced = gold.given("order", "forms", "gaps"), _misplaced(gold, item)
        for node, word in enumerate(gold.tree.words[1:], 1):
            is_mark = word.upos == "PUNCT"
            group = kinds["punctuation"][word.lemma] if is_mark else kinds["relation"][word.deprel]
            _count(group, node, truth, item, node in misplaced)
        for name, node, is_wrong in _contractions(truth, own_gaps):
            _count(kinds["contractions"][name], node, truth, own_gaps, is_wrong)
    return {
        kind: {
            name: asdict(group)
            for name, group in sorted(groups.items(), key=lambda g: (-g[1].errors, g[0]))
            if group.errors
        }
        for kind, groups in kinds.items()
    }


def _misplaced(gold: Gold, item: Realization) -> set[int]:
    tree, true, own = gold.tree, invert(gold.order), invert(item.order or ())

    def swapped(a: int, b: int) -> bool:
        return (true[a] < true[b]) != (own[a] < own[b])

    nodes = {node for node in range(1, len(tree)) if swapped(node, tree.heads[node])}
    for pair in sibling_pairs(tree):
        if swapped(*pair):
            nodes.update([node for node in pair if tree.words[node].upos == "PUNCT"] or pair)
    return nodes


def _contractions(truth: Realization, item: Realization) -> Iterator[tuple[str, int, bool]]:
    """The gaps between two words, not punctuation, that either side writes without a space."""
    assert truth.order and truth.gaps is not None and item.gaps is not None
    forms = truth.ordered_forms()
    for i, (true, own) in enumerate(zip(truth.gaps, item.gaps)):
        nodes = truth.order[i : i + 2]
        if all(truth.tree.words[node].upos != "PUNCT" for node in nodes):
            if {true, own} - {SPACE, GLUE}:
                yield " + ".join(forms[i : i + 2]).lower(), nodes[0], true.lower() != own.lower()
            elif GLUE in (true, own):
                yield " + ".join(truth.tree.words[n].upos for n in nodes), nodes[0], true != own


def _count(group: _Group, node: int, truth: Realization, item: Realization, is_wrong: bool) -> None:
    group.total += 1
    group.errors += is_wrong
    if is_wrong and len(group.examples) < _EXAMPLES:
        example = {"gold": _excerpt(truth, node), "output": _excerpt(item, node)}
        if example["gold"] != example["output"]:  # a swap may lie outside the excerpt
            group.examples.append({"word": truth.tree.words[node].lemma, **example})


def _excerpt(item: Realization, node: int) -> str:
    position = invert(item.order or ())[node]
    near = (t for t in item.tokens() if t.start - _CONTEXT <= position < t.end + _CONTEXT)
    return "".join(token.text + " " * token.space_after for token in near).strip()
