"""Strip what a parser's annotation gives away about a word's position or form."""

from functools import lru_cache

from ..tree import Word, make_word, split_feats

_QUOTE_TAGS = ("``", "''")
_ANY_QUOTE = '"'
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')


def straighten(text: str) -> str:
    return text.translate(_STRAIGHT)


def forget(word: Word, lang: str) -> Word:
    return without_capital(without_sides(word), lang)


@lru_cache(maxsize=2**15)
def without_sides(word: Word) -> Word:
    """Hide whether a quote opens or closes: its tag, its curl and its `PunctSide` all tell."""
    lemma, upos, xpos, feats, deprel = word
    feats = "|".join(f for f in split_feats(feats) if not f.startswith("PunctSide="))
    xpos = _ANY_QUOTE if xpos in _QUOTE_TAGS else xpos
    return make_word(straighten(lemma), upos, xpos, feats, deprel)


def without_capital(word: Word, lang: str) -> Word:
    """Hide the capital that a lemmatizer left on a common word, as on `People` at the start."""
    keeps_capital = word.upos == "PROPN" or (word.upos == "NOUN" and lang in ("de", "lb"))
    if keeps_capital or len(word.lemma) == 1 or not word.lemma.istitle():
        return word
    return word._replace(lemma=word.lemma[0].lower() + word.lemma[1:])
