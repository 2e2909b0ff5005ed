import pytest

from spacy_realizer.doc import parsing
from spacy_realizer.pipeline import loading


@pytest.fixture(autouse=True)
def loaded_once(monkeypatch, parsing_nlp, components):
    monkeypatch.setattr(parsing, "load_parser", lambda name: parsing_nlp)
    monkeypatch.setattr(loading, "load_components", lambda model, lang: components)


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


def test_the_flags_of_the_verb_group(cli):
    assert cli("edit", "She sings.", "--perfect", "--progressive").out == "She has been singing.\n"
    assert (
        cli("edit", "She is talking.", "--no-progressive", "--modal", "must").out
        == "She must talk.\n"
    )
    assert cli("edit", "She must sing.", "--modal", "none").out == "She sings.\n"


def test_pronouns_and_split(cli):
    args = "--pronouns", "he=she, she=he", "--split", "--tense", "past"
    result = cli("edit", "-", *args, stdin=b"- He likes *his* book, and she knows it.")
    assert result.out == "- She liked *her* book. He knew it.\n"
    assert cli("edit", "-", "--pronouns", "he=banana").code == 2
    for pairs in ("I=we", "they=she", "it=they", "you=I"):
        assert cli("edit", "-", "--pronouns", pairs, stdin=b"Nice weather.\n").code == 0


def test_doubts_are_counted_and_strict_counts_refusals_by_kind(cli):
    lines = b"She sang *loudly. We danced* well.\nHe left.\nNice weather.\n"
    loose = cli("edit", "-", "--negate", stdin=lines)
    assert "lines that have doubts: 1 (" in loose.err
    strict = cli("edit", "-", "--negate", "--strict", stdin=lines)
    assert strict.out == "She sang *loudly. We danced* well.\nHe did not leave.\nNice weather.\n"
    assert "Refusals by kind: text 1, not applicable 1." in strict.err


def test_markdown_keeps_its_marks_and_its_blocks_of_code(cli):
    lines = "## WE NEED TEA\n```sh\nwe need tea\n```\n1. She reads [the guide](a.md).\n"
    result = cli("edit", "-", "--passive", stdin=lines.encode())
    assert result.out == (
        "## TEA IS NEEDED BY US\n```sh\nwe need tea\n```\n1. [The guide](a.md) is read by her.\n"
    )


def test_wrapped_lines_are_noticed_and_joined(cli):
    lines = (
        b"# Notes\nThe old farmer who lives down the lane sells\napples, and his two young "
        b"daughters work in the\nfields.\n\n- We sing\n  loudly.\n- They dance.\n"
    )
    assert "looks hard-wrapped" in cli("edit", "-", "--negate", stdin=lines).err
    result = cli("edit", "-", "--tense", "past", "--unwrap", stdin=lines)
    assert "hard-wrapped" not in result.err
    assert result.out == (
        "# Notes\nThe old farmer who lives down the lane sold apples, and his two young daughters "
        "worked in the fields.\n\n- We sang loudly.\n- They danced.\n"
    )


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["He slept.", "--passive"], "has no object"),
        (["He slept."], "Name a change"),
        (["He slept.", "--negate", "--affirm"], "undo each other"),
        (["-", "--modal", "gonna"], "gonna"),
        (["He slept.", "--pronouns", "he:she"], "takes pairs"),
        (["He slept.", "--pronouns", "he=she,he=it"], "twice"),
        (["missing.txt", "--negate"], "no file 'missing.txt'"),
    ],
)
def test_bad_input(cli, args, message):
    result = cli("edit", *args)
    assert (result.code, result.out) == (2, "")
    assert message in result.err
