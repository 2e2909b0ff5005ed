"""What happens to the other verbs when an auxiliary is added, replaced or removed."""

from ....errors import EditError
from ...graph.sentence import Node
from .clause import Clause
from .operators import drop_operator
from .verbs import FINITE, governed_form, is_modal, set_nonfinite, verb_tag


def reform_next(clause: Clause, auxiliary: Node) -> None:
    """Give the verb after an auxiliary the form that it governs."""
    verbs = clause.verbs
    if auxiliary in verbs[:-1]:
        set_nonfinite(verbs[verbs.index(auxiliary) + 1], governed_form(auxiliary))


def fit_auxiliary(clause: Clause, new: Node) -> None:
    """Put an auxiliary that joins a parsed clause in its place, if it is to be the operator."""
    sentence = clause.sentence
    old = [verb for verb in clause.verbs if verb is not new]
    if not old or old[0].open or verb_tag(old[0]) not in FINITE:
        return
    first = old[0]
    if is_modal(first) and not is_modal(new) and new.name != "do":
        return
    if is_modal(first) or (first.name == "do" and len(old) > 1):
        # A clause has room for one modal or `do`.
        new.feats = new.feats if is_modal(new) or "Tense" in new.given else first.feats
        sentence.put_before(first, new)
        sentence.delete([first])
    elif first.name != "have" or len(old) == 1 or new.name != "be":
        sentence.delete([new])
        rest = clause.after_adverbs(clause.front_end()) if clause.operator else None
        for other in clause.sharing_subject():
            if other.is_plain(first.feats.get("Tense")):
                set_nonfinite(other.verbs[0], governed_form(new))
        sentence.put_before(first if rest else clause.before_adverbs(first), new)
        if rest:
            sentence.put_after(rest, first)
    else:
        return
    new.placed = True


def remove_auxiliary(clause: Clause, node: Node) -> None:
    """The next verb takes over its form: without `has`, `has eaten` is `eats`."""
    verbs = clause.verbs
    if node is verbs[0] and clause.finite:
        if node.name == "do" and (clause.negation or clause.is_inverted):
            raise EditError(f"Cannot remove '{node.text}' alone. Use affirm() or statement().")
        set_nonfinite(verbs[1], "VB")
        drop_operator(clause, node.feats.get("Tense", "Pres"))
    else:
        set_nonfinite(verbs[verbs.index(node) + 1], verb_tag(node))
        clause.sentence.delete([node])
