"""Keep the source's letter case: a word's own, and the capital that opens a sentence or a quote."""

from collections.abc import Callable

from ...morphology.addresses import is_address
from ...morphology.casing import CAPITAL, apply_case, with_lemma_case
from ..graph.marking import is_code
from ..graph.punctuation import is_mark
from ..graph.retyping import is_in_capitals
from ..graph.sentence import Node, Sentence

# Entities that are amounts and times, whose words have no capital of their own.
_NOT_NAMES = ("", "DATE", "TIME", "PERCENT", "MONEY", "QUANTITY", "ORDINAL", "CARDINAL")
_FUNCTION_WORDS = ("DET", "ADP", "PRON", "AUX", "CCONJ")


def set_case(sentence: Sentence, always_capital: Callable[[Node], bool]) -> None:
    """Recase the forms, which are the source's for untouched words and plain for the others."""
    original = sentence.original.nodes if sentence.original else []
    openers = _openers(original)
    old_firsts = {node.origin[:2] for node in openers.values() if node.origin}
    first = openers.get(None)
    if first and first.origin:  # a quotation that has opened the sentence keeps its capital
        openers[first.origin.quotation] = first
    firsts = [
        n
        for mark, n in _openings(sentence.nodes)
        if mark in openers or (mark is None and not original)
    ]
    is_shouted = is_in_capitals(original)
    for node in sentence.nodes:
        origin, form = node.origin, node.form
        assert form is not None
        was_first = origin is not None and origin[:2] in old_firsts
        if origin and form == origin.text and not node.literal:
            is_lowered = was_first and node not in firsts and not is_shouted
            if is_lowered and not (always_capital(node) or _owns_capital(node) or is_code(node)):
                node.form = form[0].lower() + form[1:]
        elif not node.literal:
            node.form = _cased_like_source(node, form, was_first, is_shouted)
    for node in firsts:
        if node.form and not is_code(node):
            word, space, rest = node.form.partition(" ")
            node.form = apply_case(CAPITAL, node.lemma, word) + space + rest


def _openers(nodes: list[Node]) -> dict[int | None, Node]:
    return {mark: node for mark, node in _openings(nodes) if _has_opening_capital(mark, node)}


def _openings(nodes: list[Node]) -> list[tuple[int | None, Node]]:
    """The first word, and each word that follows a quote, a bracket or a colon, with its key."""
    found: list[tuple[int | None, Node]] = []
    mark: Node | None = None
    for node in nodes:
        if found and not mark and node.name.isalnum():
            continue
        if is_mark(node):
            mark = node if node.lemma not in ",-/" else None
        else:
            if not found or mark:
                found.append((mark.key if found and mark else None, node))
            mark = None
    return found


def _has_opening_capital(mark: int | None, node: Node) -> bool:
    """A name has its capital anywhere, so in mid-sentence only a subject's shows an opening."""
    assert node.origin is not None
    initial = node.origin.text[0]
    if mark is None:
        return is_code(node) or not initial.islower() or not node.origin.text.islower()
    is_subject = any(n.rel == "nsubj" for n in (node, node.head or node))
    opens_quotation = node.origin.quotation == mark
    return initial.isupper() and (node.lemma.islower() or (is_subject and opens_quotation))


def _owns_capital(node: Node) -> bool:
    assert node.origin is not None
    text = node.origin.text
    first, _, rest = text.partition(" ")
    if rest and first.lower() == node.lemma.partition(" ")[0]:
        return False  # a merged phrase, such as `The old town of Rome`
    if node.upos == "PROPN" or text[1:] != text[1:].lower():
        return True
    if node.upos in _FUNCTION_WORDS:
        return False
    if node.feats.get("VerbForm") == "Fin" and node.origin.source.lang not in ("", "en"):
        return False  # those pipelines often take an opening verb for an entity
    return node.lemma[0].isupper() or node.origin.label not in _NOT_NAMES


def _cased_like_source(node: Node, form: str, was_first: bool, is_shouted: bool) -> str:
    form = form if form == "I" else with_lemma_case(node.lemma, form.lower())
    text, lemma = (node.origin.text, node.origin.word.lemma) if node.origin else ("", "")
    is_acronym = lemma.isupper() and node.upos in ("NOUN", "PROPN")  # `CPU`, but `CPUs`
    if is_shouted or (sum(map(str.isalpha, text)) > 1 and text.isupper() and not is_acronym):
        return form if is_address(form) else form.upper()
    if text[:1].isupper() and lemma[:1].islower() and not was_first:
        return apply_case(CAPITAL, node.lemma, form)
    return form
