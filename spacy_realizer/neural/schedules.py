"""The learning rate of the shipped configs."""

import sys
from collections.abc import Iterable

from spacy.util import registry
from thinc.api import warmup_linear

from ..errors import InputError


@registry.schedules("spacy_realizer.warmup_linear.v1")
def warm_up_and_decay(
    initial_rate: float, warmup_steps: int, total_steps: int | str
) -> Iterable[float]:
    """thinc's `warmup_linear.v1`, which also takes `total_steps = ${training.max_steps}` as text.

    `spacy train` fills that variable in. `nlp.initialize()`, which `spacy debug data` calls, does
    not. There the number of steps is unknown, so the rate warms up and then stays.
    """
    if isinstance(total_steps, str):
        if not total_steps.startswith("${"):
            raise InputError(f"The schedule's total_steps is {total_steps!r}. Use a whole number.")
        total_steps = sys.maxsize
    return warmup_linear(initial_rate, warmup_steps, total_steps)
