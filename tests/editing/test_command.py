import pytest

from spacy_realizer.doc import parsing
from spacy_realizer.pipeline import loading


@pytest.fixture(autouse=True)
def loaded_once(monkeypatch, parsing_nlp, components):
    monkeypatch.setattr(parsing, "load_parser", lambda name: parsing_nlp)
    monkeypatch.setattr(loading, "load_components", lambda model: components)


def test_changes_compose_on_a_sentence(cli):
    result = cli("edit", "The cat chases the mice.", "--question", "--tense", "past", "--passive")
    assert result == (0, "Were the mice chased by the cat?\n", "")


def test_a_file_passes_refused_lines_through_and_counts_them(cli, tmp_path):
    source, output = tmp_path / "in.txt", tmp_path / "out.txt"
    source.write_text("She doesn’t sing.\n\nNice  weather.\nWow! He is late.\n", encoding="utf-8")
    result = cli("edit", source, "--tense", "past", "-o", output)
    expected = "She didn’t sing.\n\nNice  weather.\nWow! He was late.\n"
    assert (result.code, output.read_text(encoding="utf-8")) == (0, expected)
    assert "line 3: Cannot change the tense" in result.err
    assert "1 of 3 lines could not be edited" in result.err
    assert "skipped in edited lines: 1" in result.err


def test_a_line_is_changed_wholly_or_not_at_all(cli):
    result = cli("edit", "-", "--negate", "--question", stdin=b"Close the door.\nHe left.\n")
    assert (result.code, result.out) == (0, "Close the door.\nDid he not leave?\n")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["He slept.", "--passive"], "has no object"),
        (["He slept."], "Name a change"),
        (["He slept.", "--negate", "--affirm"], "undo each other"),
        (["missing.txt", "--negate"], "no file 'missing.txt'"),
    ],
)
def test_bad_input(cli, args, message):
    result = cli("edit", *args)
    assert (result.code, result.out) == (2, "")
    assert message in result.err
