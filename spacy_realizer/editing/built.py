"""Realize drafts that `spacy_realizer.build` has made, among any others.

Their English words have their places already, so most need neither the orderer nor the joiner, and
the inflector sees each new word once.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from weakref import WeakKeyDictionary

from spacy.tokens import Doc

from ..morphology.casing import CAPITAL, apply_case, with_lemma_case
from ..neural.stage import Stage
from ..pipeline.batching import collector_paused
from ..pipeline.loading import Components
from ..realization import GLUE, SPACE, Realization
from ..tree import NO_HEAD, Tree, Word
from .grammar.protocol import Grammar
from .graph.plain_writing import plain_doc
from .graph.sentence import Node, Sentence
from .graph.shapes import to_own_shape
from .graph.writing import DocBuilder, Realized
from .manuscript import Manuscript
from .realizing import realize_sentences

_FORMS: WeakKeyDictionary[Stage, dict[Word, str]] = WeakKeyDictionary()
_MOST_FORMS = 2**15
_AFTER_NUMBER = ("%", "‰", "°")


def paused_batches(scripts: Iterable[Manuscript], size: int) -> Iterator[list[Manuscript]]:
    """The cycle collector rests while a batch is made and used. Its words would all grow old, and
    set off a walk of the whole heap every thousand sentences."""
    scripts = iter(scripts)
    while True:
        with collector_paused():
            if not (batch := list(islice(scripts, size))):
                return
            yield batch


def realize_scripts(
    scripts: Sequence[Manuscript], grammar: Grammar, model: Components, reorder: bool
) -> list[Realized]:
    """One for each sentence of each script, as `realize_sentences` gives them."""
    may_skip = not (reorder or grammar.may_fuse)
    jobs = [
        (script, sentence, may_skip and script.names is not None and _is_plain(sentence))
        for script in scripts
        for sentence in script.sentences()
    ]
    plain = iter(_spell([s for _, s, is_plain in jobs if is_plain], grammar, model))
    others = [s for _, s, is_plain in jobs if not is_plain]
    realized = iter(realize_sentences(others, grammar, model, reorder) if others else ())
    results = []
    for script, _, is_plain in jobs:
        result = next(plain if is_plain else realized)
        if script.names is not None:
            result = _typeset(result, grammar, is_fragment=script.is_fragment)
        results.append(result)
    return results


def write_doc(
    script: Manuscript, slots: list[list[Realized]], tokenize: Callable[[str], Doc]
) -> Doc:
    if script.names is not None and script.size == 1:
        ((sentence, gaps),) = slots[0]
        if doc := plain_doc(sentence, gaps or (), tokenize):
            return doc
    return DocBuilder(script.source, tokenize).build(slots, script.aliases)


def _is_plain(sentence: Sentence) -> bool:
    return all([node.placed and not node.origin for node in sentence.nodes])  # noqa: C419


def _spell(sentences: list[Sentence], grammar: Grammar, model: Components) -> list[Realized]:
    batch = [sentence.copy() for sentence in sentences]
    users, unknown = model.inflector.user_forms, []
    for sentence in batch:
        grammar.finish(sentence, model)
        to_own_shape(sentence)
        grammar.spell(sentence, model)
        for node in sentence.nodes:
            if users and not node.literal:
                node.form = users.look_up(node.word) or node.form
            if node.form is None:
                unknown.append(node)
    _inflect(unknown, model)
    for sentence in batch:
        grammar.respell(sentence, model)
    return [Realized(sentence, None) for sentence in batch]


def _inflect(nodes: list[Node], model: Components) -> None:
    """A word's features say all, so it is inflected alone, and its form is kept."""
    if not nodes:
        return
    forms = _FORMS.setdefault(model.inflector.stage, {})
    if len(forms) > _MOST_FORMS:
        forms = _FORMS[model.inflector.stage] = {}
    words = [node.word._replace(deprel="root") for node in nodes]
    items = {w: Realization(Tree.build([w], [NO_HEAD])[0], [0]) for w in set(words) - forms.keys()}
    if items:
        model.inflector.realize(list(items.values()))
    for word, item in items.items():
        assert item.forms is not None
        forms[word] = with_lemma_case(word.lemma, item.forms[0].lower())
    for node, word in zip(nodes, words):
        node.form = forms[word]


def _typeset(result: Realized, grammar: Grammar, *, is_fragment: bool) -> Realized:
    """Give the capital and the gaps. No model has a say in those of a literal."""
    sentence, joined = result
    nodes = sentence.nodes
    ends_in_literal = len(nodes) > 1 and not nodes[-1].literal and nodes[-2].literal
    if ends_in_literal and nodes[-2].lemma[-1] + nodes[-1].lemma in ("!.", "?.", "??"):
        nodes.pop()  # `Yahoo!`
    first = nodes[0]
    assert first.form is not None
    if first.literal:
        first.form = first.lemma
    elif is_fragment and joined is not None:
        first.form = first.settled_form or with_lemma_case(first.lemma, first.form.lower())
    elif not is_fragment:
        word, space, rest = first.form.partition(" ")
        first.form = apply_case(CAPITAL, first.lemma, word) + space + rest
    gaps = []
    for i, right in enumerate(nodes[1:]):
        left = nodes[i]
        if joined is not None and (
            grammar.may_fuse or right.follows(left) or not (left.literal or right.literal)
        ):
            gaps.append(joined[i])
        elif right.glued is not None:
            gaps.append(GLUE if right.glued else SPACE)
        elif right.upos == "PUNCT":
            gaps.append(GLUE if joined is None or right.lemma in ",.?" else joined[i])
        else:
            gaps.append(GLUE if left.upos == "NUM" and right.lemma[0] in _AFTER_NUMBER else SPACE)
    return Realized(sentence, gaps)
