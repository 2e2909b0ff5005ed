"""Speech that comes before its verb: `"We won," she said` is asked as `Did she say, "We won"?`."""

from ....lang.en.words import SPEECH_VERBS
from ...graph.punctuation import (
    ending,
    is_closing,
    is_comma,
    is_final,
    is_mark,
    partner,
    phrase,
    quotation_of,
)
from ...graph.sentence import Node
from .view import ClauseView


def fronted_speech(view: ClauseView) -> list[Node]:
    """All of it, with its quotes and the mark after it. Nothing, if it cannot be moved whole."""
    sentence, subject = view.sentence, view.subject
    said = view.deps("ccomp")
    if not said or not subject or not all(sentence.precedes(node, view.head) for node in said):
        return []
    if view.head.name not in SPEECH_VERBS and quotation_of(said[0]) == quotation_of(view.head):
        return []
    own = min(phrase(sentence, subject)[0], view.verbs[0], key=sentence.index)
    start = sentence.index(phrase(sentence, said[0])[0])
    if opening := sentence.find(quotation_of(said[0])):
        start = min(start, sentence.index(opening))
    words = sentence.nodes[start : sentence.index(own)]
    rest = [n for n in sentence.nodes[sentence.index(own) :] if not is_mark(n)]
    goes_on = any(
        quotation_of(n) != quotation_of(view.head) or said[0] in n.ancestors() for n in rest
    )
    is_whole = all(partner(sentence, n) in words for n in words if n.name in '"“”')
    is_ended = words and (is_comma(words[-1]) or is_closing(words[-1]))
    return words if is_ended and is_whole and not goes_on else []


def put_speech_last(view: ClauseView) -> None:
    sentence, words = view.sentence, fronted_speech(view)
    if not words:
        return
    marks, end = ending(words), ending(sentence.nodes)
    commas, last = [node for node in marks if is_comma(node)], sentence.nodes[-len(end) - 1]
    sentence.put_after(last, *words)
    if not is_closing(closing := next(filter(is_closing, reversed(marks)), marks[-1])):
        sentence.delete(commas)
        return
    sentence.put_after(last, Node(",", "PUNCT", "punct", view.head, xpos=","))
    sentence.delete(commas)
    for stop in [node for node in end if node.name == "."][:1]:
        if any(map(is_final, marks)):
            sentence.delete([stop])
        else:
            sentence.put_before(closing, stop)
