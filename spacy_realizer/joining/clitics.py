"""Clitics that always fuse with the head before them, whatever verb or noun that is."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from ..realization import SPACE, Gold, Realization
from .fusion import Fusions

_MIN_USES = 20
_MIN_SHARE = 0.95


def learn_hosts(golds: Iterable[Gold], fusions: Fusions) -> list[str]:
    """The pairs of a host's and a clitic's UPOS that are hardly ever written apart."""
    totals: Counter[str] = Counter()
    fused: Counter[str] = Counter()
    for gold in golds:
        for gap, pair in _after_hosts(gold.given("order", "forms"), fusions):
            totals[pair] += 1
            fused[pair] += gap in gold.multiword or bool(gold.gaps[gap].strip(SPACE))
    return sorted(p for p, n in fused.items() if n >= max(_MIN_USES, _MIN_SHARE * totals[p]))


def find_clitics(item: Realization, fusions: Fusions, hosts: Collection[str]) -> Iterator[int]:
    """Yield the gap before each clitic."""
    return (gap for gap, pair in _after_hosts(item, fusions) if pair in hosts)


def _after_hosts(item: Realization, fusions: Fusions) -> Iterator[tuple[int, str]]:
    """The words that can end a multiword token and follow their head, or another such word."""
    assert item.order is not None and item.forms is not None
    words, host = item.tree.words, item.order[0]
    for gap, node in enumerate(item.order[1:]):
        if item.tree.heads[node] == host and fusions.can_follow(item.forms[node]):
            yield gap, f"{words[host].upos} {words[node].upos}"
        else:
            host = node
