"""Give the people in a text other names, and turn `he` and `she` into `they`.

    python examples/replace_people.py < text.txt

Verbs, articles and reflexives follow. The result is only as good as the entities found: a name
that the pipeline does not label PERSON stays as it is, so this alone does not anonymize a text.
Doubts go to standard error.
"""

import sys
from collections.abc import Iterator
from itertools import count

import spacy
from spacy.tokens import Doc, Span

from spacy_realizer import Draft

FIRST_NAMES = ("Alex", "Robin", "Sam", "Noor", "Kim", "Jules", "Sasha", "Remy")
SURNAMES = ("Moran", "Okafor", "Lindqvist", "Haddad", "Alvarez", "Tanaka", "Novak", "Dubois")
TITLES = ("mr", "mrs", "ms", "miss", "dr", "prof")


def unused(names: tuple[str, ...], doc: Doc) -> Iterator[str]:
    """No alias is a word of the text. When the names run out, they are numbered."""
    words = {token.text for token in doc}
    for lap in count(1):
        numbered = (f"{name}{lap}" if lap > 1 else name for name in names)
        yield from (name for name in numbered if name not in words)


def parts(person: Span) -> list[str]:
    return "".join(token.text_with_ws for token in person if token.tag_ != "POS").split()


def replace_people(doc: Doc) -> Draft:
    """Each part of a name has its own alias, so `Anna` and `Smith` still match `Anna Smith`."""
    people = [entity for entity in doc.ents if entity.label_ == "PERSON" and parts(entity)]
    first_names, surnames = unused(FIRST_NAMES, doc), unused(SURNAMES, doc)
    aliases: dict[str, str] = {}
    for person in sorted(people, key=lambda entity: len(parts(entity)) == 1):  # full names first
        words = parts(person)
        has_title = person.start > 0 and doc[person.start - 1].lower_.rstrip(".") in TITLES
        for word in words:
            if word not in aliases:
                is_surname = word == words[-1] and (len(words) > 1 or has_title)
                aliases[word] = next(surnames if is_surname else first_names)
    draft = Draft(doc)
    for person in people:
        draft.replace(person, " ".join(aliases[word] for word in parts(person)))
    draft.pronouns({"he": "they", "she": "they"})
    for token in doc:
        if token.lower_ in ("himself", "herself") and token.ent_type_ != "PERSON":
            draft.replace(token, "themselves")  # where `pronouns` writes `themself`
    return draft


def main() -> None:
    draft = replace_people(spacy.load("en_core_web_sm")(sys.stdin.read()))
    print(draft.text, end="")
    for doubt in draft.doubts:
        print(f"{doubt.kind}: {doubt.reason}", file=sys.stderr)


if __name__ == "__main__":
    main()
