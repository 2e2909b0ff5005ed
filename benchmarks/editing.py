"""How often the edit of a parser's tree equals that of the treebank's, and how fast edits are.

    python benchmarks/editing.py TREEBANK.conllu [--parser NAME] [--step N] [--speed]

An edit is kept if it changes the text. `kept` is a share of the edits that change the treebank's
sentence. `equal` is a share of all that are kept, also where the treebank's tree refuses the edit.
"""

import os

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from spacy_realizer.cli import run_script
from spacy_realizer.editing.comparing import CLAUSE_EDITS, EDITS, apply_edit, both_trees


def compare(parsed: Sequence[Doc], gold: Sequence[Doc]) -> None:
    print(f"{'':<14}{'edits':>7}{'equal':>9}{'kept':>8}{'strict: equal':>16}{'kept':>8}")
    total: Counter[object] = Counter()
    for name, edit in EDITS.items():
        wanted = {i: text for i, (_, text) in apply_edit(gold, edit, like=parsed).items()}
        counts: Counter[object] = Counter(edits=len(wanted))
        for strict in (False, True):
            results = apply_edit(parsed, edit, strict)
            counts[strict, "made"] = len(results)
            counts[strict, "kept"] = len(results.keys() & wanted.keys())
            counts[strict, "equal"] = sum(text == wanted.get(i) for i, (_, text) in results.items())
        if name not in CLAUSE_EDITS:
            print_row("these five", total)
        print_row(name, counts)
        total += counts


def print_row(name: str, counts: Counter[object]) -> None:
    row = f"{name:<14}{counts['edits']:>7}"
    for strict, width in (False, 9), (True, 16):
        row += f"{counts[strict, 'equal'] / max(1, counts[strict, 'made']):>{width}.1%}"
        row += f"{counts[strict, 'kept'] / max(1, counts['edits']):>8.1%}"
    print(row, flush=True)


def time_edits(parser: Language, docs: Sequence[Doc]) -> None:
    """From the Doc to the new Doc, with the time for the sentences that refuse the edit."""
    words, start = sum(map(len, docs)), time.process_time()
    list(parser.pipe((doc.text for doc in docs), disable=["ner"], batch_size=256))
    parsing = time.process_time() - start
    print(f"\n{'parser':<14}{words / parsing:>8,.0f} words per CPU-second, without NER")
    for name, edit in EDITS.items():
        row = f"{name:<14}"
        for strict in (False, True):
            copies = [doc.copy() for doc in docs]  # they are new to the caches that are kept by Doc
            start = time.process_time()
            apply_edit(copies, edit, strict)
            seconds = time.process_time() - start
            row += (
                f"{words / seconds:>8,.0f}{parsing / seconds:>6.2f}x{'' if strict else '  strict'}"
            )
        print(row, flush=True)


def main(
    treebank: Path, parser: str = "en_core_web_sm", step: int = 1, speed: bool = False
) -> None:
    nlp = spacy.load(parser)
    parsed, gold = both_trees(treebank, nlp, step)
    compare(parsed, gold)
    if speed:
        time_edits(nlp, parsed)


if __name__ == "__main__":
    run_script(main)
