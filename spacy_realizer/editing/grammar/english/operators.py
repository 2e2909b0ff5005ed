"""Adding and dropping the operator of a clause: `do` or a modal."""

from ...graph.sentence import Node
from .clause import Clause
from .verbs import set_modal, set_nonfinite


def add_operator(clause: Clause, lemma: str, stop: frozenset[str] = frozenset()) -> Node:
    """Put `do` or a modal ahead of the verbs. It takes over tense and agreement."""
    straighten(clause)
    first, old_operator = clause.verbs[0], clause.operator
    operator = clause.new_auxiliary(lemma)
    if lemma == "do":
        if clause.finite:
            clause.make_finite(operator, first.feats.get("Tense", "Pres"))
        else:
            operator.feats, operator.xpos = {"Mood": "Imp", "VerbForm": "Fin"}, "VB"
    else:
        set_modal(operator, lemma)
    if old_operator and clause.finite:
        rest = clause.after_adverbs(clause.front_end())
        clause.sentence.put_before(first, operator)
        clause.sentence.put_after(rest, first)
    else:
        clause.sentence.put_before(clause.before_adverbs(first, stop), operator)
    set_nonfinite(first, "VB")
    return operator


def drop_operator(clause: Clause, tense: str | None) -> None:
    """Remove `do` or a modal, and let the next verb bear `tense`; None is the imperative.

    Where the clause needs an operator and that verb cannot be one, `do` takes the place.
    """
    operator, *rest = clause.verbs
    agreement, sharing = clause.agreement(), clause.sharing_operator()
    needs_operator = bool(clause.negation) or clause.is_inverted or not rest
    can_operate = bool(rest) and (rest[0].name == "be" or (rest[0].name == "have" and rest[1:]))
    if needs_operator and not (can_operate and tense):
        operator.lemma, operator.xpos = "do", ""
        if tense:
            clause.make_finite(operator, tense, agreement)
        return
    if can_operate and tense:
        clause.sentence.put_before(operator, rest[0])
    clause.sentence.delete([operator])
    for verb in (rest[0], *(other.verbs[0] for other in sharing)):
        if tense:
            clause.make_finite(verb, tense, agreement)
        else:
            verb.feats = {"Mood": "Imp", "VerbForm": "Fin"}


def straighten(clause: Clause) -> None:
    """Put the subject before a main verb that it follows, as in `"Hi," said Ann`."""
    if clause.is_inverted and not clause.operator and clause.finite:
        clause.sentence.put_before(clause.verbs[0], *clause.subject_phrase())


def support(clause: Clause, stop: frozenset[str] = frozenset()) -> Node:
    """Return the operator, after adding `do` if there is none."""
    if operator := clause.operator:
        return operator
    tense = clause.verbs[0].feats.get("Tense")
    for other in clause.sharing_subject():
        if other.is_plain(tense):
            set_nonfinite(other.verbs[0], "VB")
    return add_operator(clause, "do", stop)
