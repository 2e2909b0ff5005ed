"""The edits that users of other tools reported as wrong."""

import json

from helpers import ROOT

from spacy_realizer import Draft


def apply(draft, doc, name, *args):
    """A word is named by its text."""
    words = {token.text: token for token in reversed(doc)}
    if name == "add":
        lemma, pos, dep, head = args
        draft.add(lemma, pos=pos, dep=dep, head=words[head])
    elif name == "set":
        draft.set(words[args[0]], **args[1])
    elif name in ("replace", "remove"):
        getattr(draft, name)(words[args[0]], *args[1:])
    else:
        getattr(draft, name)(*args)


def test_every_case_is_right(parsing_nlp):
    lines = (ROOT / "tests/data/edits-en.jsonl").read_text(encoding="utf-8").splitlines()
    wrong = {}
    for case in map(json.loads, lines):
        doc = parsing_nlp(case["text"])
        draft = Draft(doc)
        for edit in case["edits"]:
            apply(draft, doc, *edit)
        if (text := draft.realize(parsing_nlp).text) not in case["right"]:
            wrong[case["text"]] = text
    assert lines and not wrong
