"""Find a component's weights: bundled, or in a pipeline folder or package."""

from importlib.util import find_spec
from pathlib import Path

from spacy import util

from ..errors import InputError
from ..neural.storage import reporting_damage

BUNDLED_LANGUAGE = "en"
_BUNDLED = Path(__file__).parent.parent / "weights" / BUNDLED_LANGUAGE


def package_name(lang: str) -> str:
    return f"{lang}_realizer"


def has_default_weights(lang: str) -> bool:
    return lang == BUNDLED_LANGUAGE or util.is_package(package_name(lang))


def find_weights(weights: str | Path | None, lang: str, factory: str) -> Path:
    """Return the folder of the component that `factory` made."""
    if weights is None:
        if lang == BUNDLED_LANGUAGE:
            return _BUNDLED / factory
        if not has_default_weights(lang):
            raise InputError(
                f"{factory} has no bundled weights for the language '{lang}', and "
                f"{package_name(lang)} is not installed. Take a pipeline from the repository's "
                "models/ (see docs/languages.md), or train one with `spacy project run all` (see "
                "docs/training.md). Then install it as a package, or name its folder: "
                f'nlp.add_pipe("{factory}", config={{"weights": "models/{lang}"}}), '
                "or -m on the command line."
            )
        weights = package_name(lang)
    folder = pipeline_folder(str(weights))
    for name, made_by in factories(folder).items():
        if made_by == factory:
            return folder / name
    raise InputError(f"The pipeline {weights} has no {factory}. Name one that was trained with it.")


def factories(folder: Path) -> dict[str, str | None]:
    """The factory of each component in a saved pipeline."""
    with reporting_damage(f"The pipeline in {folder}"):
        components = util.load_config(folder / "config.cfg")["components"]
        return {name: settings.get("factory") for name, settings in components.items()}


def pipeline_folder(name: str) -> Path:
    """A package is found without importing it, which would run its code."""
    spec = find_spec(name) if name.isidentifier() and util.is_package(name) else None
    package = Path(spec.origin).parent if spec and spec.origin else Path(name)
    if not (package / "meta.json").is_file():
        raise InputError(
            f"{name} is neither a pipeline folder nor an installed pipeline package. "
            "Name the folder that holds meta.json, such as training/en/model-last."
        )
    with reporting_damage(f"The pipeline in {package}"):
        meta = util.get_model_meta(package)
    data = package / f"{meta['lang']}_{meta['name']}-{meta['version']}"
    return data if data.is_dir() else package
