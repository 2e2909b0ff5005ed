"""How often an edit, and then its opposite in a new Draft of the result, restore a sentence.

    python benchmarks/editing_round_trips.py TREEBANK.conllu

A sentence counts if the edit changes it and the opposite edit alone does not.
"""

from pathlib import Path

import spacy
from spacy.tokens import Doc

from spacy_realizer import Draft, realize_drafts
from spacy_realizer.cli import run_script
from spacy_realizer.editing.comparing import (
    EDITS,
    Edit,
    apply_edit,
    both_trees,
)
from spacy_realizer.editing.targets import first_singular_noun

OPPOSITES = {
    "past": Edit(lambda draft, _: draft.tense("present")),
    "future": Edit(lambda draft, _: draft.tense("present")),
    "negate": Edit(lambda draft, _: draft.affirm()),
    "question": Edit(lambda draft, _: draft.statement()),
    "passive": Edit(lambda draft, _: draft.active()),
    "plural": Edit(
        lambda draft, noun: draft.set(noun, Number="Sing"), lambda doc: doc[doc.user_data["noun"]]
    ),
}


def restored(docs: list[Doc], name: str) -> str:
    there = apply_edit(docs, EDITS[name])
    sources = [docs[i] for i in there]
    results = realize_drafts(None, (draft for draft, _ in there.values()))
    for source, result in zip(sources, results) if name == "plural" else ():
        noun = source.user_data["noun"] = first_singular_noun(source).i
        result.user_data["noun"] = next(t.i for t in result if t._.source_index == noun)
    counted = set(range(len(sources))) - apply_edit(sources, OPPOSITES[name]).keys()
    back = apply_edit(results, OPPOSITES[name])
    exact = sum(i in back and back[i][1] == sources[i].text.strip() for i in counted)
    return f"{len(counted):>8}{exact / max(1, len(counted)):>8.1%}"


def main(treebank: Path) -> None:
    trees = both_trees(treebank, spacy.load("en_core_web_sm"))
    print(f"{'':<10}{'parsed':>16}{'UD trees':>16}")
    same = [
        sum(new.text == doc.text for new, doc in zip(realize_drafts(None, map(Draft, docs)), docs))
        for docs in trees
    ]
    print(f"{'no edit':<10}", *(f"{n:>7} of {len(trees[0])}" for n in same))
    for name in OPPOSITES:
        print(f"{name:<10}{restored(trees[0], name)}{restored(trees[1], name)}", flush=True)


if __name__ == "__main__":
    run_script(main)
