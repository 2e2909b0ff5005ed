from collections import Counter
from itertools import islice

import pytest
import spacy
from helpers import TREEBANK, golds
from spacy.training.initialize import init_nlp
from spacy.training.loop import train

from spacy_realizer.training import corpus, streaming
from spacy_realizer.training.corpus import create_corpus_reader, golds_of
from spacy_realizer.training.stored import read_corpus, write_shards

TEXTS = [gold.text for gold in golds()]


@pytest.fixture
def nlp():
    return spacy.blank("en", config={"training": {"max_epochs": -1}})


def texts(examples):
    return [gold.text for example in examples for gold in golds_of(example)]


def test_convert_writes_shards_whole_or_not_at_all(cli, tmp_path):
    folder = tmp_path / "train.spacy"
    broken = TREEBANK.read_bytes() + b"1\tbroken\n"
    assert cli("convert", "-", folder, "--shard-size", 5, stdin=broken).code == 2
    assert not list(tmp_path.iterdir())
    assert cli("convert", TREEBANK, folder, "--shard-size", 5).code == 0
    assert "Remove or rename it" in cli("convert", TREEBANK, folder, "--shard-size", 2).err
    assert len(list(folder.iterdir())) == 3
    assert [gold.text for gold in read_corpus(folder)] == TEXTS


def test_each_epoch_has_every_sentence_by_its_weight_in_a_new_order(nlp, tmp_path, monkeypatch):
    monkeypatch.setattr(streaming, "_BUFFER_SIZE", 4)
    write_shards(golds()[:2], tmp_path / "a.spacy", 1)
    write_shards(golds()[2:], tmp_path / "b.spacy", 3)
    read = create_corpus_reader(tmp_path, augment=True, weights={"a": 3})
    strings = len(nlp.vocab.strings)
    first, second = texts(read(nlp)), texts(read(nlp))
    assert first != second
    assert Counter(first) == Counter(second) == Counter(TEXTS + TEXTS[:2] * 2)
    assert len(nlp.vocab.strings) == strings


def test_a_stream_reads_little_ahead(nlp, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(streaming, "_BUFFER_SIZE", 4)
    monkeypatch.setattr(corpus, "_SENTENCES_PER_VOCAB", 4)
    monkeypatch.setattr(corpus, "read_corpus", lambda p: opened.append(p) or read_corpus(p))
    write_shards(golds() * 10, tmp_path / "a.spacy", 12)
    assert len(texts(islice(create_corpus_reader(tmp_path, augment=True)(nlp), 1))) == 4
    assert len(opened) == 1


def test_the_sample_has_all_of_a_small_corpus(nlp, tmp_path):
    write_shards(golds()[:2], tmp_path / "small.spacy", 5)
    write_shards(golds()[2:] * 5, tmp_path / "large.spacy", 5)
    sample = corpus.golds_to_fit(create_corpus_reader(tmp_path, sample_size=9)(nlp))
    assert len(sample) == 9 and set(TEXTS[:2]) < {gold.text for gold in sample}


def test_spacy_trains_on_a_stream_and_fits_to_more_than_its_first_examples(tmp_path):
    write_shards(golds()[:1] * 400 + golds()[2:3] * 2, tmp_path / "train.spacy", 500)
    write_shards(golds(), tmp_path / "dev.spacy", 500)
    blank = spacy.blank("en")
    blank.add_pipe("realizer_orderer", config={"model": {"width": 16, "depth": 1}})
    config = blank.config
    config["training"].update(max_epochs=-1, max_steps=2)
    for split in ("train", "dev"):
        path = str(tmp_path / f"{split}.spacy")
        config["corpora"][split] = {"@readers": "spacy_realizer.Corpus.v1", "path": path}
    nlp, _ = train(init_nlp(config))
    names = [n for table in nlp.get_pipe("realizer_orderer").stage.tables().values() for n in table]
    assert "word=goose" in names
