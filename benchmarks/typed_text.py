"""How often an edit of oddly typed text equals that of the same sentence typed plainly.

    python benchmarks/typed_text.py en_ewt-ud-dev.conllu [--sentences 300] [--differences]

Each sentence is typed in several ways, and parsed as `edit` does it and as `nlp(text)` does. The
past, the question and the passive are counted if they change the plain sentence. A result that
differs is `silent` unless it has a doubt of the kind `text`, or was refused.
"""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

import typer
from spacy.tokens import Doc

from spacy_realizer import Draft, EditError, realize_drafts
from spacy_realizer.doc.parsing import load_parser, parse_typed_lines
from spacy_realizer.files.texts import read_sentences

EDITS = (lambda draft: draft.tense("past"), Draft.question, Draft.passive)
PLAIN = re.compile(r"[A-Z][A-Za-z0-9 ,']{15,150}[.!]")
TARGET = "(https://example.com/a)"
ADDED = re.compile(rf"{re.escape(TARGET)}|[*_\[\]\u200b\u200e]|^1\. |^- ")


def around(opening: str, closing: str) -> Callable[[str, random.Random], str]:
    def enclose(text: str, rng: random.Random) -> str:
        runs = list(re.finditer(r"(?<!\S)\w+(?: \w+)?(?=[ ,.!])", text))
        start, end = rng.choice(runs).span() if runs else (0, len(text))
        return text[:start] + opening + text[start:end] + closing + text[end:]

    return enclose


TYPINGS: dict[str, Callable[[str, random.Random], str]] = {
    "capitals": lambda text, _: text.upper(),
    "curly": lambda text, _: text.replace("'", "’"),
    "look-alike": lambda text, _: re.sub(r"(?<=\w)'(?=\w)", "´", text),
    "emphasis": around("*", "*"),
    "bold": around("**", "**"),
    "link": around("[", f"]{TARGET}"),
    "list": lambda text, rng: rng.choice(["- ", "1. "]) + text,
    "no-break space": lambda text, rng: around("", "\0")(text, rng).replace("\0 ", "\xa0"),
    "zero-width": around("", "\u200b"),
    "final mark": lambda text, _: f"{text}\u200e",
}


def edited(docs: Iterable[Doc]) -> list[tuple[str, bool] | None]:
    """For each Doc and edit: the text, and whether the typing has raised a doubt."""
    drafts: list[Draft | None] = []
    for doc in docs:
        for edit in EDITS:
            try:
                drafts.append(edit(Draft(doc)))
            except EditError:
                drafts.append(None)
    results = iter(realize_drafts(None, filter(None, drafts)))
    return [d and (next(results).text, any(x.kind == "text" for x in d.doubts)) for d in drafts]


def plainly(text: str, typing: str) -> str:
    text = ADDED.sub("", text).translate(str.maketrans("’´\xa0", "'' "))
    return text.upper() if typing == "capitals" else text


def main(treebank: Path, sentences: int = 300, differences: bool = False) -> None:
    nlp, rng = load_parser("en_core_web_sm"), random.Random(0)
    texts = [text for text in read_sentences(treebank) if PLAIN.fullmatch(text)][:sentences]
    plain = edited(nlp.pipe(texts))
    print("| Typing | Parsed by | Edits | same | doubted or refused | silent |")
    for name, type_in in TYPINGS.items():
        typed = {i: type_in(text, rng).replace("\0", "") for i, text in enumerate(texts)}
        typed = {i: text for i, text in typed.items() if text != texts[i]}
        cleanly = (doc for doc, _ in parse_typed_lines(nlp, typed.items(), name))
        for way, docs in (("edit", cleanly), ("nlp", nlp.pipe(typed.values()))):
            counts: Counter[str] = Counter()
            expected = ((i, plain[i * len(EDITS) + n]) for i in typed for n in range(len(EDITS)))
            for (i, right), result in zip(expected, edited(docs)):
                if not right or right[0] == texts[i]:
                    continue
                if not result or result[1]:
                    counts["doubted"] += 1
                elif plainly(result[0], name) == plainly(right[0], name):
                    counts["same"] += 1
                else:
                    counts["silent"] += 1
                    if differences:
                        print(f"{name}, {way}: {result[0]}\n    plain: {right[0]}")
            shares = (counts[key] / max(1, counts.total()) for key in ("same", "doubted", "silent"))
            print(f"| {name} | {way} | {counts.total()} |", *(f"{s:.1%} |" for s in shares))


if __name__ == "__main__":
    typer.run(main)
