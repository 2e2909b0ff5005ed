"""Find a component's weights: bundled, or in a pipeline folder or package."""

import re
from importlib.util import find_spec
from pathlib import Path

from spacy import util

from ..errors import InputError
from ..neural.storage import reporting_damage

BUNDLED_LANGUAGE = "en"
_BUNDLED = Path(__file__).parent.parent / "weights" / BUNDLED_LANGUAGE
_LANGUAGE_CODE = re.compile("[a-z]{2,3}")


def package_name(lang: str) -> str:
    return f"{lang}_realizer"


def has_default_weights(lang: str) -> bool:
    return lang == BUNDLED_LANGUAGE or util.is_package(package_name(lang))


def language_named(model: str) -> str | None:
    """A code such as `fr` stands for that language's default weights, unless it is a pipeline."""
    is_code = _LANGUAGE_CODE.fullmatch(model) and not (_location(model) / "meta.json").is_file()
    return model if is_code else None


def default_model(lang: str) -> str | None:
    """The package that has the language's default weights, or None if they are bundled."""
    if not has_default_weights(lang):
        raise InputError(
            f"There are no bundled weights for the language '{lang}', and {package_name(lang)} is "
            f"not installed. In a clone of the repository, run: pip install ./models/{lang} "
            "(docs/languages.md lists the languages, and docs/training.md says how to train "
            "another). Or name a pipeline folder, as the components' `weights` or with -m."
        )
    return None if lang == BUNDLED_LANGUAGE else package_name(lang)


def find_weights(weights: str | Path | None, lang: str, factory: str) -> Path:
    """Return the folder of the component that `factory` made."""
    if weights is None:
        weights = default_model(lang)
    elif named := language_named(str(weights)):
        weights = default_model(named)
    if weights is None:
        return _BUNDLED / factory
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
    package = _location(name)
    if not (package / "meta.json").is_file():
        raise InputError(
            f"{name} is neither a pipeline folder nor an installed pipeline package. "
            "Name the folder that holds meta.json, such as training/en/model-last."
        )
    with reporting_damage(f"The pipeline in {package}"):
        meta = util.get_model_meta(package)
    data = package / f"{meta['lang']}_{meta['name']}-{meta['version']}"
    return data if data.is_dir() else package


def _location(name: str) -> Path:
    """A package is found without importing it, which would run its code."""
    spec = find_spec(name) if name.isidentifier() and util.is_package(name) else None
    return Path(spec.origin).parent if spec and spec.origin else Path(name)
