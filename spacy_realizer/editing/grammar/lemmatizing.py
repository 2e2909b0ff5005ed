"""Find the lemmas that a form may have, by running the model's paradigms backwards."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from weakref import WeakKeyDictionary

from ...inflection.paradigms.listing import class_of
from ...inflection.paradigms.table import Table
from ...pipeline.loading import Components
from ...tree import Word
from .forms import forms_of, plain_word

_LONGEST_ENDING = 7
_ENDINGS = {"VERB": ("ar", "er", "ir", "re", "are", "ere", "ire", "en"), "": ("", "o", "a", "e")}
_indexes: WeakKeyDictionary[Table, Mapping[str, list[str]]] = WeakKeyDictionary()


def lemmas_of(text: str, word: Word, model: Components) -> list[str]:
    """Known lemmas of the word's class that have this form. Those of the corpus come first."""
    stage, upos = model.inflector.stage, class_of(word.upos)
    paradigms, lower = getattr(stage, "paradigms", None), text.lower()
    if not (paradigms and upos in paradigms.tables):
        guesses = dict.fromkeys(_guesses(lower, upos, model))
        return [lemma for lemma in guesses if stage.knows(word._replace(lemma=lemma))]
    index = _index(paradigms.tables[upos])
    found = dict.fromkeys(
        lower[:end] + cut for end in range(len(lower) + 1) for cut in index.get(lower[end:], ())
    )
    lemmas = [lemma for lemma in found if lemma and paradigms.lists(word._replace(lemma=lemma))]
    lemmas = [lemma for lemma in lemmas if lower in paradigms.tables[upos].paradigm(lemma)]
    lemmas.sort(key=lambda lemma: not is_in_corpus(lemma, model))
    return [lemma.capitalize() if text.istitle() else lemma for lemma in lemmas]


def is_lemma(word: Word, model: Components) -> bool:
    """Only a lexicon can tell, since a model also learns from a parser's wrong lemmas."""
    stage = model.inflector.stage
    paradigms = getattr(stage, "paradigms", None)
    if paradigms and class_of(word.upos) in paradigms.tables:
        return paradigms.lists(word)
    return stage.knows(word) is not False


def is_in_corpus(lemma: str, model: Components) -> bool:
    lexicon = getattr(model.inflector.stage, "lexicon", None)
    return bool(lexicon and lexicon.knows(lemma))


def _index(table: Table) -> Mapping[str, list[str]]:
    """By what a class adds to a stem: what the lemma has in its place."""
    if table not in _indexes:
        cuts = defaultdict(set)
        for block in table.blocks:
            for cut, *endings in set(block.classes.values()):
                for ending in endings:
                    cuts[ending].add(cut)
        _indexes[table] = {ending: sorted(own) for ending, own in cuts.items()}
    return _indexes[table]


def _guesses(text: str, upos: str, model: Components) -> Iterator[str]:
    """For a model without paradigms. Its inflector takes a form that it has seen for its lemma."""
    endings = _ENDINGS.get(upos, _ENDINGS[""])
    if upos == "VERB":
        forms = forms_of([plain_word(text, upos, {"VerbForm": "Inf"})], model)
        yield from (form for form in forms if form.endswith(endings))
    for cut in range(min(_LONGEST_ENDING, len(text) - 1)):
        yield from (text[: len(text) - cut] + ending for ending in endings)
