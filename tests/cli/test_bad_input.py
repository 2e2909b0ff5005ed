import pytest
from helpers import TREEBANK

GOOD = "1\tDogs\tdog\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\tbark\tbark\tVERB\t_\t_\t0\troot\t_\t_\n"
THIRD = "3\tnow\tnow\tADV\t_\t{feats}\t{head}\tadvmod\t_\t_\n"
FAULTS = {
    "cycle": (GOOD + THIRD.format(feats="_", head=3), 6),
    "no root": (GOOD.replace("\t0\t", "\t1\t"), 4),
    "second root": (GOOD + THIRD.format(feats="_", head=0), 6),
    "out of range": (GOOD + THIRD.format(feats="_", head=9), 6),
    "no word id": (GOOD + THIRD.format(feats="_", head="_"), 6),
    "repeated": (GOOD + GOOD, 6),
    "10 columns": (GOOD + "3\tnow\tnow\n", 6),
    "whole number": (GOOD + THIRD.format(feats="lin=late", head=2), 6),
    "UTF-8": (GOOD.replace("bark", "bârk"), 5),
}


def assert_refused(result, *fragments):
    assert (result.code, result.out) == (2, "")
    assert result.err.count("\n") == 1
    assert all(fragment in result.err for fragment in fragments)


@pytest.mark.parametrize("command", ["realize", "scramble", "evaluate", "convert"])
@pytest.mark.parametrize("fault", FAULTS)
def test_one_message_with_file_and_line_and_nothing_overwritten(cli, tmp_path, command, fault):
    rows, line = FAULTS[fault]
    path, output = tmp_path / "bad.conllu", tmp_path / "out.spacy"
    path.write_text(GOOD + "\n" + rows, encoding="latin-1")
    output.write_text("precious")
    assert_refused(cli(command, path, "-o", output), f"{path}, line {line}: ", fault)
    assert output.read_text() == "precious"
    assert sorted(tmp_path.iterdir()) == [path, output]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_utf16(cli, encoding):
    assert_refused(cli("realize", "-", stdin=GOOD.encode(encoding)), "line 1", "UTF-8")


def test_missing_and_broken_files(cli, tmp_path):
    assert_refused(cli("realize", tmp_path / "none"), "Cannot read")
    (tmp_path / "plain.gz").write_text(GOOD)
    assert_refused(cli("realize", tmp_path / "plain.gz"), "gzip")
    assert_refused(cli("realize", TREEBANK, "-m", tmp_path), "neither a pipeline")
    assert_refused(cli("evaluate", "-"), "no sentences")


def test_the_input_is_never_the_output(cli, tmp_path):
    path = tmp_path / "trees.conllu"
    path.write_text(GOOD)
    assert_refused(cli("scramble", path, "-o", path), "also the input")
    assert path.read_text() == GOOD


def test_shared_task_input_cannot_be_scored_or_learned_from(cli, tmp_path):
    scrambled = cli("scramble", TREEBANK).out.encode()
    assert_refused(cli("evaluate", "-", stdin=scrambled), "no lemmas")
    assert_refused(cli("convert", "-", tmp_path / "c.spacy", stdin=scrambled), "no lemmas")
    assert_refused(cli("realize", "-", "--layout", "ud", stdin=scrambled), "no lemmas")


def test_score_needs_one_output_per_reference(cli):
    assert_refused(cli("score", "-", TREEBANK, stdin=b"Only one.\n"), "has 1 sentences", "has 12")


@pytest.mark.parametrize("command", ["parse", "roundtrip"])
def test_a_missing_parser_gets_its_install_command(cli, command):
    result = cli(command, "-", "--parser", "xx_absent_sm")
    assert_refused(result, "python -m spacy download xx_absent_sm")


@pytest.mark.parametrize("command", ["parse", "roundtrip"])
def test_a_line_over_the_parsers_limit(cli, parser_name, command):
    assert_refused(cli(command, "-", stdin=b"Fine.\n\n" + b"word " * 200_001), "line 3", "limit")
