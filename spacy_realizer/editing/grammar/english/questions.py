"""Yes-no questions and statements."""

from ....errors import EditError
from ....lang.en.words import word_set
from ...graph.punctuation import (
    drop_stray_separators,
    is_closing,
    is_final,
    is_mark,
    is_separator,
    phrase,
)
from ...graph.sentence import NOWHERE, Node
from .clause import Clause
from .inversion import clause_ending, invert, is_asked, question_mark, unfront, uninvert
from .locating import quotation_of
from .operators import straighten
from .polarity import drop_negative_polarity, is_negative
from .subjects import drop_repeated_subject, repeat_subject
from .tags import find_tag, remove_tag

# Fronted words that invert a statement: `Never have I`, `So do we`.
_INVERTING = word_set("never nor neither so rarely seldom hardly only little not")
_INDEPENDENT = ("root", "conj", "parataxis")


def question(clause: Clause) -> None:
    clause.require_finite("make a question")
    if find_tag(clause) or is_asked(clause) or (clause.fronted_wh and question_mark(clause)):
        return
    if not clause.subject:
        raise EditError(f"Cannot make a question: '{clause.verbs[0].text}' has no subject.")
    if clause.head.rel not in _INDEPENDENT and not _is_direct_speech(clause):
        raise EditError(f"Cannot make a question: '{clause.head.text}' is in a subordinate clause.")
    if clause.fronted_wh or (clause.is_inverted and _opener(clause) in _INVERTING):
        raise EditError(f"Cannot make a question of a clause that opens with '{_opener(clause)}'.")
    _invert(clause)
    for other in list(clause.coordinated()):
        if other.finite and not other.subject:
            _repeat_shared_subject(other)
        if other.finite and other.subject and not other.is_inverted and not other.fronted_wh:
            _invert(other)
    _set_mark(clause, "?")


def _repeat_shared_subject(other: Clause) -> None:
    first = next(node for node in other.head.ancestors() if Clause(other.sentence, node).subject)
    repeat_subject(Clause(other.sentence, first), other)


def statement(clause: Clause) -> None:
    clause.require_verb("make a statement")
    if tagged := find_tag(clause):
        clause, tag = tagged
        remove_tag(tag)
    elif clause.fronted_wh and (question_mark(clause) or clause.is_inverted):
        word = _opener(clause)
        raise EditError(f"Cannot make a statement: a question with '{word}' has none to match it.")
    elif is_asked(clause) or (clause.is_inverted and question_mark(clause)):
        for other in [clause, *clause.coordinated()]:
            if other.is_inverted and other.operator and not other.fronted_wh:
                _uninvert(other)
        drop_repeated_subject(clause)
    elif not question_mark(clause):
        return
    elif not clause.subject:
        raise EditError(f"Cannot make a statement: '{clause.verbs[0].text}' has no subject.")
    _set_mark(clause, ".")


def _invert(clause: Clause) -> None:
    straighten(clause)
    (unfront if clause.is_inverted else invert)(clause)


def _uninvert(clause: Clause) -> None:
    uninvert(clause)
    if not is_negative(clause):
        drop_negative_polarity(clause)


def _opener(clause: Clause) -> str:
    if fronted := clause.fronted_wh:
        return phrase(clause.sentence, fronted)[0].text.lower()
    return next(n.text.lower() for n in phrase(clause.sentence, clause.head) if not is_mark(n))


def _is_direct_speech(clause: Clause) -> bool:
    head = clause.head
    return head.head is not None and quotation_of(head) != quotation_of(head.head)


def _set_mark(clause: Clause, mark: str) -> None:
    sentence, own = clause.sentence, quotation_of(clause.verbs[0])
    nodes, marks = clause_ending(clause)
    finals = [node for node in marks if is_final(node) or is_separator(node) and node is marks[0]]
    if mark == ".":
        is_continued = own != NOWHERE and not all(map(is_mark, sentence.nodes[len(nodes) :]))
        asking = [node for node in finals if "?" in node.lemma and quotation_of(node) == own]
        sentence.delete(asking[1:])
        for node in asking[:1]:
            if node.origin and "?" not in node.origin.text:
                _rewrite(node, node.origin.word.lemma)
                if (quote := sentence.before(node)) and quote.follows(node):
                    sentence.put_before(quote, node)
            elif not node.origin and not node.open and clause.original:
                sentence.delete([node])  # the writer had no mark here
            else:
                _rewrite(node, "," if is_continued else ".")
        return
    if any("?" in node.lemma for node in finals):
        return
    last = max((n for n in nodes if is_closing(n) or n not in marks), key=sentence.index)
    if last in marks and (inner := [n for n in finals if sentence.precedes(n, last)]):
        # The full stop of `He said "no."` is the sentence's, but a question mark stands outside.
        finals = [n for n in finals if n not in inner] or [n for n in inner if n.lemma == "."][:1]
        if finals and sentence.precedes(finals[0], last):
            sentence.put_after(last, finals[0])
            finals[0].origin = finals[0].origin and finals[0].origin._replace(quotation=own)
    if finals:
        _rewrite(finals[0], "?")
        sentence.delete(finals[1:])
    elif not all(node.placed for node in nodes):
        sentence.nodes.append(Node("?", "PUNCT", "punct", clause.head, xpos=".", placed=False))
    else:
        sentence.put_after(last, Node("?", "PUNCT", "punct", clause.head, xpos="."))
    drop_stray_separators(sentence)


def _rewrite(node: Node, mark: str) -> None:
    node.lemma, node.upos, node.xpos = mark, "PUNCT", "," if mark == "," else "."
    if "PunctType" in node.feats:
        node.feats = {"PunctType": "Comm" if mark == "," else "Peri"}
