"""Check the reading of a word against the model, before the word is inflected.

A reading is right if the model makes the source's text from it. Taggers and lemmatizers often fail
on the first and second persons, and on the gender of a noun without an article.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

from ...pipeline.loading import Components
from ...tree import Word, parse_feats
from ..graph.sentence import Node, Sentence
from .concord import OF_ADJECTIVE
from .forms import forms_of, plain_word
from .learned_agreement import inherent_features
from .lemmatizing import is_in_corpus, is_lemma, lemmas_of

_OTHER_GENDER = {"Masc": "Fem", "Fem": "Masc"}
_TENSES = ("Ind Pres", "Ind Past", "Ind Imp", "Ind Fut", "Cnd Pres", "Sub Pres", "Sub Imp")
_NOUN_FORMS = (
    {"Number": "Plur"},
    *({"Gender": "Fem", "Number": number} for number in ("Sing", "Plur")),
)
_INDICATIVES = 5  # so many of them come first
_INFINITIVES = ("r", "re", "n")


def reread(sentence: Sentence, node: Node, text: str, model: Components) -> None:
    """Mend the lemma, gender or tense of a word that an edit has changed, or else doubt it."""
    assert node.origin is not None
    old = node.origin.word._replace(upos=node.upos)
    was = parse_feats(old.feats)
    readings = _readings(old, text, model)
    if not readings and was.get("VerbForm") == "Part":  # `content` is no form of `conter`
        plain = {name: was[name] for name in OF_ADJECTIVE if name in was}
        readings = _readings(plain_word(text, "ADJ", {"Number": "Sing", **plain}), text, model)
        if readings := [word for word in readings if is_lemma(word, model)]:
            node.upos, node.feats = (
                "ADJ",
                {k: v for k, v in node.feats.items() if k in OF_ADJECTIVE},
            )
    found = readings[0] if readings else None
    for other in readings:
        if (
            found
            and found.lemma not in (old.lemma, other.lemma)
            and is_in_corpus(other.lemma, model)
        ):
            reason = f"'{node.text}' may be a form of '{found.lemma}' or of '{other.lemma}'."
            sentence.doubt("ambiguous", reason, node)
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


def read_new(node: Node, model: Components) -> None:
    """A caller may give a form for a lemma. A feminine noun stays one: `voisine`."""
    if is_lemma(node.word, model):
        return
    lemmas = lemmas_of(node.lemma, node.word, model)
    if node.upos != "NOUN":
        node.lemma = lemmas[0] if len(lemmas) == 1 else node.lemma
        return
    for lemma, feats in product(lemmas, _NOUN_FORMS):
        if forms_of([plain_word(lemma, "NOUN", feats)], model)[0] == node.lemma:
            node.lemma = lemma
            if "Gender" in feats and "Gender" not in node.given:
                node.update(Gender="Fem")
                node.given |= {"Gender"}
            return


def check_gender(sentence: Sentence, noun: Node, model: Components) -> None:
    """Doubt a gender that the caller has set, if the noun has another and no form for this one."""
    own = inherent_features(noun.word, model).get("Gender")
    if own and own != noun.feats.get("Gender", own) and is_lemma(noun.word, model):
        words = [plain_word(noun.lemma, "NOUN", {**noun.feats, **g}) for g in ({}, {"Gender": own})]
        if len(set(forms_of(words, model))) == 1:
            sentence.doubt("feature", f"'{noun.lemma}' has no form for this gender.", noun)


def check_verb(sentence: Sentence, verb: Node, text: str, model: Components) -> None:
    """Doubt a word that has been taken for a finite verb, if no known verb has that form."""
    found = next(iter(_readings(verb.word, text.lower(), model)), None)
    if not (found and is_lemma(found, model)):
        sentence.doubt("parse", f"'{verb.text}' may be no verb.", verb)
    elif "Mood=Sub" in found.feats and verb.feats.get("Mood") == "Ind" and not verb.head:
        sentence.doubt("parse", f"'{verb.text}' is a subjunctive or a command.", verb)


def listed_gender(noun: Node, model: Components) -> str | None:
    """That of the model's lexicon, if the noun has the form of that gender: not so `amie`."""
    gender = inherent_features(noun.word, model).get("Gender")
    if not (gender and is_lemma(noun.word, model)):
        return None
    word = plain_word(noun.lemma, "NOUN", {**noun.feats, "Gender": gender})
    return gender if forms_of([word], model)[0].lower() == noun.text.lower() else None


def _readings(old: Word, text: str, model: Components) -> list[Word]:
    """The best ones. A known lemma counts for most, and then the parser's lemma and features."""
    feats = parse_feats(old.feats)
    own = [feats]
    other = _OTHER_GENDER.get(feats.get("Gender", "Masc" * (old.upos != "NOUN")))
    if other and feats.get("VerbForm") != "Fin":
        own.append({**feats, "Gender": other})

    def find(lemmas: Iterable[str], bundles: Sequence[Mapping[str, str]]) -> list[Word]:
        words = [plain_word(lemma, old.upos, bundle) for lemma in lemmas for bundle in bundles]
        forms = forms_of(words, model)
        return [word for word, form in zip(words, forms) if form.lower() == text.lower()]

    may_be_lemma = old.upos not in ("VERB", "AUX") or old.lemma.endswith(_INFINITIVES)
    tagged = [old.lemma] * may_be_lemma
    as_tagged, is_known = find(tagged, own), is_lemma(old, model)
    if as_tagged and is_known:
        return as_tagged
    known, tenses = lemmas_of(text, old, model), list(_other_tenses(feats))
    return (
        find(tagged * is_known, tenses[:_INDICATIVES])
        or find(known, own)
        or find([*tagged * is_known, *known], tenses)
        or as_tagged
        or find(tagged, tenses)
    )


def _other_tenses(feats: Mapping[str, str]) -> Iterator[Mapping[str, str]]:
    for name in _TENSES if feats.get("VerbForm") == "Fin" else ():
        yield {**feats, **dict(zip(("Mood", "Tense"), name.split()))}
