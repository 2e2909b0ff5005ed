import io
import sys
from typing import NamedTuple

import pytest
import spacy
import torch
from helpers import COMPONENTS
from hypothesis import settings

from spacy_realizer.cli import main
from spacy_realizer.pipeline.loading import Components

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")
torch.set_num_threads(1)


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


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys):
    def run(*args, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["spacy-realizer", *map(str, args)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as exit_:
            main()
        return Result(exit_.value.code or 0, *capsys.readouterr())

    return run
