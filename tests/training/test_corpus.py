import pytest
import spacy
from helpers import FRENCH, TREEBANK, golds
from spacy.tokens import DocBin

from spacy_realizer.doc.building import gold_doc
from spacy_realizer.errors import InputError
from spacy_realizer.training.corpus import create_corpus_reader, golds_of
from spacy_realizer.training.stored import read_corpus, write_corpus


def content(gold):
    return (
        gold.tree.words,
        gold.tree.heads,
        *map(list, (gold.order, gold.forms, gold.gaps)),
        gold.text,
    )


@pytest.mark.parametrize("treebank", [TREEBANK, FRENCH])
def test_a_corpus_keeps_everything(tmp_path, treebank):
    write_corpus(golds(treebank), tmp_path / "c.spacy")
    restored = list(read_corpus(tmp_path / "c.spacy"))
    assert list(map(content, restored)) == list(map(content, golds(treebank)))
    assert all(g.given("order", "forms", "gaps").text() == g.text for g in restored)


def test_an_ordinary_docbin_is_a_corpus(tmp_path):
    DocBin(docs=[gold_doc(golds(), spacy.blank("en").vocab)]).to_disk(tmp_path / "c.spacy")
    assert [g.text for g in read_corpus(tmp_path / "c.spacy")] == [g.text for g in golds()]


def test_examples_are_blind_and_weighted(tmp_path):
    write_corpus(golds()[:1], tmp_path / "a.spacy")
    write_corpus(golds()[1:], tmp_path / "b.spacy")
    (example,) = create_corpus_reader(tmp_path, weights={"a": 2, "b": 0})(spacy.blank("en"))
    assert [gold.text for gold in golds_of(example)] == ["The children didn't eat an apple."] * 2
    assert example.predicted.text == "eat . apple a child the do not " * 2
    assert not example.predicted.user_data
    with pytest.raises(InputError, match="has no c.spacy"):
        create_corpus_reader(tmp_path, weights={"c": 2})


def test_training_sees_quotes_both_ways(tmp_path):
    write_corpus([gold for gold in golds() if '"' in gold.text], tmp_path / "a.spacy")
    examples = create_corpus_reader(tmp_path, augment=True, weights={"a": 20})(spacy.blank("en"))
    assert {t.tag_ for eg in examples for t in eg.predicted if t.is_quote} == {"``", "''", '"'}


def test_the_reader_takes_a_list_of_files_and_folders(tmp_path):
    write_corpus(golds()[:1], tmp_path / "folder" / "a.spacy")
    write_corpus(golds()[1:3], tmp_path / "b.spacy")
    read = create_corpus_reader([str(tmp_path / "folder"), str(tmp_path / "b.spacy")])
    texts = [gold.text for example in read(spacy.blank("en")) for gold in golds_of(example)]
    assert texts == [gold.text for gold in golds()[:3]]
