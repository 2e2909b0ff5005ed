"""spaCy's own commands and calls work with the components and the configs."""

import pytest
import spacy
from helpers import COMPONENTS, ROOT, golds
from spacy.cli.debug_config import debug_config
from spacy.cli.debug_data import debug_data
from spacy.cli.evaluate import evaluate
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from thinc.api import Adam

from spacy_realizer.doc.building import gold_doc
from spacy_realizer.errors import InputError
from spacy_realizer.training.corpus import create_corpus_reader
from spacy_realizer.training.stored import read_corpus, write_corpus

CONFIGS = sorted(ROOT.glob("configs/*.cfg"))
# These only make the test quick, and free of what the `english` workflow fetches.
SHORTCUTS = {
    "components.realizer_inflector.model.transducer_steps": 1,
    "components.realizer_orderer.model.bits": 12,
    "initialize.components.realizer_orderer.vectors": None,
    "initialize.components.realizer_inflector.tables": [],
    "corpora.train.weights": {},
}


@pytest.fixture(params=CONFIGS, ids=lambda path: path.stem)
def config(request):
    if request.param.stem == "parser":
        request.getfixturevalue("parser_name")
    return request.param


def test_debug_config(config):
    """The command fills in no defaults, so a config must have all of spaCy's settings."""
    debug_config(config)


def test_debug_data(config, tmp_path):
    """spaCy asks for 100 examples, and our reader makes one of four sentences."""
    corpus = tmp_path / "corpus.spacy"
    if config.stem == "parser":
        vocab = spacy.blank("en").vocab
        DocBin(docs=[gold_doc(golds()[:2], vocab)] * 5).to_disk(corpus)
    else:
        write_corpus(golds()[:2] * 200, corpus)
    settings = {".".join(path) for path, _ in spacy.util.walk_dict(spacy.util.load_config(config))}
    overrides = {k: v for k, v in SHORTCUTS.items() if any(s.startswith(k) for s in settings)}
    overrides |= {"paths.train": str(corpus), "paths.dev": str(corpus)}
    debug_data(config, config_overrides=overrides, silent=False)


@pytest.mark.parametrize("is_training, last", [(True, 0), (False, 0.002)])
def test_the_rate_falls_to_0_at_the_last_step_of_spacy_train(is_training, last):
    path, overrides = ROOT / "configs" / "default.cfg", {"training.max_steps": 200}
    config = spacy.util.load_config(path, overrides, interpolate=is_training)
    optimizer = spacy.util.load_model_from_config(config).create_optimizer()
    for _ in range(200):
        optimizer.step_schedules()
    assert optimizer.learn_rate == pytest.approx(last)


@pytest.mark.parametrize("path, message", [(None, "--paths.train"), ("no.spacy", "no corpus")])
def test_a_missing_corpus_is_an_error_when_it_is_read(path, message):
    read = create_corpus_reader(path, weights={"a": 2})
    with pytest.raises(InputError, match=message):
        list(read(spacy.blank("en")))


def without_trees(nlp):
    """One has only entities, one a parse without lemmas, and one half a parse."""
    annotations = [
        {"entities": [(0, 3, "PERSON")]},
        {"heads": [1, 1], "deps": ["nsubj", "ROOT"]},
        {"heads": [None, 1], "deps": [None, "ROOT"], "lemmas": ["Ann", "sleep"]},
    ]
    return [Example.from_dict(nlp.make_doc("Ann sleeps"), given) for given in annotations]


def test_a_corpus_of_entities_is_evaluated(parsing_nlp, tmp_path, monkeypatch):
    examples = without_trees(parsing_nlp)
    assert "form_acc" not in parsing_nlp.evaluate(examples)
    DocBin(docs=[examples[0].reference]).to_disk(tmp_path / "dev.spacy")
    monkeypatch.setattr(spacy.util, "load_model", lambda _: parsing_nlp)
    assert "ents_f" in evaluate("any", tmp_path / "dev.spacy")
    reference = gold_doc(golds()[:1], parsing_nlp.vocab)
    with_tree = Example(parsing_nlp.make_doc(reference.text), reference)
    assert parsing_nlp.evaluate([*examples, with_tree])["form_acc"] >= 0.75  # `not` or `n't`


def test_examples_without_trees_change_no_weights(examples):
    nlp = spacy.blank("en")
    for name in COMPONENTS:
        nlp.add_pipe(name)
    nlp.add_pipe("ner").initialize(lambda: without_trees(nlp))
    optimizer = Adam(0.01)
    nlp.update(without_trees(nlp), sgd=optimizer)  # before any weights are loaded
    nlp.update(examples[:1], sgd=optimizer, exclude=["ner"])  # which leaves momentum
    before = [nlp.get_pipe(name).to_bytes() for name in COMPONENTS]
    losses = nlp.update(without_trees(nlp), sgd=optimizer)
    assert losses["ner"] > 0 and not any(losses[name] for name in COMPONENTS)
    assert before == [nlp.get_pipe(name).to_bytes() for name in COMPONENTS]


@pytest.mark.parametrize("start_from", [None, "en"])
@pytest.mark.parametrize("name", COMPONENTS)
def test_training_on_no_trees_is_an_error(name, start_from):
    nlp = spacy.blank("en")
    with pytest.raises(InputError, match="no sentences to learn from.*spacy_realizer.Corpus.v1"):
        nlp.add_pipe(name).initialize(lambda: without_trees(nlp), start_from=start_from)


def test_the_reader_skips_docs_without_trees(nlp, tmp_path):
    docs = [Doc(nlp.vocab, ["Ann"], ents=["B-PERSON"]), gold_doc(golds()[:1], nlp.vocab)]
    DocBin(docs=docs).to_disk(tmp_path / "mixed.spacy")
    with pytest.warns(UserWarning, match="mixed.spacy has Docs without a parse"):
        assert [gold.text for gold in read_corpus(tmp_path / "mixed.spacy")] == [golds()[0].text]
