"""Past, present and future."""

from collections.abc import Iterator

from ....errors import EditError
from ....lang.en.words import SPEECH_VERBS, word_set
from ...graph.punctuation import is_separator, phrase
from ...graph.sentence import Node
from .clause import Clause
from .inversion import is_asked
from .locating import quotation_of
from .operators import add_operator, drop_operator
from .tags import find_tag
from .verbs import SEMI_MODALS, is_modal, set_modal, set_nonfinite, verb_tag

TENSES = {"past": "Past", "present": "Pres", "future": "Fut"}

_PAST_MODALS = {"can": "could", "may": "might"}
_PRESENT_MODALS = {past: present for present, past in _PAST_MODALS.items()}
_TENSELESS_MODALS = ("would", "should", "ought")  # their past is `would have`
_ADVERBIAL = ("conj", "advcl", "parataxis", "ccomp")
_LINKING = ("xcomp", "acomp", "advmod", "prep", "pcomp")  # they may hold an adverbial clause
# After these the present stands for the future.
_WITHOUT_WILL = word_set(
    "after as before if once provided providing till unless until when whenever wherever while "
    "whilst case time"
)


def tense_of(clause: Clause) -> str | None:
    """Past, Pres or Fut, or None if the clause is not finite."""
    finite = clause.finite
    if finite is None:
        return None
    if not is_modal(finite):
        return finite.feats.get("Tense") or ("Past" if verb_tag(finite) == "VBD" else "Pres")
    if finite.name in ("will", "shall"):
        return "Fut"
    return "Past" if finite.name in _PRESENT_MODALS or _perfect(clause) else "Pres"


def change_tense(clause: Clause, tense: str) -> None:
    """`tense` is a key of TENSES."""
    finite = clause.require_finite("change the tense")
    old, new = tense_of(clause), TENSES[tense]
    if old == new:
        return
    assert old is not None
    followers = [] if finite.name in _TENSELESS_MODALS else list(_followers(clause, old))
    tags = [tag.head for tag in find_tag(clause) or ()]
    followers = [c for c in followers if c.head not in tags and not _has_own_tense(c, clause)]
    could_share = [c.head for c in clause.sharing_subject() if _could_share_will(c, clause)]
    if not set_tense(clause, new):
        return
    has_will = tense_of(clause) == "Fut" and len(clause.verbs) == 2 and not clause.negation
    for follower in followers:
        if has_will and follower.head in could_share:
            set_nonfinite(follower.verbs[0], "VB")
        elif follower.finite and not _has_no_other_tense(follower):
            set_tense(follower, new)


def set_tense(clause: Clause, tense: str) -> bool:
    """Change one clause. Returns False if it expresses that tense as it is."""
    finite = clause.require_finite("change the tense")
    if tense == "Fut" and _rejects_will(clause):
        tense = "Pres"
    if tense_of(clause) == tense:
        return False
    if idiom := _has_no_other_tense(clause):
        raise EditError(f"Cannot change the tense: '{idiom}' has no other.")
    clause.fix_order()
    if is_modal(finite):
        return _change_modal(clause, finite, tense)
    if tense != "Fut":
        clause.make_finite(finite, tense)
    elif _is_going_to(clause):
        clause.make_finite(finite, "Pres")
    elif finite.name == "do" and finite is clause.operator:
        set_modal(finite, "will")
    elif clause.is_inverted and finite.name == "be" and not (is_asked(clause) or clause.negation):
        will = add_operator(clause, "will")
        clause.sentence.put_after(will, finite)  # `Here will be the file`
    else:
        add_operator(clause, "will")
    return True


def _change_modal(clause: Clause, modal: Node, tense: str) -> bool:
    name, perfect = modal.name, _perfect(clause)
    if name in ("will", "shall"):
        drop_operator(clause, tense)
    elif perfect:
        sharing = (other.verbs[0] for other in clause.sharing_subject() if len(other.verbs) == 1)
        for verb in (clause.verbs[2], *(verb for verb in sharing if verb_tag(verb) == "VBN")):
            set_nonfinite(verb, "VB")
        clause.sentence.delete([perfect])
        if tense == "Fut":
            _change_modal(clause, modal, tense)
    elif tense == "Pres":
        set_modal(modal, _PRESENT_MODALS[name])
    elif tense == "Past" and name in _PAST_MODALS:
        set_modal(modal, _PAST_MODALS[name])
    elif tense == "Past" and name in _TENSELESS_MODALS:
        _add_perfect(clause)
    elif name == "would":
        set_modal(modal, "will")
    elif name in ("can", "could", "must"):
        _paraphrase(clause, modal)
        if tense == "Past":
            drop_operator(clause, tense)
    else:
        return False  # `may`, `might` and `should` look ahead already
    return True


def _perfect(clause: Clause) -> Node | None:
    verbs = clause.verbs
    return verbs[1] if len(verbs) > 2 and verbs[1].name == "have" else None


def _add_perfect(clause: Clause) -> None:
    have, verbs = clause.new_auxiliary("have"), clause.verbs
    set_nonfinite(have, "VB")
    if len(verbs) == 1:
        raise EditError(f"Cannot change the tense: the verb after '{verbs[0].text}' is left out.")
    for verb in (verbs[1], *(other.verbs[0] for other in clause.sharing_operator())):
        set_nonfinite(verb, "VBN")
    clause.sentence.put_before(verbs[1], have)


def _paraphrase(clause: Clause, modal: Node) -> None:
    """`can go` becomes `will be able to go`, and `must go` becomes `will have to go`."""
    sentence, old, scheme = clause.sentence, clause.head, clause.sentence.scheme
    if old is modal:
        raise EditError(f"Cannot change the tense: the verb after '{modal.text}' is left out.")
    end, sharing = clause.front_end(), [other.head for other in clause.sharing_operator()]
    if modal.name != "must":
        words = [
            Node("be", "AUX", "cop"),
            Node("able", "ADJ", "acomp", None, {"Degree": "Pos"}, "JJ"),
        ]
    elif clause.negation:
        words = [Node("be", "AUX", scheme.aux_pass), Node("allow", "VERB", "")]
        set_nonfinite(words[1], "VBN")
    else:
        words = [Node("have", "VERB", "")]
    set_nonfinite(words[0], "VB")
    head = words[0] if words[-1].upos == "ADJ" and scheme.function_words_head else words[-1]
    for node in clause.deps():
        is_outside = node.rel in ("punct", "parataxis", "advcl", "cc", "conj") and not sharing
        if is_outside or not sentence.precedes(end, node):
            node.head = head
            node.deprel = "nsubj" if node.rel == "nsubj" else node.deprel
    for node in words:
        node.head = head
    head.head, head.deprel, old.head, old.deprel = old.head, old.deprel, words[-1], "xcomp"
    sentence.put_after(end, *words, Node("to", "PART", scheme.infinitive_marker, old, xpos="TO"))
    set_modal(modal, "will")
    clause.head = head


def _followers(clause: Clause, tense: str) -> Iterator[Clause]:
    """The coordinated and adverbial clauses, at any depth, that have `tense`."""
    sentence = clause.sentence
    for node in clause.deps(*_ADVERBIAL, *_LINKING):
        other = Clause(sentence, node)
        if quotation_of(node) != quotation_of((clause.verbs or [clause.head])[0]):
            continue
        is_loose = node.rel in ("parataxis", "ccomp") and clause.head.upos != "ADV"
        if is_loose and not _is_spliced(other, clause):
            continue
        if node.rel == "pcomp" and clause.head.name not in _WITHOUT_WILL:
            continue
        finite = other.finite
        if finite and (node.rel in ("xcomp", "acomp") or not (other.controller or clause.finite)):
            continue
        if finite and node.rel == "conj" and not other.subject and clause.infinitive_marker:
            continue
        own = tense_of(other)
        if own == tense or (tense == "Fut" and own == "Pres" and _rejects_will(other)):
            if finite and finite.name not in _TENSELESS_MODALS and not _is_unreal(other):
                yield other
        elif finite and node.rel != "conj":
            continue
        yield from _followers(other, tense)


def _has_own_tense(other: Clause, main: Clause) -> bool:
    """Whether two clauses share a tense only because an earlier edit moved the main one to it."""
    was, main_was = other.original, main.original
    if not was or not main_was or tense_of(was) != tense_of(other):
        return False
    stands_for_future = tense_of(main_was) == "Fut" and _rejects_will(was)
    return tense_of(main_was) not in (tense_of(was), None) and not stands_for_future


def _is_spliced(other: Clause, main: Clause) -> bool:
    """Whether only a comma or semicolon joins two clauses, as in `I came, I saw`."""
    if not other.verbs or other.dep("mark") or other.fronted_wh:
        return False
    if main.head.name in SPEECH_VERBS or other.head.name in SPEECH_VERBS:
        return False
    sentence, words = main.sentence, phrase(main.sentence, other.head)
    comes_first = sentence.precedes(other.head, main.head)
    return is_separator(sentence.after(words[-1]) if comes_first else sentence.before(words[0]))


def _could_share_will(other: Clause, main: Clause) -> bool:
    finite = other.finite
    if not finite or is_modal(finite) or other.negation or len(other.verbs) > 1:
        return False
    return tense_of(other) == tense_of(main) and not other.is_contrasted


def _rejects_will(clause: Clause) -> bool:
    head = clause.head
    while head.rel == "conj" and head.head and not _conjunctions(Clause(clause.sentence, head)):
        head = head.head
    if head.rel not in ("advcl", "conj") and not (head.head and head.head.name in ("case", "time")):
        return False
    return bool(_conjunctions(Clause(clause.sentence, head))) or head.rel in ("relcl", "acl")


def _conjunctions(clause: Clause) -> list[Node]:
    """The words that make this a clause of time or condition."""
    first = clause.subject or clause.head
    found = (node for node in clause.deps("mark", "advmod") if node.name in _WITHOUT_WILL)
    return [node for node in found if clause.sentence.precedes(node, first)]


def _is_unreal(clause: Clause) -> bool:
    """`as if she knew` and `if I were you` are past in form alone."""
    finite, marks = clause.finite, [node.name for node in clause.deps("mark")]
    return bool(finite and finite.feats.get("Mood") == "Sub") or (
        marks[:2] in (["as", "if"], ["as", "though"]) and tense_of(clause) == "Past"
    )


def _is_going_to(clause: Clause) -> bool:
    is_going = clause.head.name == "go" and verb_tag(clause.head) == "VBG"
    return is_going and bool(clause.dep("xcomp"))


def _has_no_other_tense(clause: Clause) -> str | None:
    first = clause.verbs[0]
    after = clause.sentence.after(first)
    idiom = f"{first.name} {after.text.lower()}" if after and verb_tag(first) == "VBD" else ""
    if first.rel == "aux" and first.name in SEMI_MODALS:
        return f"{first.name} not"
    return {"use to": "used to", "have better": "had better"}.get(idiom)
