"""The `realizer_contractions` component."""

from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import Model

from ..errors import InputError
from ..formats import annotations
from ..formats.docs import DocSentence, DocView
from ..joining.default import Joiner
from ..realization import Realization
from .base import Place, RealizerPipe
from .scorers import Scorer


class ContractionsPipe(RealizerPipe):
    factory = "realizer_contractions"
    part = "gaps"

    def check_place(self) -> None:
        if self.place.later - {"gaps"}:
            raise InputError(
                f"{self.name} joins the words that the other components give it. "
                "Add it after realizer_orderer and realizer_inflector."
            )

    def _prepare(self, doc: Doc, view: DocView, sentence: DocSentence, place: Place) -> Realization:
        item = annotations.read(doc, view, sentence)
        if item.forms is None:
            item.forms = annotations.input_forms(doc, view, sentence)
        return item


@Language.factory(
    ContractionsPipe.factory,
    requires=["token.lemma", "token.head", "token.dep"],
    assigns=["doc._.realized_text", "doc._.realized_doc"],
    default_config={
        "model": {"@architectures": Joiner.architecture},
        "weights": None,
        "scorer": {"@scorers": "spacy_realizer.join_scorer.v1"},
    },
    default_score_weights={"join_acc": 1.0},
)
def make_contractions(
    nlp: Language, name: str, model: Model, weights: str | Path | None, scorer: Scorer | None
) -> ContractionsPipe:
    return ContractionsPipe(nlp, name, model, weights=weights, scorer=scorer)
