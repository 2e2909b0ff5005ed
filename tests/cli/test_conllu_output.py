"""CoNLL-U output, against https://universaldependencies.org/format.html."""

import re
import unicodedata

import pytest
from helpers import FRENCH, ROOT, TREEBANK

FEATURE = r"[A-Z][A-Za-z0-9]*(\[[a-z0-9]+\])?=[A-Z0-9][A-Za-z0-9]*(,[A-Z0-9][A-Za-z0-9]*)*"
LOOSE = (
    "# sent_id = has spaces\n"
    "1\t_\tcafe\u0301\tNOUN\tN N\tNumType=Card|Number=Plur|Case=Nom,Acc|Case=Dat\t0\t\t\t\n"
    "2\t_\tNew  York\tPROPN\t\t\t1\tROOT\t\t\n\n"
    "1\tbroken\n"
)


def assert_valid(text):
    assert text.endswith("\n\n") and "\r" not in text and unicodedata.is_normalized("NFC", text)
    sentences = [block.split("\n") for block in text[:-2].split("\n\n")]
    assert len({lines[0] for lines in sentences}) == len(sentences)
    for sent_id, comment, *lines in sentences:
        assert re.fullmatch(r"# sent_id = \S+", sent_id)
        rows = [line.split("\t") for line in lines]
        assert all(len(row) == 10 for row in rows)
        assert all(re.fullmatch(r"\S+(\s\S+)*", cell) for row in rows for cell in row)
        assert_valid_words([row for row in rows if "-" not in row[0]])
        assert comment == "# text = " + spelled(rows)


def assert_valid_words(words):
    assert [row[0] for row in words] == [str(i + 1) for i in range(len(words))]
    assert [row[6] for row in words].count("0") == 1
    for _, _, _, upos, xpos, feats, head, deprel, deps, _ in words:
        assert not re.search(r"\s", upos + xpos + feats + deps)
        assert 0 <= int(head) <= len(words) and (head == "0") == (deprel == "root")
        assert re.fullmatch("[a-z]+(:[a-z]+)?", deprel)
        features = [] if feats == "_" else feats.split("|")
        assert all(re.fullmatch(FEATURE, feature) for feature in features)
        pairs = [feature.lower().split("=") for feature in features]
        for items in ([name for name, _ in pairs], *(values.split(",") for _, values in pairs)):
            assert items == sorted(set(items))


def spelled(rows):
    text, covered = "", 0
    for row, following in zip(rows, [*rows[1:], None]):
        first, _, last = row[0].partition("-")
        if last:
            assert covered < int(first) < int(last) and following[0] == first
            assert set(row[2:9]) == {"_"}
        if int(first) > covered:
            text += row[1] + ("" if "SpaceAfter=No" in row[9] else " ")
            covered = int(last or first)
        else:
            assert "SpaceAfter" not in row[9]
    return text.rstrip()


@pytest.mark.parametrize(
    "arguments",
    [(TREEBANK,), (FRENCH, "-m", ROOT / "tests/data/format-1/pipeline"), ("-", "--on-error=skip")],
    ids=["english", "fusions", "loose"],
)
def test_realize(cli, arguments):
    assert_valid(cli("realize", *arguments, "--format", "conllu", stdin=LOOSE.encode()).out)


def test_parse(cli, parser_name):
    text = "Zoe\u0308 can’t pay $5 (or\u00a0€4)!  “Why?”\n# _ | 👩‍🔬 a\u2028b\n"
    assert_valid(cli("parse", "-", stdin=text.encode()).out)
