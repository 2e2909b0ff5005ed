"""Files as people have them, and files that are mutated at random."""

import gzip
import re
import unicodedata

import pytest
from helpers import FRENCH, TREEBANK, golds
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_realizer.errors import InputError
from spacy_realizer.files.conllu.reading import read_treebank
from spacy_realizer.files.opening import read_lines
from spacy_realizer.files.texts import pair_up, read_sentences

CLEAN = FRENCH.read_text(encoding="utf-8") + TREEBANK.read_text(encoding="utf-8")
HEADER = "ID\tFORM\tLEMMA\tUPOS\tXPOS\tFEATS\tHEAD\tDEPREL\tDEPS\tMISC\n"
ROW = "1\tNew York\tNew York\tPROPN\t_\t_\t0\troot\t_\t_\n"

ANY_FILE = {
    "bom": lambda text: "\ufeff" + text,
    "joined-boms": lambda text: text.replace("\n\n", "\n\n\ufeff"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no-final-newline": str.rstrip,
    "blank-lines": lambda text: "\n \n" + text.replace("\n\n", "\n \t\n\n") + "\n\n",
    "nfd": lambda text: unicodedata.normalize("NFD", text),
    "gzip": lambda text: gzip.compress(text.encode()),
}
CONLLU = {
    "spaces": lambda text: text.replace("\t", " "),
    "aligned": lambda text: text.replace("\t", "    "),
    "some-spaces": lambda text: text.replace("\t_\t", " _\t"),
    "empty-cells": lambda text: re.sub(r"\t_(?=\s)", "\t", text),
    "header": lambda text: HEADER + text,
    "header-apart": lambda text: HEADER.lower().replace("\t", " ") + "\n" + text,
    "headers": lambda text: text.replace("# sent_id", HEADER + "# sent_id"),
    "plus": lambda text: "# global.columns = " + HEADER.replace("\t", " ") + text,
    "root": lambda text: text.replace("\troot\t", "\tROOT\t"),
    "upos": lambda text: text.replace("\tNOUN\t", "\tnoun\t"),
    "unsorted": lambda text: re.sub(r"\t(\w+=\w+)\|(\S+)", r"\t\2|\1", text),
    "feature-commas": lambda text: text.replace("|", ","),
    "feature-semicolons": lambda text: text.replace("|", "; "),
    "feature-spaces": lambda text: text.replace("|", " "),
    "feature-padding": lambda text: re.sub(r"\t(\w+)=(\w+)\|", r"\t|\1 = \2, | ", text),
    "feature-repeats": lambda text: text.replace("Number=Sing", "Number=Sing|Number=Sing"),
    "feature-case": lambda text: re.sub(r"(Number|PronType)=\w+", lambda m: m[0].lower(), text),
    "comments": lambda text: "# alone\n\n" + text.replace("\n2\t", "\n# note\n2\t") + "# end\n",
    "comments-apart": lambda text: re.sub("(# text.*)", r"\1\n", text),
    "enhanced": lambda text: re.sub(r"\t(\d+)\t(\w+)\t_", r"\t\1\t\2\t\1:\2", text),
    "empty-nodes": lambda text: text.replace("\n2\t", "\n1.1\tx\tx\tX\t_\t_\t_\t_\t1:dep\t_\n2\t"),
}


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")

    def write(content, name="file"):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder / name

    return write


def contents(path):
    ids = [sentence.block.metadata["sent_id"] for sentence in read_treebank(path)]
    trees = [(g.tree.words, g.tree.heads, g.order, g.forms, g.gaps, g.text) for g in golds(path)]
    return ids, trees, read_sentences(path), read_sentences(path, as_tokens=True)


@pytest.mark.parametrize("name", [*ANY_FILE, *CONLLU])
def test_a_treebank_reads_as_the_clean_one(save, name):
    changed = (ANY_FILE | CONLLU)[name](CLEAN)
    assert changed != CLEAN and contents(save(changed)) == contents(save(CLEAN))


@pytest.mark.parametrize("name", ANY_FILE)
def test_text_reads_as_the_clean_one(save, name):
    lines = ["Zoë sleeps.", "The café is shut."]
    path, clean = save(ANY_FILE[name]("\n\n".join(lines) + "\n")), save("\n".join(lines), "clean")
    assert [line for _, line in read_lines(path) if line.strip()] == lines
    assert pair_up(path, clean, as_tokens=False) == pair_up(clean, path, as_tokens=False)
    assert pair_up(path, clean, as_tokens=False) == (lines, lines)


def test_an_empty_output_is_told_from_blank_lines_at_the_end(save):
    paths = save("a\n\nc\n\n\n"), save("a\nb\nc\n", "references")
    assert pair_up(*paths, as_tokens=False) == (["a", "", "c"], ["a", "b", "c"])


def test_references_may_lack_some_text_comments(save):
    assert read_sentences(save(re.sub("# text.*\n", "", CLEAN, count=2))) == read_sentences(
        save(CLEAN)
    )


def test_words_with_spaces_and_headers_with_the_lemma_first(save):
    (aligned,) = read_treebank(save(ROW.replace("\t", "   ")))
    assert aligned.words[0].lemma == "New York"
    header = HEADER.replace("FORM\tLEMMA", "LEMMA\tFORM")
    (swapped,) = read_treebank(save(header + ROW.replace("New York", "NYC", 1)))
    assert (swapped.words[0].lemma, swapped.forms) == ("NYC", ["New York"])


@pytest.mark.parametrize(
    "text, cause",
    [
        (ROW.replace("\t", " "), "a word may hold a space"),
        ("1 New York york PROPN _ 0 root _ _", "a word may hold a space"),
        (HEADER.replace("HEAD\tDEPREL", "DEPREL\tHEAD") + ROW, "DEPREL as column 7"),
        ("# global.columns = ID FORM UPOS HEAD\n" + ROW, "UPOS as column 3"),
        ("#REF!" + ROW[1:], "'#REF!' is no word id"),
        (ROW.replace("\t0\t", f"\t{'9' * 5000}\t"), "is no word id"),
        (ROW.replace("New", "x" * 10_001), "10,000 characters for a word"),
    ],
    ids=range(7),
)
def test_an_ambiguous_file_is_refused_with_the_cause(save, text, cause):
    with pytest.raises(InputError, match=f"line 1: .*{cause}"):
        golds(save(text))


@pytest.mark.parametrize(
    "feats, meant",
    [
        ("Case=Acc,Nom,Number=Sing", "Case=Acc,Nom|Number=Sing"),
        ("Case=Acc, Nom Number[psor]=Plur;", "Case=Acc,Nom|Number[psor]=Plur"),
        ("num=sg|case=NOM,acc", "Case=Nom,Acc|num=sg"),
    ],
)
def test_features_are_read_as_meant(save, feats, meant):
    (sentence,) = read_treebank(save(ROW.replace("_\t0", f"{feats}\t0")))
    assert sentence.words[0].feats == meant


@pytest.mark.parametrize("command", ["realize", "convert", "evaluate", "scramble", "explain"])
def test_every_command_names_the_line_of_an_ambiguous_feature(save, cli, tmp_path, command):
    output = [tmp_path / "out.spacy"] * (command == "convert")
    for feats in ("Number=Sing=Plur", "Number=Sing|Number=Plur", "Plur", "=Plur", "Case=A B"):
        path = save("# note\n" + ROW.replace("_\t0", f"{feats}\t0"))
        result = cli(command, path, *output)
        assert result.code == 2 and f"{path}, line 2: " in result.err
        assert "Write Name=Value" in result.err or "Keep one" in result.err


PIECES = [b"", b"\t", b"\n", b"\n\n", b" ", b"_", b"#", b"0", b"7", b"-", b".", b"|", b"=", b"\xff"]
PIECES += [b"\0", b"\r", b"lin=", b"original_id=1|", *(c.encode() for c in "²٣\u2028\ufeff\u0301")]
SAMPLE = FRENCH.read_bytes()
EDITS = st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 3), st.sampled_from(PIECES))


@settings(max_examples=400)
@given(st.lists(EDITS, min_size=1, max_size=3))
def test_a_mutated_file_gives_every_word_or_a_refusal(save, edits):
    data = SAMPLE
    for start, length, piece in edits:
        data = data[:start] + piece + data[start + length :]
    path = save(data)
    try:
        trees = [gold.tree for gold in golds(path)]
        read_sentences(path, as_tokens=True)
    except InputError as error:
        assert re.fullmatch(rf"{re.escape(str(path))}, line \d+: .+\. .+\.", str(error))
    else:
        lines = re.split("[\r\n]", data.decode())
        assert sum(map(len, trees)) == sum(bool(re.match(r"[\s\ufeff]*\d+\s", x)) for x in lines)
