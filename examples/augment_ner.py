"""Augment an NER corpus: swap names, and change tense, voice and polarity. The labels are kept.

    python examples/augment_ner.py train.spacy augmented.spacy

The input needs only words and entities. The output has each Doc, followed by its variants.
The drafts are strict, so a variant that may be wrong is left out.
"""

import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

import spacy
from spacy.tokens import Doc, DocBin

from spacy_realizer import Draft, EditError, realize_drafts

SWAPPED = ("PERSON", "PER", "ORG", "GPE", "LOC")  # amounts and dates would not fit another's place
CHANGES = (Draft.copy, lambda draft: draft.tense("future"), Draft.passive, Draft.negate)


def variants(doc: Doc, names: dict[str, list[str]], rng: random.Random) -> Iterator[Draft]:
    for change in CHANGES:
        with suppress(EditError):  # not every sentence has a passive, or one to be trusted
            draft = Draft(doc, strict=True)
            for entity in doc.ents:
                if others := [name for name in names[entity.label_] if name != entity.text]:
                    draft.replace(entity, rng.choice(others))
            yield change(draft)


def realized(drafts: list[Draft]) -> list[Doc]:
    """A doubt that only the model sees makes a strict draft raise, so that one is sought out."""
    try:
        return realize_drafts(None, drafts)
    except EditError:
        half = len(drafts) // 2
        return realized(drafts[:half]) + realized(drafts[half:]) if half else []


def main(source: str, destination: str) -> None:
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])  # the corpus has its own entities
    docs = list(nlp.pipe(DocBin().from_disk(source).get_docs(nlp.vocab)))
    names = defaultdict(list)
    for entity in (entity for doc in docs for entity in doc.ents if entity.label_ in SWAPPED):
        names[entity.label_].append(entity.text)
    rng = random.Random(0)
    drafts = [draft for doc in docs for draft in (Draft(doc), *variants(doc, names, rng))]
    distinct = {doc.text: doc for doc in realized(drafts)}
    DocBin(docs=distinct.values()).to_disk(destination)
    print(f"{len(docs)} Docs have become {len(distinct)}.")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
