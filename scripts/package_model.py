"""Build the wheel `<lang>_realizer`, which the components find from `nlp.lang`."""

from pathlib import Path

from spacy.cli.package import package

from spacy_realizer.cli import run_script
from spacy_realizer.errors import InputError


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
    package(
        folder,
        packages,
        name="realizer",
        version=version,
        create_sdist=False,
        create_wheel=True,
        force=True,
        silent=False,
    )


if __name__ == "__main__":
    run_script(main)
