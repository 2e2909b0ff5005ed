"""Check a parser's reading of a word against the model, before the word is inflected.

A reading is right if the model makes the source's text from it. Taggers and lemmatizers often fail
on the first and second persons, and on the gender of a noun without an article.
"""

from collections.abc import Iterable, Iterator, Mapping

from ...pipeline.loading import Components
from ...tree import Word, parse_feats
from ..graph.sentence import Node, Sentence
from .forms import forms_of, plain_word
from .learned_agreement import inherent_features

_OTHER_GENDER = {"Masc": "Fem", "Fem": "Masc"}
_TENSES = ("Ind Pres", "Ind Past", "Ind Imp", "Ind Fut", "Cnd Pres", "Sub Pres", "Sub Imp")
_LONGEST_ENDING = 7
_VERB_ENDINGS = ("ar", "er", "ir", "re", "are", "ere", "ire", "en", "n")


def reread(sentence: Sentence, node: Node, text: str, model: Components) -> None:
    """Mend the lemma, gender or tense of a word that an edit has changed, or else doubt it."""
    assert node.origin is not None
    old = node.origin.word._replace(upos=node.upos)
    was = parse_feats(old.feats)
    found = _reading(old, text, model)
    if not found and node.upos == "NOUN" and was.get("Number") == "Sing" and "Case" not in was:
        found = old._replace(lemma=text)
    if not found:
        reason = f"'{node.text}' does not seem to be the form of '{old.lemma}' that its tags say."
        return sentence.doubt("parse", reason, node)
    node.lemma, feats = found.lemma, parse_feats(found.feats)
    for names in (("Gender",), ("Mood", "Tense")):
        is_as_read = all(node.feats.get(n) == was.get(n) and n not in node.given for n in names)
        if is_as_read and names[0] in node.feats:
            node.update(**{name: feats[name] for name in names if name in feats})
    if feats.get("Mood") == "Sub" != was.get("Mood") and node.feats.get("Mood") != "Sub":
        sentence.doubt("parse", f"'{node.text}' is a subjunctive or a command.", node)


def check_verb(sentence: Sentence, verb: Node, text: str, model: Components) -> None:
    """Doubt a word that has been taken for a finite verb, if no known verb has that form."""
    found = _reading(verb.word, text.lower(), model)
    if not (found and _is_known(found, model)):
        sentence.doubt("parse", f"'{verb.text}' may be no verb.", verb)
    elif "Mood=Sub" in found.feats and verb.feats.get("Mood") == "Ind" and not verb.head:
        sentence.doubt("parse", f"'{verb.text}' is a subjunctive or a command.", verb)


def listed_gender(noun: Node, model: Components) -> str | None:
    """That of the model's lexicon, if the noun has the form of that gender: not so `amie`."""
    gender = inherent_features(noun.word, model).get("Gender")
    if not (gender and _is_known(noun.word, model)):
        return None
    word = plain_word(noun.lemma, "NOUN", {**noun.feats, "Gender": gender})
    return gender if forms_of([word], model)[0].lower() == noun.text.lower() else None


def _reading(old: Word, text: str, model: Components) -> Word | None:
    """A known lemma counts for most, and then the parser's features."""
    feats = parse_feats(old.feats)
    own = [feats]
    if other := _OTHER_GENDER.get(feats.get("Gender", "Masc" * (old.upos != "NOUN"))):
        own += [{**feats, "Gender": other}] * (feats.get("VerbForm") != "Fin")

    def find(lemmas: Iterable[str], bundles: list[Mapping[str, str]]) -> Word | None:
        words = [plain_word(lemma, old.upos, bundle) for lemma in lemmas for bundle in bundles]
        forms = forms_of(words, model)
        return next((w for w, form in zip(words, forms) if form.lower() == text.lower()), None)

    is_lemma = not _is_verb(old) or old.lemma.endswith(_VERB_ENDINGS)
    as_tagged = find([old.lemma] * is_lemma, own)
    if as_tagged and _is_known(old, model):
        return as_tagged
    lemmas = dict.fromkeys([old.lemma, *_lemmas_like(old, text, model)])
    known = [
        lemma
        for lemma in lemmas
        if _is_known(old._replace(lemma=lemma), model)
        and (lemma.endswith(_VERB_ENDINGS) or not _is_verb(old))
    ]
    others = list(_other_tenses(feats))
    return (
        find(known, own) or find(known, others) or as_tagged or find([old.lemma] * is_lemma, others)
    )


def _other_tenses(feats: Mapping[str, str]) -> Iterator[Mapping[str, str]]:
    for name in _TENSES if feats.get("VerbForm") == "Fin" else ():
        yield {**feats, **dict(zip(("Mood", "Tense"), name.split()))}


def _lemmas_like(old: Word, text: str, model: Components) -> Iterator[str]:
    if _is_verb(old):  # the inflector takes a form for its lemma
        yield from forms_of([plain_word(text, "VERB", {"VerbForm": "Inf"})], model)
    for cut in range(min(_LONGEST_ENDING, len(text) - 1)):
        for ending in _VERB_ENDINGS if _is_verb(old) else ("", "o", "a", "e", "l"):
            yield text[: len(text) - cut] + ending


def _is_verb(word: Word) -> bool:
    return word.upos in ("VERB", "AUX")


def _is_known(word: Word, model: Components) -> bool:
    return model.inflector.stage.knows(word) is not False
