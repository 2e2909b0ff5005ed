"""Score `pronouns` on pairs of gendered and neutral sentences.

    python benchmarks/rewrites.py they.tsv [--rows even] [--failures]

they.tsv has the sentences of Sun et al. 2021, each with its rewriting, separated by a tab. The
rules were developed on the odd rows. Case, punctuation and contractions are ignored.
"""

import argparse
import re
from pathlib import Path

import spacy

from spacy_realizer import Draft, realize_drafts

FULL_FORMS = {"'re": " are", "'ve": " have", "'ll": " will", "n't": " not"}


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
