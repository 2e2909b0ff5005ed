"""The analyses of the two papers: what kind of decision goes wrong, and how often."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations

from ..realization import Gold, Realization
from ..tree import Tree, Word, invert
from .metrics import percent

Knows = Callable[[Word], bool | None]
Figures = dict[str, float | None]  # None where there is nothing to count


def analyze_orders(golds: Sequence[Gold], outputs: Sequence[Realization]) -> Figures:
    """BinLin+ Table 3, OSU Table 6, and OSU's total dependency length."""
    n: Counter[str] = Counter()
    for gold, item in zip(golds, outputs):
        tree, true, own = gold.tree, invert(gold.order), invert(item.order or ())
        arcs = list(enumerate(tree.heads))[1:]
        for kind, pairs in (("head", arcs), ("sibling", sibling_pairs(tree))):
            n[kind] += len(pairs)
            n[f"{kind} right"] += sum((true[a] < true[b]) == (own[a] < own[b]) for a, b in pairs)
        n["gold length"] += sum(abs(true[a] - true[b]) for a, b in arcs)
        n["length"] += sum(abs(own[a] - own[b]) for a, b in arcs)
        wanted, made = crossing_arcs(tree, gold.order), crossing_arcs(tree, item.order or ())
        n.update(wanted=len(wanted), made=len(made), found=len(wanted & made))
        n.update(gold_crossed=bool(wanted), crossed=bool(made))
    return {
        "head_dep_acc": _share(n["head right"], n["head"]),
        "sibling_acc": _share(n["sibling right"], n["sibling"]),
        "crossing_rate": _share(n["crossed"], len(golds)),
        "crossing_rate_gold": _share(n["gold_crossed"], len(golds)),
        "crossing_recall": _share(n["found"], n["wanted"]),
        "crossing_precision": _share(n["found"], n["made"]),
        "crossing_f1": _share(2 * n["found"], n["wanted"] + n["made"]),
        "dep_length": n["length"],
        "dep_length_gold": n["gold length"],
    }


def analyze_forms(golds: Sequence[Gold], outputs: Sequence[Realization], knows: Knows) -> Figures:
    n = Counter(
        (knows(word), true.lower() == own.lower())
        for gold, item in zip(golds, outputs)
        for word, true, own in zip(gold.tree.words, gold.forms, item.forms or ())
    )
    seen, unseen = (n[known, True] + n[known, False] for known in (True, False))
    return {
        "form_acc_seen": _share(n[True, True], seen),
        "form_acc_unseen": _share(n[False, True], unseen),
        "unseen_rate": _share(unseen, seen + unseen),
    }


def sibling_pairs(tree: Tree) -> list[tuple[int, int]]:
    dependents = defaultdict(list)
    for node in range(1, len(tree)):
        dependents[tree.heads[node]].append(node)
    return [pair for nodes in dependents.values() for pair in combinations(nodes, 2)]


def crossing_arcs(tree: Tree, order: Sequence[int]) -> set[int]:
    """The dependents whose arc spans a word from outside their head's subtree.

    Punctuation counts neither as a dependent nor as a word in between.
    """
    words = [node for node in order if tree.words[node].upos != "PUNCT"]
    position = {node: p for p, node in enumerate(words)}
    crossing = set()
    for node in words:
        head = tree.heads[node]
        if head in position:
            start, end = sorted((position[node], position[head]))
            if not all(head <= other < head + tree.sizes[head] for other in words[start:end]):
                crossing.add(node)
    return crossing


def _share(count: int, total: int) -> float | None:
    return percent(count, total) if total else None
