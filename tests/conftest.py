import io
import sys
from functools import cache
from typing import NamedTuple

import pytest
import spacy
import torch
from helpers import COMPONENTS, ROOT, golds
from hypothesis import settings
from thinc.api import Adam, fix_random_seed

from spacy_realizer.cli import collect_rarely, main
from spacy_realizer.neural import storage
from spacy_realizer.pipeline.loading import Components
from spacy_realizer.training.corpus import create_corpus_reader
from spacy_realizer.training.stored import write_corpus

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")
torch.set_num_threads(1)
collect_rarely()


def with_realizer(nlp):
    for name in COMPONENTS:
        nlp.add_pipe(name)
    return nlp


@pytest.fixture(scope="session")
def nlp():
    """The bundled model, for Docs that are built by hand."""
    return with_realizer(spacy.blank("en"))


@pytest.fixture(scope="session")
def components(nlp):
    return Components(*(nlp.get_pipe(name) for name in COMPONENTS))


@pytest.fixture(scope="session")
def parser_name():
    if not spacy.util.is_package("en_core_web_sm"):
        pytest.skip("needs en_core_web_sm: run `make parser`")
    return "en_core_web_sm"


@pytest.fixture(scope="session")
def parsing_nlp(parser_name):
    return with_realizer(spacy.load(parser_name))


SMALL_MODELS = {
    "binlin": {
        "realizer_orderer": {"width": 16, "hidden": 32, "squeezed": 16},
        "realizer_inflector": {"width": 24, "hidden": 32, "damping": 0},
    },
    "osu": {
        "realizer_orderer": {"bits": 17},
        "realizer_inflector": {"width": 24, "hidden": 48, "damping": 0},
    },
}


@pytest.fixture(scope="session")
def examples(tmp_path_factory):
    """The example treebank. It is there twice, since a symbol needs two uses to get a vector."""
    corpus = tmp_path_factory.mktemp("corpus") / "train.spacy"
    write_corpus(golds() * 2, corpus)
    return list(create_corpus_reader(corpus)(spacy.blank("en")))


def overfit(system, examples):
    """One of the papers' configs, with small models, trained on the example treebank."""
    fix_random_seed(0)
    config = spacy.util.load_config(ROOT / "configs" / f"{system}.cfg")
    for name, changes in SMALL_MODELS[system].items():
        model = config["components"][name]["model"]
        model.update(changes, **({"sample": 1.0} if "sample" in model else {}))
    nlp = spacy.util.load_model_from_config(config, auto_fill=True)
    for _, pipe in nlp.pipeline:
        pipe.initialize(lambda: examples)
    optimizer = Adam(0.02)
    for _ in range(90):
        nlp.update(examples[: len(examples) // 2], sgd=optimizer)
    return nlp


@pytest.fixture(scope="session")
def binlin_nlp(examples):
    return overfit("binlin", examples)


@pytest.fixture(scope="session")
def osu_nlp(examples):
    return overfit("osu", examples)


class Result(NamedTuple):
    code: int
    out: str
    err: str


SHIPPED = ROOT / "spacy_realizer", ROOT / "models"
read_stage = storage.from_disk
read_shipped_stage = cache(read_stage)


def read_stage_for_command(folder):
    """No command changes a model, so they share the shipped ones. Others are read each time."""
    is_shipped = any(map(folder.resolve().is_relative_to, SHIPPED))
    return read_shipped_stage(folder.resolve()) if is_shipped else read_stage(folder)


@pytest.fixture
def cli(monkeypatch, capsys):
    def run(*args, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["spacy-realizer", *map(str, args)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as exit_:
            patch.setattr(storage, "from_disk", read_stage_for_command)
            main()
        return Result(exit_.value.code or 0, *capsys.readouterr())

    return run
