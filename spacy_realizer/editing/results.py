"""From drafts to their Docs, in batches."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from ..errors import EditError
from ..pipeline.loading import Components, find_components, load_realizer
from ..pipeline.weights import BUNDLED_LANGUAGE, has_default_weights
from .grammar.registry import grammar_of
from .graph.plain_writing import plain_doc
from .graph.writing import DocBuilder, Realized
from .manuscript import Manuscript
from .realizing import realize_scripts

_DRAFTS_PER_BATCH = 512
# A draft that is built by rule gains little from a batch, and is cheapest if it is freed young.
_BUILT_PER_BATCH = 8


def make_docs(
    model: Components,
    tokenize: Callable[[str], Doc],
    scripts: Iterable[Manuscript],
    reorder: bool = False,
    is_probing: bool = False,
) -> list[Doc]:
    """With `is_probing`, the doubts that the model adds are neither noted nor refused."""
    docs, lang = [], model.inflector.vocab.lang
    for batch in _batches(scripts):
        for script in batch:
            if script.source.lang not in ("", lang):
                raise EditError(
                    f"The draft's language is '{script.source.lang}' and the pipeline's is "
                    f"'{lang}'. Realize it with a pipeline for its own language."
                )
        realized = iter(realize_scripts(batch, grammar_of(lang), model, reorder))
        for script in batch:
            slots = [[next(realized) for _ in versions] for versions in script.slots]
            if not is_probing:
                _note_model_doubts(script, slots)
            docs.append(_write_doc(script, slots, tokenize))
    return docs


def _batches(scripts: Iterable[Manuscript]) -> Iterator[list[Manuscript]]:
    for is_by_rule, run in groupby(
        scripts, lambda s: s.names is not None and not s.grammar.may_fuse
    ):
        yield from minibatch(run, _BUILT_PER_BATCH if is_by_rule else _DRAFTS_PER_BATCH)


@cache
def default_pipeline(lang: str) -> Language:
    return load_realizer(None, lang or BUNDLED_LANGUAGE)


def make_default_docs(scripts: Iterable[Manuscript], reorder: bool = False) -> list[Doc]:
    """Each with the default model of its own language."""
    docs = []
    for lang, run in groupby(scripts, lambda script: script.source.lang):
        nlp = default_pipeline(lang)
        docs += make_docs(find_components(nlp), nlp.make_doc, run, reorder)
    return docs


def is_changed(script: Manuscript) -> bool:
    """Without a model for the language, a changed word is taken to be spelled differently."""
    source, touched = script.source, [s for s in script.sentences() if s.original]
    if script.size != len(source.starts):
        return True
    if not touched:
        return False
    if not has_default_weights(source.lang):
        return any(
            len(sentence.nodes) != len(sentence.original.nodes)
            or not all(node.is_unchanged for node in sentence.nodes)
            for sentence in touched
            if sentence.original
        )
    nlp = default_pipeline(source.lang)
    (doc,) = make_docs(find_components(nlp), nlp.make_doc, [script], is_probing=True)
    return doc.text != "".join(
        text + " " * space for text, space in zip(source.texts, source.spaces)
    )


def _note_model_doubts(script: Manuscript, slots: list[list[Realized]]) -> None:
    script.model_doubts = []
    for versions, slot in zip(script.slots, slots):
        for version, (sentence, gaps) in zip(versions, slot):
            known = len(version.sentence.found)
            if gaps is not None and len(sentence.found) > known:
                sentence.found, sentence.checks = sentence.found[known:], ()
                script.model_doubts += script.doubts(sentence)
                script.check(sentence)


def _write_doc(
    script: Manuscript, slots: list[list[Realized]], tokenize: Callable[[str], Doc]
) -> Doc:
    if script.names is not None and script.size == 1:
        ((sentence, gaps),) = slots[0]
        if doc := plain_doc(sentence, gaps or (), tokenize):
            return doc
    return DocBuilder(script.source, tokenize).build(slots, script.aliases)
