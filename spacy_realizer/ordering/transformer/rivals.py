"""The default orderer's rival orders of each group, and its pairwise probabilities."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations

from ...neural.forest import Ints
from ...trace import RULE, Group, Option, Trace
from ..groups import Groups
from .decoder import BucketScorer
from .search import beam_search
from .stepping import Stepper


def trace_groups(
    traces: Mapping[int, Trace],
    scorers: Iterable[BucketScorer],
    groups: Groups,
    ordered: Ints,
    beam_width: int,
) -> dict[int, list[Group]]:
    """The groups of each tree that has a trace. `ordered` are the members as they were decided.

    The search that decided is repeated. A wider one adds rivals, if a trace asks for more.
    """
    forest = groups.forest
    nodes = (groups.nodes - forest.roots[groups.nodes]).tolist()  # by member, within its tree
    heads = (groups.heads - forest.roots[groups.heads]).tolist()
    trees = forest.sentences[groups.heads].tolist()
    widths = sorted({beam_width, max(beam_width, *(trace.width for trace in traces.values()))})
    found: defaultdict[int, list[Group]] = defaultdict(list)
    for scorer in scorers:
        bucket, beams = scorer.bucket, []
        for width in widths:
            orders, totals = beam_search(Stepper(scorer), bucket, width)
            beams.append((orders.tolist(), totals.clip(max=0).tolist()))
        precedes = scorer.pairs.exp().transpose(1, 2).tolist()
        sizes = bucket.is_real.sum(axis=1).tolist()
        for row, (first, size) in enumerate(zip(bucket.members[:, 0].tolist(), sizes)):
            if trace := traces.get(trees[first]):
                options = [
                    Option(tuple(nodes[first + slot] for slot in slots[:size]), log_prob)
                    for all_slots, log_probs in beams
                    for slots, log_prob in zip(all_slots[row], log_probs[row])
                    if log_prob > -float("inf")
                ]
                pairs = {
                    (nodes[first + a], nodes[first + b]): precedes[row][a][b]
                    for a, b in combinations(beams[0][0][row][0][:size], 2)
                }
                group = Group(heads[first], trace.choice(options[0], options), pairs)
                found[trees[first]].append(group)
    for members in groups.oversized():
        order = tuple(nodes[member] for member in ordered[members.start : members.stop])
        found[trees[members[0]]].append(Group(heads[members[0]], [Option(order, source=RULE)], {}))
    return found
