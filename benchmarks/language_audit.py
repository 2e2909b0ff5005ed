"""Draw a random sample of edits in a Romance language to read, or score its labels.

    python benchmarks/language_audit.py fr TREEBANK.conllu > sample.txt
    python benchmarks/language_audit.py fr TREEBANK.conllu --labels benchmarks/language_audit.tsv

The sample has edits that change the text of a sentence as <lang>_core_news_md parses it. It hides
their doubts. The labels list, by language, edit and sentence number, those that are `wrong` or
`awkward`.
"""

import random
from collections import Counter
from pathlib import Path

import spacy

from spacy_realizer import Draft, EditError
from spacy_realizer.cli import run_script
from spacy_realizer.files.tables import read_rows
from spacy_realizer.pipeline.loading import load_realizer

SIZE = 30
MODELS = Path(__file__).parent.parent / "models"


def plural(draft: Draft, doc: spacy.tokens.Doc) -> Draft:
    """Of the first subject that is a singular noun."""
    for token in doc:
        is_singular = token.pos_ == "NOUN" and token.morph.get("Number") == ["Sing"]
        if is_singular and token.dep_.startswith("nsubj"):
            return draft.set(token, Number="Plur")
    return draft


EDITS = {
    "past": lambda draft, _: draft.tense("past"),
    "negate": lambda draft, _: draft.negate(),
    "plural": plural,
}


def main(lang: str, treebank: Path, seed: int = 5, labels: Path | None = None) -> None:
    parser, model = spacy.load(f"{lang}_core_news_md"), load_realizer(str(MODELS / lang))
    lines = treebank.read_text(encoding="utf-8").splitlines()
    texts = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
    rows = read_rows(labels, ("language", "edit", "sentence", "label")) if labels else ()
    given = {(own, edit, int(number)): label for _, (own, edit, number, label) in rows}
    for name, edit in EDITS.items():
        counts: Counter[str] = Counter()
        for i in random.Random(f"{seed} {name}").sample(range(len(texts)), len(texts)):
            doc = parser(texts[i])
            try:
                draft = edit(Draft(doc), doc)
            except EditError:
                counts["refused"] += 1
                continue
            if (text := draft.realize(model).text) == doc.text:
                counts["unchanged"] += 1
                continue
            label = given.get((lang, name, i), "right")
            counts.update(["read", label, *[f"{label} without a doubt"] * (not draft.doubts)])
            if not labels:
                print(f"{name} {i}\t{doc.text}\n\t{text}")
            if counts["read"] == SIZE:
                break
        if labels:
            print(f"{name:<8}{dict(sorted(counts.items()))}")


if __name__ == "__main__":
    run_script(main)
