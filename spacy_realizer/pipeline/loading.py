"""Load the three components of a pipeline, to run them without the rest."""

from collections.abc import Sequence
from typing import NamedTuple

import spacy
from spacy.language import Language

from ..errors import InputError
from ..neural.storage import reporting_damage
from ..realization import Realization
from .base import RealizerPipe
from .contractions import ContractionsPipe
from .inflector import InflectorPipe
from .orderer import OrdererPipe
from .weights import default_model, factories, language_named, pipeline_folder

_CLASSES = (OrdererPipe, InflectorPipe, ContractionsPipe)


class Components(NamedTuple):
    orderer: OrdererPipe
    inflector: InflectorPipe
    contractions: ContractionsPipe

    @property
    def inflects_first(self) -> bool:
        """Whether the inflector runs before the orderer."""
        return "forms" in self.orderer.place.earlier | self.orderer.stage.reads

    def in_order(self) -> tuple[RealizerPipe, ...]:
        return (self.inflector, self.orderer, self.contractions) if self.inflects_first else self

    def realize(self, batch: Sequence[Realization]) -> None:
        """Decide all three parts, in the pipeline's own order."""
        for component in self.in_order():
            component.realize(batch)


def find_components(nlp: Language) -> Components:
    """Disabled components count: a caller may well switch them off for parsing."""
    found = {type(pipe): pipe for _, pipe in nlp.components}
    if missing := [cls.factory for cls in _CLASSES if cls not in found]:
        calls = "; ".join(f'nlp.add_pipe("{factory}")' for factory in missing)
        raise InputError(f"This needs the realizer's three components. Add: {calls}")
    return Components(*(found[cls] for cls in _CLASSES))  # type: ignore[arg-type]


def load_components(model: str | None, lang: str = "en") -> Components:
    """Load a pipeline folder, package or language code, or else the default model for `lang`."""
    nlp = load_realizer(model, lang)
    components = find_components(nlp)
    components.orderer.check_place()  # which it then remembers, when `nlp` is gone
    return components


def load_realizer(model: str | None, lang: str = "en") -> Language:
    """Other components are not loaded: they cost time, and some unpickle their files."""
    if model is not None and (named := language_named(model)):
        model, lang = default_model(named), named
    if model is None:
        nlp = spacy.blank(lang)
        for cls in _CLASSES:
            nlp.add_pipe(cls.factory)
        return nlp
    folder = pipeline_folder(model)
    saved, own = factories(folder), [cls.factory for cls in _CLASSES]
    for factory in own:
        if factory not in saved.values():
            raise InputError(f"The pipeline {model} has no {factory}. Add it, and save again.")
    others = [name for name, factory in saved.items() if factory not in own]
    with reporting_damage(f"The pipeline in {folder}"):
        # The stored model comes with its own architecture, and says so if that is a newer one.
        config = spacy.util.load_config(folder / "config.cfg")
        for name in saved.keys() - set(others):
            config["components"][name].pop("model", None)
        nlp = spacy.util.load_model_from_config(config, exclude=others, auto_fill=True)
        return nlp.from_disk(folder, exclude=["vocab", "tokenizer", "meta.json"])
