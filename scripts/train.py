"""Run `spacy train` with the project's variables, and with the language's tables if it has some."""

import gc
import sys
from functools import partial
from pathlib import Path
from typing import Any

import spacy
from spacy.cli.train import train

from spacy_realizer.cli import run_script
from spacy_realizer.errors import InputError

ORDERER, INFLECTOR, JOINER = "realizer_orderer", "realizer_inflector", "realizer_contractions"


def language_settings(lang: str) -> dict[str, Any]:
    """A realizer tokenizes nothing, so it does without a tokenizer that is not installed."""
    try:
        spacy.util.get_lang_class(lang)
    except ImportError:
        print(f"spaCy has no language '{lang}'. Training as 'xx'.", file=sys.stderr)
        return {"nlp.lang": "xx"}
    try:
        tokenizer = dict(spacy.blank(lang).config["nlp"]["tokenizer"])
    except ImportError:
        tokenizer = {"@tokenizers": "spacy.Tokenizer.v1"}
    return {"nlp.lang": lang, "nlp.tokenizer": tokenizer}


def assemble(output: Path) -> None:
    nlp = spacy.load(output / "words" / "model-last")
    nlp.add_pipe(ORDERER, source=spacy.load(output / "orderer" / "model-last"), first=True)
    nlp.to_disk(output / "model-last")


def main(
    config: Path,
    corpus: Path,
    output: Path,
    lang: str = "en",
    steps: int = 0,
    word_steps: int = 0,
    start_from: str = "null",
    transfer_from: str = "null",
    tables: str = "tables",
    gpu_id: int = -1,
    vectors: str = "null",
    vary: float = 0.0,
    repeats: int = 1,
    only: str = "",
) -> None:
    """`steps` 0 keeps the config's number. `word_steps` 0 trains the components together.

    Then `only` can name the half to train again, `orderer` or `words`. The treebank counts
    `repeats` times beside the corpora in the folder `more`.
    """
    overrides: dict[str, Any] = {f"paths.{s}": str(corpus / f"{s}.spacy") for s in ("train", "dev")}
    more = {path.stem: str(path) for path in sorted((corpus / "more").glob("*.spacy"))}
    weights = {name: repeats for name in ("train", *more) if name in ("train", "older")}
    if more:
        overrides["corpora.train.path"] = [overrides["paths.train"], *more.values()]
        overrides["corpora.train.weights"] = weights
    if vary and not word_steps or only not in (("", "orderer", "words") if word_steps else ("",)):
        raise InputError("vary and only need word_steps, and only is `orderer` or `words`.")
    overrides |= language_settings(lang)
    if steps:
        overrides["training.max_steps"] = steps
    settings: dict[tuple[str, str], Any] = {}
    if start_from != "null":
        settings |= {(name, "start_from"): start_from for name in (ORDERER, INFLECTOR, JOINER)}
    elif tables != "null":
        for name, table in ((INFLECTOR, "onsets"), (JOINER, "fusions")):
            if (path := Path(tables, lang, f"{table}.tsv")).is_file():
                settings[name, table] = str(path)
        if (path := Path(tables, lang, "forms.tsv")).is_file():
            settings[INFLECTOR, "tables"] = [str(path)]
    if start_from == "null" and (path := corpus / "lexicon.tsv.gz").is_file():
        settings[INFLECTOR, "lexicon"] = str(path)
    if vectors != "null":
        settings[ORDERER, "vectors"] = vectors
    if transfer_from != "null":
        settings[ORDERER, "transfer_from"] = transfer_from
    for (name, setting), value in settings.items():
        overrides[f"initialize.components.{name}.{setting}"] = value
    gc.set_threshold(200_000, 50, 50)  # or the collector walks the whole corpus again and again
    run = partial(train, config, use_gpu=gpu_id)
    if word_steps:  # the orderer is the dear stage, and the other two want more steps than it does
        halves: dict[str, dict[str, Any]] = {
            "orderer": {"nlp.pipeline": [ORDERER]} | ({"corpora.train.vary": vary} if vary else {}),
            "words": {"nlp.pipeline": [INFLECTOR, JOINER], "training.max_steps": word_steps},
        }
        if "order" in more:
            halves["words"]["corpora.train.weights"] = weights | {"order": 0}
        for half, own in halves.items():
            if only in ("", half):
                run(output / half, overrides=overrides | own)
        if all((output / half / "model-last").exists() for half in halves):
            assemble(output)
    else:
        run(output, overrides=overrides)


if __name__ == "__main__":
    run_script(main)
