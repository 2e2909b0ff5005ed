"""Copy trained components into the package, as the bundled model of their language."""

import shutil
from pathlib import Path

from spacy_realizer.cli import run_script


def main(destination: Path, pipelines: list[Path]) -> None:
    for pipeline in pipelines:
        for component in pipeline.glob("realizer_*"):
            shutil.copytree(component, destination / component.name, dirs_exist_ok=True)
    size = sum(file.stat().st_size for file in destination.rglob("*") if file.is_file())
    print(f"{destination}: {size / 1e6:.1f} MB")


if __name__ == "__main__":
    run_script(main)
