"""Score `pronouns` on pairs of gendered and neutral sentences, and pick targets for audits.

    python benchmarks/rewrites.py they.tsv [--rows even] [--failures]

they.tsv has the sentences of Sun et al. 2021, each with its rewriting, separated by a tab. The
rules were developed on the odd rows. Case, punctuation and contractions are ignored.
"""

import argparse
import random
import re
from pathlib import Path

import spacy
from spacy.tokens import Doc, Token

from spacy_realizer import Draft, EditError, realize_drafts

FULL_FORMS = {"'re": " are", "'ve": " have", "'ll": " will", "n't": " not"}
PLACES = ("GPE", "LOC", "FAC")
AT_PLACE = ("in", "at", "to", "near", "from")
MAX_DEPTH = 3  # steps from the root, within which people would ask about a word


def answer_kind(token: Token) -> str | None:
    """What a word would be the answer to, in either scheme."""
    dep = token.dep_
    if dep in ("nsubj", "nsubjpass", "nsubj:pass"):
        return "subject"
    if dep in ("dobj", "obj"):
        return "object"
    if dep in ("poss", "nmod:poss"):
        return "possessor"
    if dep == "nummod":
        return "number"
    if dep == "advcl" and any(child.lower_ == "because" for child in token.children):
        return "reason"
    if dep.partition(":")[0] in ("pobj", "obl", "npadvmod"):
        words = {token.head.lower_, *(child.lower_ for child in token.children)}
        if token.ent_type_ in ("DATE", "TIME") or dep in ("obl:tmod", "obl:unmarked"):
            return "time"
        is_place = token.ent_type_ in PLACES or token.pos_ == "PROPN" and not token.ent_type_
        return "place" if is_place and words.intersection(AT_PLACE) else None
    return None


def question_target(doc: Doc) -> Token:
    """A word of the main clause or its phrases: a kind and then a word, seeded by the text."""
    by_kind: dict[str, list[Token]] = {}
    for token in doc:
        path = [token, *token.ancestors][:-1]
        is_embedded = any(t.pos_ in ("VERB", "AUX") and t.dep_ != "xcomp" for t in path[1:])
        if (kind := answer_kind(token)) and len(path) <= MAX_DEPTH and not is_embedded:
            by_kind.setdefault(kind, []).append(token)
    if not by_kind:
        raise EditError("The sentence has nothing to ask about.")
    chance = random.Random(doc.text)
    return chance.choice(by_kind[chance.choice(sorted(by_kind))])


def extract_target(doc: Doc) -> Token:
    """The head of a finite clause other than the main one, by the text's seed."""
    relations = ("advcl", "ccomp", "relcl", "acl:relcl", "acl", "conj", "parataxis", "csubj")
    heads = [
        token
        for token in doc
        if token.dep_ in relations
        and any(
            "Fin" in word.morph.get("VerbForm", [])
            for word in (token, *(c for c in token.children if c.dep_.startswith(("aux", "cop"))))
        )
    ]
    if not heads:
        raise EditError("The sentence has only one clause.")
    return random.Random(doc.text).choice(heads)


def ask(draft: Draft, doc: Doc) -> Draft:
    return draft.question(about=question_target(doc))


def extract(draft: Draft, doc: Doc) -> Draft:
    return draft.extract(extract_target(doc))


def normalized(text: str) -> list[str]:
    text = text.lower().replace("’", "'")
    for short, full in FULL_FORMS.items():
        text = text.replace(short, full)
    return re.findall(r"\w+", text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pairs", type=Path)
    parser.add_argument("--rows", choices=("odd", "even"), default="even")
    parser.add_argument("--failures", action="store_true")
    args = parser.parse_args()
    lines = args.pairs.read_text(encoding="utf-8").splitlines()[args.rows == "even" :: 2]
    sources, references = zip(*(line.split("\t") for line in lines))
    docs = spacy.load("en_core_web_sm").pipe(sources)
    drafts = [Draft(doc).pronouns({"he": "they", "she": "they"}) for doc in docs]
    right = 0
    for source, reference, result in zip(sources, references, realize_drafts(None, drafts)):
        if normalized(result.text) == normalized(reference):
            right += 1
        elif args.failures:
            print(f"source    {source}\nreference {reference}\nresult    {result.text}\n")
    print(f"{right} of {len(lines)} {args.rows} rows are right: {right / len(lines):.1%}")


if __name__ == "__main__":
    main()
