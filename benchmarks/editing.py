"""Edit every sentence of an English treebank, there and back, and time it beside the parser.

    python benchmarks/editing.py TREEBANK.conllu [--failures]

Each sentence is edited twice: as en_core_web_sm parses it, and with the treebank's own UD tree.
The way back is taken in the same Draft, and also from the realized Doc in a new one, which knows
only what that Doc holds.
An edit applies if it changes the text, and the sentence was as the way back would leave it.
Any exception other than EditError stops the run.
"""

import os

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Token

from spacy_realizer import Draft, EditError, realize_drafts
from spacy_realizer.cli import run_script
from spacy_realizer.doc.building import gold_doc
from spacy_realizer.files.conllu.reading import read_golds

COMPONENTS = ("realizer_orderer", "realizer_inflector", "realizer_contractions")

Job = tuple[Doc, int | None]  # a Doc, and the index of the noun whose number is to change
Edit = Callable[[Draft, Token | None], object]


def number(value: str) -> Edit:
    return lambda draft, noun: noun is not None and draft.set(noun, Number=value)


def clause(change: str, *args: str) -> Edit:
    return lambda draft, _: getattr(draft, change)(*args)


def add_adjective(draft: Draft, noun: Token | None) -> None:
    if noun is not None:
        draft.add("unusual", pos="ADJ", dep="amod", head=noun)


ROUND_TRIPS = {
    "plural, singular": (number("Plur"), number("Sing")),
    "past, present": (clause("tense", "past"), clause("tense", "present")),
    "passive, active": (clause("passive"), clause("active")),
    "future, present": (clause("tense", "future"), clause("tense", "present")),
    "negate, affirm": (clause("negate"), clause("affirm")),
    "question, statement": (clause("question"), clause("statement")),
}


def first_singular_noun(doc: Doc) -> int | None:
    """The `bus` of `bus stop` heads no phrase, and has no number of its own."""
    nouns = (t for t in doc if t.pos_ == "NOUN" and t.dep_ != "compound")
    return next((t.i for t in nouns if "Number=Sing" in t.morph), None)


def edited(nlp: Language, jobs: dict[int, Job], *edits: Edit) -> dict[int, Doc]:
    """The results, without those that were refused."""
    drafts = {}
    for i, (doc, noun) in jobs.items():
        with suppress(EditError):
            draft = Draft(doc)
            for edit in edits:
                edit(draft, None if noun is None else doc[noun])
            drafts[i] = draft
    return dict(zip(drafts, realize_drafts(nlp, drafts.values())))


def round_trip(nlp: Language, docs: Sequence[Doc], name: str, failures: bool) -> None:
    forth, back = ROUND_TRIPS[name]
    jobs = {i: (doc, first_singular_noun(doc)) for i, doc in enumerate(docs)}
    there = edited(nlp, jobs, forth)
    changed = {i: jobs[i] for i, doc in there.items() if doc.text != docs[i].text}
    applies = {
        i: jobs[i] for i, doc in edited(nlp, changed, back).items() if doc.text == docs[i].text
    }
    moved = {
        i: (there[i], next((t.i for t in there[i] if t._.source_index == noun), None))
        for i, (_, noun) in applies.items()
    }
    row, lines = f"{name:<22}{len(docs) - len(there):>8}{len(applies):>8}", []
    for way, results in (
        ("same", edited(nlp, applies, forth, back)),
        ("new", edited(nlp, moved, back)),
    ):
        texts = {i: results[i].text if i in results else "(refused)" for i in applies}
        wrong = [i for i in applies if texts[i] != docs[i].text]
        row += f"{100 - 100 * len(wrong) / max(1, len(applies)):>11.1f}%"
        lines += [
            f"{way:>6}: {docs[i].text}\n      > {there[i].text}\n      < {texts[i]}" for i in wrong
        ]
    print(row, *(lines if failures else ()), sep="\n")


def speed(nlp: Language, docs: Sequence[Doc], parser_seconds: float) -> None:
    """From the Doc to the new Doc, with the time for sentences that refuse the edit."""
    edits = {name.partition(",")[0]: forth for name, (forth, _) in ROUND_TRIPS.items()}
    for name, edit in {**edits, "add an adjective": add_adjective}.items():
        # Copies are new to the caches that are kept by Doc.
        jobs = {i: (doc.copy(), first_singular_noun(doc)) for i, doc in enumerate(docs)}
        start = time.process_time()
        edited(nlp, jobs, edit)
        seconds = time.process_time() - start
        words, ratio = sum(map(len, docs)) / seconds, parser_seconds / seconds
        print(f"{name:<22}{words:>8,.0f} words per CPU-second{ratio:>7.2f} x the parser")


def main(treebank: Path, failures: bool = False) -> None:
    golds = list(read_golds(treebank))
    parser = spacy.load("en_core_web_sm")
    nlp = spacy.blank("en", vocab=parser.vocab)
    for name in COMPONENTS:
        nlp.add_pipe(name)
    nlp(parser("This loads the weights."))

    start = time.process_time()
    parsed = list(parser.pipe((gold.text for gold in golds), disable=["ner"], batch_size=256))
    parser_seconds = time.process_time() - start
    words = sum(map(len, parsed)) / parser_seconds
    print(f"{'parser, without NER':<22}{words:>8,.0f} words per CPU-second")
    with parser.select_pipes(enable="ner"):
        parsed = list(parser.pipe(parsed))
    speed(nlp, parsed, parser_seconds)

    for title, docs in ("parsed", parsed), ("UD trees", [gold_doc([g], nlp.vocab) for g in golds]):
        same = sum(
            new.text == doc.text for new, doc in zip(realize_drafts(nlp, map(Draft, docs)), docs)
        )
        print(f"\n{title}: without edits, {same} of {len(docs)} come back exactly")
        print(f"{'':<22}{'refused':>8}{'applies':>8}{'same draft':>12}{'new draft':>12}")
        for name in ROUND_TRIPS:
            round_trip(nlp, docs, name, failures)


if __name__ == "__main__":
    run_script(main)
