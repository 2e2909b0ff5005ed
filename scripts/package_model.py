"""Build the wheel `<lang>_realizer`, which the components find from `nlp.lang`."""

import json
import subprocess
import sys
from pathlib import Path

import srsly
from spacy.cli.package import package
from spacy.util import split_requirement

from spacy_realizer.cli import run_script
from spacy_realizer.errors import InputError
from spacy_realizer.pipeline.weights import package_name


def main(trained: Path, published: Path, packages: Path, version: str = "0.1.0") -> None:
    """Takes the pipeline `trained`, unless it is missing or `published` was made from it."""
    metas = [folder / "meta.json" for folder in (trained, published)]
    if not (found := [meta for meta in metas if meta.is_file()]):
        raise InputError(f"Neither {trained} nor {published} is a pipeline. Train one first.")
    is_published = len(found) == 2 and all(
        file.read_bytes() == (published / file.relative_to(trained)).read_bytes()
        for file in trained.glob("realizer_*/*.safetensors")
    )
    folder = published if is_published else found[0].parent
    print(f"Packaging {folder}")
    packages.mkdir(parents=True, exist_ok=True)
    package(folder, packages, name="realizer", version=version, create_sdist=False, force=True)
    lang = json.loads((folder / "meta.json").read_bytes())["lang"]
    source = packages / f"{package_name(lang)}-{version}"
    drop_own_requirement(source / "meta.json")
    subprocess.run([sys.executable, "-m", "build", "--wheel", source], check=True)


def drop_own_requirement(path: Path) -> None:
    """This project is not on PyPI, so pip would fetch whatever a stranger puts there."""
    meta = json.loads(path.read_bytes())
    meta["requirements"] = [
        requirement
        for requirement in meta["requirements"]
        if split_requirement(requirement)[0].replace("-", "_") != "spacy_realizer"
    ]
    srsly.write_json(path, meta)


if __name__ == "__main__":
    run_script(main)
