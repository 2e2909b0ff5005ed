"""The order of operator and subject, and whether it asks a question."""

from ....lang.en.words import MID_ADVERBS, OUTSIDE_NEGATION
from ...graph.punctuation import ending, is_closing, is_final, is_mark, partner, phrase
from ...graph.sentence import Node
from .clause import Clause
from .locating import quotation_of
from .operators import drop_operator, support


def invert(clause: Clause) -> None:
    """Put the operator, with its `n't`, before the subject."""
    operator, negation = support(clause), clause.negation
    is_contracted = negation and negation.text.lower() != "not"
    moved = [operator, negation] if negation and is_contracted else [operator]
    clause.sentence.put_before(clause.subject_phrase()[0], *moved)
    clause.fix_order()


def uninvert(clause: Clause) -> None:
    sentence, operator = clause.sentence, clause.verbs[0]
    after = sentence.after(operator)
    moved = [operator, after] if after and after.name == "not" else [operator]
    end = clause.subject_phrase()[-1]
    adverb = sentence.after(end)  # in `I still don't`, it stood between the two
    if adverb and adverb.name in OUTSIDE_NEGATION | MID_ADVERBS and operator.follows(adverb):
        end = adverb
    sentence.put_after(end, *moved)
    clause.fix_order()
    drop_idle_do(clause)


def unfront(clause: Clause) -> None:
    """Turn `here is the file` into `is the file here`."""
    sentence, end = clause.sentence, clause.subject_phrase()[-1]
    before = sentence.before(clause.verbs[0])
    path = [before, *before.ancestors()] if before else []
    if before is clause.head:
        sentence.put_after(end, before)
    elif fronted := next((n for n in path if n.head is clause.head and not is_mark(n)), None):
        sentence.put_after(end, *phrase(sentence, fronted))
    for verb in reversed(clause.verbs[1:]):
        sentence.put_after(end, verb)


def drop_idle_do(clause: Clause) -> None:
    """Remove `do` if neither a negation nor a question needs it any more."""
    verbs = clause.verbs
    if len(verbs) > 1 and verbs[0].name == "do" and not clause.negation and not clause.is_inverted:
        drop_operator(clause, None if clause.is_imperative else verbs[0].feats.get("Tense", "Pres"))


def is_asked(clause: Clause) -> bool:
    """Whether the operator is before the subject for the sake of a question."""
    if not clause.is_inverted or not clause.operator:
        return False
    if clause.fronted_wh or question_mark(clause):
        return True
    before = clause.sentence.before(clause.verbs[0])
    if before and is_mark(before):
        return not is_closing(before)
    return before is None or before.rel in ("cc", "discourse")


def clause_ending(clause: Clause) -> tuple[list[Node], list[Node]]:
    """The words to the end of the clause's sentence or quotation, and the marks that end them."""
    nodes, sentence = clause.sentence.nodes, clause.sentence
    opening = sentence.find(quotation_of(clause.verbs[0]))
    if opening and (closing := partner(sentence, opening)):
        nodes = nodes[: sentence.index(closing)]
    marks = ending(nodes)
    if not any(map(is_final, marks)):  # before a smiley or a footnote number
        stops = [i for i, node in enumerate(nodes) if is_final(node)]
        if stops and all(n.upos in ("X", "SYM", "PUNCT", "NUM") for n in nodes[stops[-1] :]):
            marks = nodes[stops[-1] :]
    return nodes, marks


def question_mark(clause: Clause) -> Node | None:
    own = quotation_of(clause.verbs[0])
    marks = (n for n in clause_ending(clause)[1] if is_final(n) and quotation_of(n) == own)
    return next((node for node in marks if "?" in node.lemma), None)
