"""URLs, email addresses and file names, which are neither inflected nor recased."""

from spacy.lang.lex_attrs import like_url


def is_address(form: str) -> bool:
    if "@" in form or "://" in form:
        return True
    if "." not in form:
        return False
    return ("." in form[2:-1] and form.index(".") > 2) or ("/" in form and like_url(form))
