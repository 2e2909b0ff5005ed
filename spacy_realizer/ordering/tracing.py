"""Fill in a trace from the orders of groups, or from those of the whole sentence."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from math import exp, log

from ..trace import Group, Option, Trace, best_combinations
from ..tree import Tree, invert
from .groups import MAX_GROUP_SIZE
from .precedence import members_by_head, merge


def record_groups(trace: Trace, groups: Iterable[Group]) -> None:
    """For an orderer that decides each group alone."""
    trace.groups = sorted(groups, key=lambda group: group.head)
    trace.orders = []
    for _, changes in best_combinations([group.orders for group in trace.groups], trace.width):
        options = {g.head: changes.get(i, g.orders[0]) for i, g in enumerate(trace.groups)}
        order = merge({head: list(option.value) for head, option in options.items()})
        trace.orders.append(Option(tuple(order), sum(o.log_prob for o in options.values())))


def record_sentences(trace: Trace, tree: Tree, orders: list[Option]) -> None:
    """For an orderer that decides the sentence at once. A group gets its share of `orders`."""
    trace.orders, trace.groups = trace.choice(orders[0], orders), []
    positions = [invert(option.value) for option in orders]
    for members in (members for members in members_by_head(tree) if members[1:]):
        shares: defaultdict[tuple[int, ...], float] = defaultdict(float)
        for option, position in zip(orders, positions):
            shares[tuple(sorted(members, key=position.__getitem__))] += exp(option.log_prob)
        options = [Option(order, log(max(share, 1e-300))) for order, share in shares.items()]
        pairs = {
            (a, b): sum(exp(o.log_prob) for o, at in zip(orders, positions) if at[a] < at[b])
            for a, b in combinations(options[0].value[:MAX_GROUP_SIZE], 2)
        }
        trace.groups.append(Group(members[0], trace.choice(options[0], options), pairs))
