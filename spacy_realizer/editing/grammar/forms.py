"""Ask the model for the forms of single words."""

from collections.abc import Iterable, Mapping
from weakref import WeakKeyDictionary

from ...memo import Memo
from ...morphology.casing import with_lemma_case
from ...neural.embedding import FeatureEmbedding
from ...neural.stage import Stage
from ...pipeline.loading import Components
from ...realization import Realization
from ...tree import NO_HEAD, Tree, Word, make_word
from ..graph.sentence import Sentence

_forms: WeakKeyDictionary[Stage, Memo] = WeakKeyDictionary()  # by inflector and word
_INFLECTING = ("Case", "Degree", "Gender", "Mood", "Number", "Person", "Tense", "VerbForm")


def forms_of(words: Iterable[Word], model: Components) -> list[str]:
    """Each word is inflected without a sentence, and only once."""
    stage = model.inflector.stage
    known = _forms.get(stage) or _forms.setdefault(stage, Memo())
    words = [word._replace(deprel="root") for word in words]
    forms = {word: known.get(word) for word in words}
    items = {w: Realization(Tree.build([w], [NO_HEAD])[0], [0]) for w in forms if not forms[w]}
    if items:
        model.inflector.realize(list(items.values()))
    for word, item in items.items():
        assert item.forms is not None
        forms[word] = with_lemma_case(word.lemma, item.forms[0].lower())
        known.put(word, forms[word])
    return [forms[word] for word in words]


def plain_word(lemma: str, upos: str, feats: Mapping[str, str]) -> Word:
    """As an inflection table would list it."""
    is_finite = feats.get("VerbForm") == "Fin"
    names = [name for name in _INFLECTING if name in feats and not (is_finite and name == "Gender")]
    bundle = "|".join(f"{name}={feats[name]}" for name in names)
    return make_word(lemma, "VERB" if upos == "AUX" else upos, "", bundle, "root")


def check_features(sentence: Sentence, model: Components) -> None:
    """A feature that the inflector has never seen can change no form."""
    for node in sentence.nodes:
        if node.given and node.form is None:
            tables = [m for m in model.inflector.stage.modules() if isinstance(m, FeatureEmbedding)]
            for name in sorted(node.given.intersection(node.feats)) if tables else ():
                feature = f"{name}={node.feats[name]}"
                if not any(table.has(f"feat={feature}") for table in tables):
                    sentence.doubt("feature", f"The model knows no form with {feature}.", node)
