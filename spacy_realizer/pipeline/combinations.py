"""Refuse architectures that cannot work where they stand, from what they read and write."""

from collections.abc import Set

from ..errors import InputError
from ..neural.stage import Stage
from ..realization import Part

_COMPONENTS: dict[Part, str] = {
    "order": "realizer_orderer",
    "forms": "realizer_inflector",
    "gaps": "realizer_contractions",
}


def check_fit(name: str, part: Part, stage: object) -> None:
    """The component `name` decides `part`, and so must its stage."""
    if not isinstance(stage, Stage):
        raise InputError(f"{name} needs one of spacy_realizer's architectures as its model.")
    if stage.writes != part:
        raise InputError(
            f"{name} decides the {part}, but {stage.architecture} decides the {stage.writes}. "
            f"Use that architecture in {_COMPONENTS[stage.writes]}."
        )


def check_waiting(name: str, stage: Stage, later: Set[Part]) -> None:
    """A stage cannot read what a later component decides."""
    for part in sorted(stage.reads & later):
        raise InputError(
            f"{name} is {stage.architecture}, which reads the {part}, so it cannot run before "
            f"{_COMPONENTS[part]} has decided them. Add {_COMPONENTS[part]} to the pipeline first."
        )
