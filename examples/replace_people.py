"""Give the people in a text other names, and turn `he` and `she` into `they`.

    python examples/replace_people.py < text.txt

Verbs, articles and reflexives follow. A name that the pipeline does not find stays as it is.
"""

import sys
from itertools import chain, count

import spacy
from spacy.tokens import Doc

from spacy_realizer import Draft

COMPONENTS = ("realizer_orderer", "realizer_inflector", "realizer_contractions")
NAMES = ("Alex Moran", "Robin Okafor", "Sam Lindqvist", "Noor Haddad", "Kim Alvarez")
GENDERED = ("he", "him", "his", "himself", "she", "her", "hers", "herself")


def replace_people(doc: Doc) -> Draft:
    draft = Draft(doc)
    unused = chain(NAMES, (f"Person {number}" for number in count(len(NAMES) + 1)))
    aliases: dict[
        str, str
    ] = {}  # by surname, so that `Curie` stays the same person as `Marie Curie`
    for person in (entity for entity in doc.ents if entity.label_ == "PERSON"):
        words = [token.text for token in person if token.tag_ != "POS"] or [person.text]
        if words[-1] not in aliases:
            aliases[words[-1]] = next(unused)
        alias = aliases[words[-1]]
        draft.replace(person, alias if len(words) > 1 or alias not in NAMES else alias.split()[-1])
    for token in doc:
        if token.lower_ in GENDERED and token.pos_ == "PRON" and token.ent_type_ != "PERSON":
            draft.replace(token, "they")
    return draft


def main() -> None:
    nlp = spacy.load("en_core_web_sm")
    doc = nlp(sys.stdin.read())
    for name in COMPONENTS:
        nlp.add_pipe(name)
    print(replace_people(doc).realize(nlp).text, end="")


if __name__ == "__main__":
    main()
