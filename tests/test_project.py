"""The spaCy project and the wheel, run as a user runs them."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from helpers import FRENCH, ROOT

# Groups are handed out first, so that no worker is left alone with these at the end.
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("project")]


def python(*args, cwd, **env):
    command = [sys.executable, *map(str, args)]
    env = {**os.environ, "OMP_NUM_THREADS": "1", **env}
    result = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def project(tmp_path):
    for folder in ("configs", "scripts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "project.yml", tmp_path)
    return tmp_path


def run(project, name, **variables):
    """`spacy project` is Weasel, which starts without importing spaCy and torch."""
    options = [part for key, value in variables.items() for part in (f"--vars.{key}", value)]
    return python("-m", "weasel", "run", name, ".", *options, cwd=project)


def test_the_workflow_trains_scores_and_packages(project):
    data = project / "my treebank"
    data.mkdir()
    for split, copies in (("train", 4), ("dev", 1), ("test", 1)):
        (data / f"fr_tiny-ud-{split}.conllu").write_bytes(FRENCH.read_bytes() * copies)
    variables = {"lang": "fr", "data": data, "steps": 150}
    run(project, "all", **variables)
    assert json.loads((project / "metrics" / "fr.json").read_text())["exact"] == 100
    assert run(project, "all", **variables).count("Skipping") >= 3

    (wheel,) = project.glob("packages/*/dist/*.whl")
    zipfile.ZipFile(wheel).extractall(project / "site")
    (metadata,) = project.glob("site/*.dist-info/METADATA")
    assert "Requires-Dist" not in metadata.read_text(encoding="utf-8")
    args = "-m", "spacy_realizer", "realize", FRENCH, "-m", "fr_realizer"
    assert python(*args, cwd=project, PYTHONPATH="site").startswith("Il parle du hamac.\n")


def test_raw_text_and_a_parser_are_enough(project, parser_name):
    for command in ("parse", "convert-parsed", "train", "evaluate"):
        run(project, command, text=ROOT / "examples" / "text.txt", parser=parser_name, steps=5)
    assert json.loads((project / "metrics" / "en.json").read_text())["sentences"] == 1


ADD_PIPE = """
import spacy, spacy_realizer
from spacy.tokens import Doc
nlp = spacy.blank("en")
nlp.add_pipe("realizer_inflector")
doc = Doc(nlp.vocab, ["ox"], lemmas=["ox"], pos=["NOUN"], morphs=["Number=Plur"], deps=["root"])
print(spacy_realizer.__file__, nlp(doc)._.realized_text)
"""


def test_the_wheel_carries_the_english_model_and_its_licence(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT / "spacy_realizer", source / "spacy_realizer")
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    python("-m", "build", "--wheel", "--no-isolation", cwd=source)
    (wheel,) = source.glob("dist/*.whl")
    zipfile.ZipFile(wheel).extractall(site)
    weights = site / "spacy_realizer" / "weights" / "en"
    assert "CC BY-SA 4.0" in (weights / "LICENSE.md").read_text(encoding="utf-8")
    assert sum(file.stat().st_size for file in weights.rglob("*")) <= 12e6
    location, text = python("-c", ADD_PIPE, cwd=tmp_path, PYTHONPATH=str(site)).split()
    assert location.startswith(str(site)) and text == "Oxen"
