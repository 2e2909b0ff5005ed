"""Ask the model for the forms of single words, and check a parser's reading of a word by them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from weakref import WeakKeyDictionary

from ...memo import Memo
from ...morphology.casing import with_lemma_case
from ...neural.stage import Stage
from ...pipeline.loading import Components
from ...realization import Realization
from ...tree import NO_HEAD, Tree, Word, make_word, parse_feats
from ..graph.sentence import Node, Sentence

_forms: WeakKeyDictionary[Stage, Memo] = WeakKeyDictionary()  # by inflector and word
_INFLECTING = ("Case", "Degree", "Gender", "Mood", "Number", "Person", "Tense", "VerbForm")
_LONGEST_ENDING = 7
_OTHER_GENDER = {"Masc": "Fem", "Fem": "Masc"}


def forms_of(words: Iterable[Word], model: Components) -> list[str]:
    """Each word is inflected without a sentence, and only once."""
    stage = model.inflector.stage
    known = _forms.get(stage) or _forms.setdefault(stage, Memo())
    words = [word._replace(deprel="root") for word in words]
    slots = {word: known.get(word) for word in words}
    items = {w: Realization(Tree.build([w], [NO_HEAD])[0], [0]) for w in slots if not slots[w]}
    if items:
        model.inflector.realize(list(items.values()))
    for word, item in items.items():
        assert item.forms is not None
        slots[word].append(with_lemma_case(word.lemma, item.forms[0].lower()))
    return [slots[word][0] for word in words]


def plain_word(lemma: str, upos: str, feats: Mapping[str, str]) -> Word:
    """As an inflection table would list it."""
    is_finite = feats.get("VerbForm") == "Fin"
    names = [name for name in _INFLECTING if name in feats and not (is_finite and name == "Gender")]
    bundle = "|".join(f"{name}={feats[name]}" for name in names)
    return make_word(lemma, "VERB" if upos == "AUX" else upos, "", bundle, "root")


def reread(
    sentence: Sentence, node: Node, text: str, model: Components, infinitives: Sequence[str]
) -> None:
    """Mend the lemma or gender of a word that is to be inflected, or else doubt it.

    A reading is right if the model makes the source's `text` from it. Lemmatizers often fail on
    the first and second persons.
    """
    assert node.origin is not None
    old, stage = node.origin.word, model.inflector.stage
    feats, is_verb = parse_feats(old.feats), node.upos in ("VERB", "AUX")
    bundles = [feats]
    if other := _OTHER_GENDER.get(feats.get("Gender", "Masc" if node.upos == "ADJ" else "")):
        bundles.append({**feats, "Gender": other})

    def find(lemmas: Iterable[str]) -> Word | None:
        fitting = (lemma for lemma in lemmas if not is_verb or lemma.endswith(tuple(infinitives)))
        words = [plain_word(lemma, node.upos, b) for lemma in fitting for b in bundles]
        forms = forms_of(words, model)
        return next((w for w, form in zip(words, forms) if form.lower() == text.lower()), None)

    def is_known(lemma: str) -> bool:
        return stage.knows(old._replace(lemma=lemma)) is not False

    own = old.lemma.lower() if is_verb else old.lemma
    found = find([own])
    if not (found and is_known(own)):
        others = list(_lemmas_like(text, infinitives if is_verb else ("", "o", "a", "e", "l")))
        if is_verb:  # the inflector takes a form for its lemma
            others[:0] = forms_of([plain_word(text, "VERB", {"VerbForm": "Inf"})], model)
        found = find(filter(is_known, dict.fromkeys(others))) or found
    if not found and node.upos == "NOUN" and feats.get("Number") == "Sing" and "Case" not in feats:
        found = old._replace(lemma=text)
    if not found:
        reason = f"'{node.text}' does not seem to be the form of '{old.lemma}' that its tags say."
        sentence.doubt("parse", reason, node)
        return
    node.lemma, gender = found.lemma, parse_feats(found.feats).get("Gender")
    is_as_read = node.feats.get("Gender") == feats.get("Gender") and "Gender" not in node.given
    if gender and is_as_read and "Gender" in node.feats and not is_verb:
        node.update(Gender=gender)


def _lemmas_like(text: str, endings: Sequence[str]) -> Iterator[str]:
    for cut in range(min(_LONGEST_ENDING, len(text) - 1)):
        yield from (text[: len(text) - cut] + ending for ending in endings)
