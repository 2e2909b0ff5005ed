"""The Python that makes the edited text."""

from collections.abc import Iterator, Sequence

from spacy.tokens import Doc

from .edits import Outcome, literal, replay
from .languages import Loaded


def program(language: Loaded, outcomes: Sequence[Outcome]) -> str:
    """It prints a line for each paragraph."""
    _, model, parser = language.installed
    is_plain = list(map(_needs_no_cleaning, outcomes))
    lines = ["import spacy", *["from spacy.tokens import Doc"] * (not all(is_plain))]
    lines += ["from spacy_realizer import Draft", ""]
    nlp = f"load({literal(parser)})" if any(is_plain) else f"blank({literal(language.nlp.lang)})"
    lines.append(f"nlp = spacy.{nlp}")
    if model:
        lines.append(f"realizer = spacy.load({literal(model)})")
    for i, outcome in enumerate(outcomes):
        doc = outcome.paragraph.doc
        lines += [""] * (i > 0)
        if is_plain[i]:
            lines.append(f"doc = nlp({literal(doc.text)})")
        else:
            if outcome.paragraph.tree is None:
                lines.append("# The parse of the cleaned text: nlp(text) gives another result.")
            lines += _spelled_out(doc)
        lines += ["draft = Draft(doc)", *outcome.lines]
        lines.append(f"print(draft.{'realize(realizer).' if model else ''}text)")
    return "\n".join(lines)


def _needs_no_cleaning(outcome: Outcome) -> bool:
    """Whether `nlp(text)` leads to the same result. Markup, for one, can mislead the parser."""
    paragraph = outcome.paragraph
    if paragraph.tree is not None:
        return False
    if not outcome.lines:
        return True
    plain = paragraph.plain_doc
    if [token.text for token in plain] != [token.text for token in paragraph.doc]:
        return False
    other = replay(paragraph, outcome.edits, plain)
    return (other.text, other.lines) == (outcome.text, outcome.lines)


def _spelled_out(doc: Doc) -> Iterator[str]:
    columns: dict[str, object] = {
        "words": [token.text for token in doc],
        "spaces": [bool(token.whitespace_) for token in doc],
        "lemmas": [token.lemma_ for token in doc],
        "pos": [token.pos_ for token in doc],
        "tags": [token.tag_ for token in doc],
        "morphs": [str(token.morph) for token in doc],
        "heads": [token.head.i for token in doc],
        "deps": [token.dep_ for token in doc],
    }
    if doc.ents:
        columns["ents"] = [f"{t.ent_iob_}-{t.ent_type_}" if t.ent_type else "O" for t in doc]
    if doc.user_data:
        columns["user_data"] = doc.user_data
    yield "doc = Doc("
    yield "    nlp.vocab,"
    yield from (f"    {name}={literal(values)}," for name, values in columns.items())
    yield ")"
