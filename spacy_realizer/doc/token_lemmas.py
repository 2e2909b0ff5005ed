"""The few cases in which a token's text has to make up for its lemma."""

from ..morphology.addresses import is_address

_CURLY_QUOTES = ("“", "”", "‘", "’")
_LONGEST_ACRONYM = 5

# The French pipelines give these words the lemma of another, and no feature tells them apart.
_OWN_LEMMAS = {("son", "leur"): "leur", ("son", "leurs"): "leur", ("sur", "/"): "/"}
_SPELLED_OUT = {"&": "et", "+": "plus", "%": "pourcent"}
_ANY_MARK = "--"  # the German pipelines' lemma for every mark


def is_spelled_out(lemma: str, text: str) -> bool:
    return _SPELLED_OUT.get(text) == lemma


def is_placeholder(lemma: str, lang: str) -> bool:
    return lemma == _ANY_MARK and lang != "en"


def respell(lemma: str, text: str, upos: str) -> str:
    """Give a lemma back the spelling that is the word's own: `CPU`, `iPhone`, a URL, a curl."""
    if upos == "PUNCT" and text in _CURLY_QUOTES and lemma in "\"'":
        return text
    if own := _OWN_LEMMAS.get((lemma, text.lower())):
        return own
    if is_address(text) and text.lower().startswith(lemma.lower()):
        return text
    stem = text[: len(lemma)]
    if stem.lower() != lemma or stem[1:] == lemma[1:]:
        return lemma
    shouted = text.isupper() and (upos != "NOUN" or len(text) > _LONGEST_ACRONYM or stem != text)
    return lemma if shouted else stem


def literal(lemma: str, text: str, upos: str) -> str | None:
    """Return the form of a token that cannot be inflected from its lemma.

    A merged phrase has one set of features, which suits its last word at best. Names and phrases
    with an inflected word further in (`three years ago`) are therefore kept as they are.
    """
    if lemma == "_":
        return text
    if " " not in lemma:
        return None
    if upos == "PROPN" and lemma.lower() == text.lower():
        return lemma
    lemmas, forms = lemma.split(), text.split()
    pairs = [(a.lower(), b.lower()) for a, b in zip(lemmas, forms)]
    same_phrase = len(lemmas) == len(forms) and all(b.startswith(a[:-1]) for a, b in pairs)
    if same_phrase and (upos == "PROPN" or any(a != b for a, b in pairs[:-1])):
        return lemma[0] + text[1:]
    return None
