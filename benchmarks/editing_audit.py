"""Draw a random sample of edits to read, or score the labels that it has been given.

    python benchmarks/editing_audit.py TREEBANK.conllu --seed 1 > sample.txt
    python benchmarks/editing_audit.py TREEBANK.conllu --seed 1 --labels benchmarks/audit.tsv

The sample has edits that change the text of a sentence as en_core_web_sm parses it. It hides
their doubts. The labels list, by edit and sentence number, those that are `wrong` or `awkward`.
"""

import random
from collections import Counter
from pathlib import Path

import spacy

from spacy_realizer.cli import run_script
from spacy_realizer.editing.comparing import EDITS, REWRITES, apply_edit, both_trees
from spacy_realizer.files.tables import read_rows

SIZE = 50
HALVES = ("perfect", "progressive")  # the two halves of `aspect`


def main(treebank: Path, seed: int = 1, labels: Path | None = None) -> None:
    docs, _ = both_trees(treebank, spacy.load("en_core_web_sm"))
    rows = read_rows(labels, ("edit", "sentence", "label")) if labels else ()
    given = {(edit, int(number)): label for _, (edit, number, label) in rows}
    for name, edit in (EDITS | REWRITES).items():
        results = apply_edit(docs, edit)
        size = SIZE // 2 if name in HALVES else SIZE
        counts: Counter[str] = Counter()
        # One more or one fewer edit that applies must not change the rest of the sample.
        shuffled = random.Random(f"{seed} {name}").sample(range(len(docs)), len(docs))
        for i in sorted([i for i in shuffled if i in results][:size]):
            draft, text = results[i]
            label = given.get((name, i), "right")
            counts.update([label] if draft.doubts else [label, "kept", f"kept and {label}"])
            if not labels:
                print(f"{name} {i}\t{docs[i].text}\n\t{text}")
        if labels:
            kept = sum(not draft.doubts for draft, _ in results.values()) / len(results)
            print(
                f"{name:<12}{dict(sorted(counts.items()))}; of all {len(results)}, {kept:.0%} kept"
            )


if __name__ == "__main__":
    run_script(main)
