"""Make a part from a parsed Span or from a Draft."""

from spacy.tokens import Doc, Span, Token

from ...errors import EditError
from ..draft import Draft, manuscript_of
from ..grammar.protocol import Grammar
from ..graph.punctuation import is_final, is_mark
from ..graph.relations import ud_name
from ..graph.sentence import NOWHERE, Node, Sentence
from .parts import ADJECTIVE, ADVERB, CLAUSE, NOMINAL, PREPOSITION, SUBORDINATE, Copied

_NAMES = ("PERSON", "PER", "ORG", "GPE", "LOC", "NORP", "PRODUCT", "WORK_OF_ART", "EVENT")


def copy_draft(draft: Draft) -> Copied:
    script = manuscript_of(draft)
    sentences = script.sentences()
    if len(sentences) != 1:
        raise EditError(f"This Draft has {len(sentences)} sentences. Give one that has one.")
    (sentence,) = sentences
    if script.source.texts:
        sentence = _detached(sentence.copy(), script.grammar)
    kind = _kind(sentence) if script.names is None else CLAUSE
    names = [*(script.names or ()), (draft, sentence.root.key)]
    part, built = script.recipe or (None, None)
    is_open = built is sentence and getattr(part, "lang", "") is None
    return Copied(sentence, kind, names, script.source.lang, part if is_open else None)


def copy_span(words: Doc | Span | Token) -> Copied:
    """The whole sentence is read, since a parse is repaired by what stands around a word."""
    span = words.doc[words.i : words.i + 1] if isinstance(words, Token) else words[:]
    if not span.text.strip():
        raise EditError("The Span is empty. Give one with at least one word.")
    if not span.doc.has_annotation("DEP"):
        raise EditError(f"'{span.text}' is not parsed. Parse its Doc, or use literal(span.text).")
    whole = span[0].sent
    if span.end > whole.end:
        raise EditError(f"'{span.text}' runs across sentences. Give a Span within one.")
    script = manuscript_of(Draft(whole))
    keys, source = script.keys(span), script.source
    source.entities = [e for e in source.entities if e.tokens[0] in keys and e.tokens[-1] in keys]
    sentence = script[script.find(span)[0]].sentence.copy()
    root = sentence.find(script.find(span)[1].key)
    sentence.delete(node for node in sentence.nodes if node.key not in keys)
    for node in sentence.nodes:
        node.head = None if node is root else node.head or root
    sentence = _detached(sentence, script.grammar)
    return Copied(sentence, _kind(sentence), (), source.lang)


def final_marks(sentence: Sentence) -> list[Node]:
    end = len(sentence.nodes)
    while end > 1 and is_final(last := sentence.nodes[end - 1]) and not last.literal:
        end -= 1
    return sentence.nodes[end:]


def _detached(sentence: Sentence, grammar: Grammar) -> Sentence:
    """With UD's names, and without the capital that a word has only for opening its sentence."""
    for node in sentence.nodes:
        node.deprel, node.via = ud_name(node.deprel), NOWHERE
        node.label = node.label if node.label == "cop" and node.head else ""
    opener = next((n for n in (sentence.original or sentence).nodes if not is_mark(n)), None)
    first = opener and sentence.find(opener.key)
    if first and (origin := first.origin) and origin.text[1:] == origin.text[1:].lower():
        first.form = origin.text
        is_name = first.upos == "PROPN" or (origin.label in _NAMES and first.upos != "DET")
        if not (is_name or grammar.always_has_capital(first)):
            word = origin.word._replace(lemma=origin.word.lemma.lower())
            first.lemma = word.lemma if first.lemma == origin.word.lemma else first.lemma
            first.origin = origin._replace(text=origin.text.lower(), word=word)
    return sentence


def _kind(sentence: Sentence) -> str:
    root = sentence.root
    if sentence.child(root, "nsubj", "expl") or root.feats.get("Mood") == "Imp":
        return SUBORDINATE if sentence.child(root, "mark") else CLAUSE
    if any(node.upos == "ADP" for node in sentence.children(root, "case")):
        return PREPOSITION
    if root.upos in ("VERB", "AUX") and sentence.child(root, "mark", "aux"):
        return SUBORDINATE
    return {"ADJ": ADJECTIVE, "ADV": ADVERB}.get(root.upos, NOMINAL)
