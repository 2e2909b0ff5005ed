"""From drafts to their Docs, in batches."""

from collections.abc import Callable, Iterable

from spacy.tokens import Doc
from spacy.util import minibatch

from ..errors import EditError
from ..pipeline.loading import Components
from .grammar.registry import grammar_of
from .graph.writing import DocBuilder
from .manuscript import Manuscript
from .realizing import realize_sentences

_DRAFTS_PER_BATCH = 512


def make_docs(
    model: Components,
    tokenize: Callable[[str], Doc],
    scripts: Iterable[Manuscript],
    reorder: bool = False,
) -> list[Doc]:
    docs, lang = [], model.inflector.vocab.lang
    for batch in minibatch(scripts, _DRAFTS_PER_BATCH):
        for script in batch:
            if script.source.lang not in ("", lang):
                raise EditError(
                    f"The draft's language is '{script.source.lang}' and the pipeline's is "
                    f"'{lang}'. Realize it with a pipeline for its own language."
                )
        sentences = [sentence for script in batch for sentence in script.sentences()]
        realized = iter(realize_sentences(sentences, grammar_of(lang), model, reorder))
        for script in batch:
            slots = [[next(realized) for _ in versions] for versions in script.slots]
            docs.append(DocBuilder(script.source, tokenize).build(slots, script.aliases))
    return docs
