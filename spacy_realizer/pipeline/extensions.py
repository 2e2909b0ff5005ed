"""The `._.realized_*` attributes, and the `._.source_index` of an edited Doc."""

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


def register_extensions() -> None:
    for container in (Doc, Span):
        container.set_extension("realized_text", getter=realized_text, force=True)
        container.set_extension("realized_doc", getter=realized_doc, force=True)
    Token.set_extension("realized_index", getter=_realized_index, force=True)
    Token.set_extension("realized_form", getter=_realized_form, force=True)
    Token.set_extension(EXTENSION, default=None, force=True)
    Token.set_extension(SOURCE_INDEX, default=None, force=True)
