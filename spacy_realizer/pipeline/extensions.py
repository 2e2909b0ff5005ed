"""The `._.realized_*` attributes, and the `._.source_index` of an edited Doc."""

import warnings
from typing import Any

from spacy.tokens import Doc, Span, Token

from ..doc.annotations import EXTENSION, token_decisions
from ..doc.realized import realized_doc, realized_text

SOURCE_INDEX = "source_index"


def _realized_index(token: Token) -> int | None:
    decisions = token_decisions(token)
    return None if decisions is None else token.i + decisions.shift


def _realized_form(token: Token) -> str | None:
    decisions = token_decisions(token)
    return None if decisions is None else decisions.form or token.text


# These do what a default of None would. They tell our extension from a user's, in any process.
def _source_index(token: Token) -> int | None:
    data: Any = token.doc.user_data
    return data.get(("._.", SOURCE_INDEX, token.idx, None))


def _set_source_index(token: Token, value: Any) -> None:
    data: Any = token.doc.user_data
    data["._.", SOURCE_INDEX, token.idx, None] = value


def register_extensions() -> None:
    for container in (Doc, Span):
        container.set_extension("realized_text", getter=realized_text, force=True)
        container.set_extension("realized_doc", getter=realized_doc, force=True)
    Token.set_extension("realized_index", getter=_realized_index, force=True)
    Token.set_extension("realized_form", getter=_realized_form, force=True)
    Token.set_extension(EXTENSION, default=None, force=True)
    claim_source_index()


def claim_source_index() -> bool:
    """Whether the extension is ours to write. Its name is plain, so a user may have taken it."""
    if not Token.has_extension(SOURCE_INDEX):
        Token.set_extension(SOURCE_INDEX, getter=_source_index, setter=_set_source_index)
    _, _, getter, _ = Token.get_extension(SOURCE_INDEX)
    if getter is not _source_index:
        warnings.warn(
            f"Token already has an extension '{SOURCE_INDEX}', so spacy_realizer leaves it alone, "
            "and the tokens of an edited Doc will not tell where they came from. Give your own "
            "extension another name to get that.",
            stacklevel=1,
        )
    return getter is _source_index
