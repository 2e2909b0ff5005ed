import gzip
import json

import conllu
import pytest
from helpers import FRENCH, TREEBANK, golds

from spacy_realizer.files.conllu.writing import OutputFormat, format_sentence
from spacy_realizer.training.stored import read_corpus

HINTED = (
    "1\tpear\t_\tNOUN\tNNS\tNumber=Plur\t0\troot\t_\t_\n"
    "2\tplum\t_\tNOUN\tNNS\tlin={}|Number=Plur\t1\tconj\t_\t_\n"
    "3\tfig\t_\tNOUN\tNNS\tlin={}|Number=Plur\t1\tconj\t_\t_\n"
)


def test_scrambled_input_gives_the_same_sentences(cli):
    first, again, other = (cli("scramble", TREEBANK, "--seed", seed).out for seed in (1, 1, 2))
    assert first == again != other
    assert not any(leak in first for leak in ("#", "children", "SpaceAfter"))
    expected = cli("realize", TREEBANK).out
    assert "Three geese flew over the frozen lake." in expected.splitlines()
    assert cli("realize", "-", stdin=first.encode()).out == expected
    assert cli("realize", "-", stdin=other.encode()).out == expected


@pytest.mark.parametrize("output_format", ["text", "sr", "conllu"])
def test_realize_and_score_agree_with_evaluate(cli, tmp_path, output_format):
    output = tmp_path / "out.gz"
    assert cli("realize", TREEBANK, "--format", output_format, "-o", output) == (0, "", "")
    scores = json.loads(cli("score", output, TREEBANK, "--json").out)
    assert scores.items() <= json.loads(cli("evaluate", TREEBANK, "--json").out).items()
    assert scores["bleu"] > 70


def test_tokens_are_scored_against_word_forms(cli):
    tokens = cli("realize", TREEBANK, "--format", "tokens").out
    assert "Three geese flew over the frozen lake ." in tokens.splitlines()
    scores = json.loads(
        cli("score", "-", TREEBANK, "--tokens", "--json", stdin=tokens.encode()).out
    )
    assert (
        scores["bleu_tokens"] == json.loads(cli("evaluate", TREEBANK, "--json").out)["bleu_tokens"]
    )


@pytest.mark.parametrize("treebank", [TREEBANK, FRENCH])
def test_conllu_output_spells_a_treebank_as_it_was(treebank):
    written = [
        format_sentence(gold.given("order", "forms", "gaps"), "1", OutputFormat.conllu)
        for gold in golds(treebank)
    ]
    original = conllu.parse(treebank.read_text(encoding="utf-8"))
    assert list(map(list, conllu.parse("".join(written)))) == list(map(list, original))


@pytest.mark.parametrize(
    "hints, text", [(("+1", "+2"), "pears plums figs"), (("+1", "-1"), "figs pears plums")]
)
def test_hints_are_obeyed(cli, hints, text):
    assert cli("realize", "-", stdin=HINTED.format(*hints).encode()).out.lower() == text + "\n"


def test_keep_order_follows_the_rows(cli):
    rows = HINTED.replace("lin={}|", "").encode()
    assert cli("realize", "-", "--keep-order", "conj,flat", stdin=rows).out.lower().split() == [
        "pears",
        "plums",
        "figs",
    ]


def test_a_missing_lemma_takes_its_form_but_not_when_scored(cli):
    rows = b"1\tany\tanyone\tPRON\t_\t_\t0\troot\t_\t_\n2\tone\t_\tX\t_\t_\t1\tdep\t_\t_\n"
    assert "one" in cli("realize", "-", "--format", "tokens", stdin=rows).out.split()
    assert json.loads(cli("evaluate", "-", "--json", stdin=rows).out)["form_acc"] <= 50


def test_shared_task_training_files_convert(cli, tmp_path):
    rows = (
        b"1\tbark\tbark\tVERB\t_\toriginal_id=2\t0\troot\t_\t_\n"
        b"2\tdog\tDogs\tNOUN\t_\tNumber=Plur|original_id=1\t1\tnsubj\t_\t_\n"
    )
    assert cli("convert", "-", tmp_path / "c.spacy", stdin=rows).code == 0
    (gold,) = read_corpus(tmp_path / "c.spacy")
    assert gold.text == "Dogs bark"
    assert gold.tree.words[1] == ("dog", "NOUN", "", "Number=Plur", "nsubj")


@pytest.mark.parametrize(
    "change",
    [
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: data.rstrip(),
        lambda data: b"\n\n" + data.replace(b"\n\n", b"\n \t\n\n"),
        lambda data: data.replace(b"\t_\n", b"\t_ \t\n"),
        lambda data: data.replace(b"\n2\t", b"\n1.1\tx\tx\tX\t_\t_\t_\t_\t1:dep\t_\n2\t"),
    ],
    ids=["windows", "no-final-newline", "blank-lines", "trailing-space", "empty-nodes"],
)
def test_files_as_people_save_them(cli, tmp_path, change):
    path = tmp_path / "trees.conllu.gz"
    path.write_bytes(gzip.compress(change(TREEBANK.read_bytes())))
    assert cli("realize", path) == cli("realize", TREEBANK)


def test_parse_writes_what_convert_reads(cli, parser_name, tmp_path):
    text = "The dogs\tbarked.  An owl can't sleep.\n\n \nDone\n"
    parsed = cli("parse", "-", "--parser", parser_name, stdin=text.encode()).out
    sentences = conllu.parse(parsed)
    assert len({sentence.metadata["sent_id"] for sentence in sentences}) == 3
    assert [[t["deprel"] for t in s if t["head"] == 0] for s in sentences] == [["root"]] * 3
    assert cli("convert", "-", "-o", tmp_path / "c.spacy", stdin=parsed.encode()).code == 0
    answers = [g.given("order", "forms", "gaps").text() for g in read_corpus(tmp_path / "c.spacy")]
    assert answers == ["The dogs barked.", "An owl can't sleep.", "Done"]


def test_roundtrip_marks_differences_and_scores_a_file(cli, parser_name, tmp_path):
    text = "She ate a apple with [bold] cheese."
    shown = cli("roundtrip", "She ate a apple.").out
    assert shown == "original: She ate [-a-] apple.\nrealized: She ate {+an+} apple.\n\n"
    assert "[bold]" in cli("roundtrip", text).out
    path = tmp_path / "text.txt"
    path.write_text("She ate a apple.\n\nThe dog barked.\n")
    assert cli("roundtrip", path).out.startswith(shown)
    assert json.loads(cli("roundtrip", path, "--json").out)["exact"] == 50


@pytest.mark.parametrize("args", [("parse", "-"), ("roundtrip", ""), ("roundtrip", "-")])
def test_empty_text_gives_empty_output(cli, parser_name, args):
    assert cli(*args) == (0, "", "")
