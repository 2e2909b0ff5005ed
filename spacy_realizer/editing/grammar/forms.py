"""Ask the model for the forms of single words."""

from collections.abc import Iterable, Mapping
from weakref import WeakKeyDictionary

from ...memo import Memo
from ...morphology.casing import with_lemma_case
from ...neural.stage import Stage
from ...pipeline.loading import Components
from ...realization import Realization
from ...tree import NO_HEAD, Tree, Word, make_word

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
