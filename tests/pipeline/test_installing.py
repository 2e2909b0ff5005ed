"""`pip install ./models/fr`, and what then finds the language."""

import json
import subprocess
import sys
import warnings
from importlib.metadata import distribution

import pytest
import spacy
from helpers import COMPONENTS, FRENCH, ROOT, make_doc

from spacy_realizer import Draft
from spacy_realizer.build import noun
from spacy_realizer.editing.phrases.drafting import _empty_draft
from spacy_realizer.editing.results import default_pipeline

FOLDERS = sorted(meta.parent for meta in ROOT.glob("models/*/meta.json"))
ROWS = [
    "Le le DET Definite=Def|Gender=Masc|Number=Sing|PronType=Art 1 det",
    "chat chat NOUN Gender=Masc|Number=Sing 1 ROOT",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """With --no-index, pip fails if the language asks for any other package."""
    target, folder = tmp_path_factory.mktemp("site"), ROOT / "models" / "fr"
    before = sorted(folder.rglob("*"))
    options = "--no-index", "--no-build-isolation", "--target", target
    subprocess.run([sys.executable, "-m", "pip", "install", *options, folder], check=True)
    assert sorted(folder.rglob("*")) == before
    return target


@pytest.fixture
def installed(site, monkeypatch):
    monkeypatch.syspath_prepend(site)
    yield
    sys.modules.pop("fr_realizer", None)
    default_pipeline.cache_clear()
    _empty_draft.cache_clear()


def test_an_installed_language_is_found(installed, cli):
    assert not distribution("fr_realizer").requires
    nlp = spacy.blank("fr")
    doc = make_doc(nlp.vocab, ROWS, spaces=[True, False])
    assert Draft(doc).set(doc[1], Number="Plur").text == "Les chats"
    assert noun("cheval", det="le", Number="Plur", lang="fr").text == "les chevaux"
    for name in COMPONENTS:
        nlp.add_pipe(name)
    assert nlp(doc)._.realized_text == "Le chat"
    assert cli("realize", FRENCH, "-m", "fr").out.startswith("Il parle du hamac.\n")
    assert spacy.load("fr_realizer", exclude=COMPONENTS[:1]).pipe_names == list(COMPONENTS[1:])


def test_a_missing_language_gets_the_command_that_installs_it(cli):
    if spacy.util.is_package("fi_realizer"):
        pytest.skip("fi_realizer is installed")
    result = cli("realize", FRENCH, "-m", "fi")
    assert result.code and "pip install ./models/fi " in result.err
    nlp = spacy.blank("fi")
    nlp.add_pipe("realizer_orderer")
    with pytest.raises(ValueError, match="pip install ./models/fi "):
        nlp(make_doc(nlp.vocab, ROWS))


def test_a_folder_outranks_a_language_of_its_name(cli, tmp_path, monkeypatch):
    trees = ROOT / "examples" / "trees.conll"
    monkeypatch.chdir(tmp_path)
    assert cli("realize", trees, "-m", "en") == cli("realize", trees)
    (tmp_path / "en").symlink_to(ROOT / "tests" / "data" / "format-1" / "pipeline")
    assert cli("realize", FRENCH, "-m", "en").out.startswith("Il parle du hamac.\n")


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_language_is_a_package_for_any_spacy_3_8(folder, monkeypatch):
    assert f'name = "{folder.name}_realizer"' in (folder / "pyproject.toml").read_text("utf-8")
    assert json.loads((folder / "meta.json").read_bytes())["name"] == "realizer"
    monkeypatch.setattr(spacy.about, "__version__", "3.8.0")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        spacy.util.get_model_meta(folder)
