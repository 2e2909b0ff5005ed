"""Words that their writer split, such as `a plenty`. UD gives the head the whole word's lemma."""

from ..realization import GLUE, SPACE, Realization, surface_tokens
from ..trace import RULE, Option


def absorb_parts(item: Realization) -> None:
    """Fuse each part that its head already holds into the token before it, adding nothing."""
    assert item.order and item.gaps is not None
    if not (parts := item.held_parts()):
        return
    forms, gaps = item.ordered_forms(), list(item.gaps)
    for position in sorted(map(item.order.index, parts)):
        if position:
            *_, token = surface_tokens(forms[:position], [*gaps[: position - 1], GLUE])
            gaps[position - 1] = token.text
            if gaps[position : position + 1] not in ([], [SPACE], [GLUE]):
                gaps[position] = SPACE  # that fusion would have spelled the part
            item.multiword = [i for i in item.multiword if i != position - 1]
            if item.trace:
                item.trace.gaps[position - 1] = [Option(token.text, source=RULE)]
    item.gaps = gaps
