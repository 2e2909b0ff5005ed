"""Personal pronouns outside English, where a new person or number is another word.

Treebanks disagree about these lemmas, so a pronoun is named and spelled by a table. Only its case,
in languages that have cases, is left to the inflector.
"""

from collections.abc import Mapping, Sequence

from ...lang.facts import facts_of
from ..graph.removal import remove_phrase
from ..graph.sentence import Node, Report, Sentence

Cell = tuple[str, str, str]  # person, number and gender

_NAMES = ("Person", "Number", "Gender")
_SUBJECT, _OBJECT, _INDIRECT, _STRESSED, _REFLEXIVE = range(5)
_CELLS: tuple[Cell, ...] = (
    ("1", "Sing", ""),
    ("2", "Sing", ""),
    ("3", "Sing", "Masc"),
    ("3", "Sing", "Fem"),
    ("1", "Plur", ""),
    ("2", "Plur", ""),
    ("3", "Plur", "Masc"),
    ("3", "Plur", "Fem"),
)
_ROLES = {"nsubj": _SUBJECT, "obj": _OBJECT, "iobj": _INDIRECT}
_OF_NOUN = ("det", "amod", "nummod", "flat")


def replace(sentence: Sentence, node: Node, new: str, lang: str, *, literal: bool) -> None:
    """A pronoun takes person, number and gender from its new lemma, and a name has its own."""
    cell = _cell_named(new.lower(), lang) if new.islower() or node.upos == "PRON" else None
    if cell and node.upos in ("PRON", "NOUN", "PROPN"):
        for other in sentence.children(node, *_OF_NOUN):
            remove_phrase(sentence, other)
        node.upos, node.literal = "PRON", False
        _rename(sentence, node, cell, lang)
        return
    if is_personal(node, lang) and new[0].isupper():
        own = {name: value for name, value in node.feats.items() if name in ("Case", "Gender")}
        node.upos, node.feats = "PROPN", {**own, "Number": "Sing"}
    node.lemma, node.literal = new, literal


def set_features(
    sentence: Sentence, node: Node, feats: Mapping[str, str | None], lang: str
) -> None:
    is_renamed = is_personal(node, lang) and not feats.keys().isdisjoint(_NAMES)
    if is_renamed:
        _fill_in(node, lang)
    node.update(**feats)
    if is_renamed:
        _rename(sentence, node, _cell_of(node), lang)


def add(node: Node, lang: str) -> None:
    if is_personal(node, lang):
        _fill_in(node, lang)
        node.given = node.given.union(node.feats)


def spell(sentence: Sentence, lang: str) -> None:
    """Give their forms to the pronouns that are new or changed."""
    for node in sentence.nodes if len(_rows(lang)) > 1 else ():
        if node.is_unchanged or not (is_personal(node, lang) or _is_reflexive(node, lang)):
            continue
        if node.feats.get("Gender") != "Neut":
            node.form = _form(_cell_of(node), _role(sentence, node, lang), lang)


def follow_subjects(sentence: Sentence, lang: str) -> None:
    """Give a reflexive clitic the person of its verb: `il se lave`, `je me lave`."""
    rows, original = _rows(lang), sentence.original
    for node in sentence.nodes if len(rows) > _REFLEXIVE else ():
        if node.upos != "PRON" or node.rel not in ("expl", "obj", "iobj") or node.given:
            continue
        was = original.find(node.key) if original else None
        now, before = _doer(sentence, node), original and was and _doer(original, was)
        form = _full_form(node)
        is_reflexive = form == (_form(before, _REFLEXIVE, lang) if before else rows[_REFLEXIVE][2])
        if now and is_reflexive and _form(now, _REFLEXIVE, lang) != form:
            node.lemma = _form(now, _REFLEXIVE, lang)
            node.update(Person=now[0], Number=now[1] if now[0] != "3" else None)
            node.update(Reflex="Yes")


def doubt_others(sentence: Sentence, lang: str, doubt: Report) -> None:
    """Once `tu` is `vous`, a `te` that stays is no longer the same person."""
    for old in sentence.original.nodes if sentence.original else ():
        node = sentence.find(old.key)
        cell = _cell_named(_name(old, lang), lang) if old.upos == "PRON" else None
        if not (node and cell and node.given) or cell[0] == "3" or node.is_unchanged:
            continue
        for other in sentence.nodes if _cell_of(node)[:2] != cell[:2] else ():
            is_left = other.is_unchanged and other.upos == "PRON"
            if is_left and _cell_named(_name(other, lang), lang) == cell:
                doubt("reference", f"'{other.text}' may refer to '{old.text}'.", other)


def is_personal(node: Node, lang: str) -> bool:
    return node.upos == "PRON" and not node.literal and bool(_cell_named(_name(node, lang), lang))


def _rows(lang: str) -> Sequence[Sequence[str]]:
    return facts_of(lang).pronouns


def _cell_named(form: str, lang: str) -> Cell | None:
    if cell := facts_of(lang).gendered_pronouns.get(form):
        return cell
    return next((_CELLS[row.index(form)] for row in _rows(lang)[:_REFLEXIVE] if form in row), None)


def _full_form(node: Node) -> str:
    text = node.text.lower().removeprefix("-t-").lstrip("-")
    return text[:-1] + "e" if text.endswith(("'", "’")) else text


def _name(node: Node, lang: str) -> str:
    return _full_form(node) if len(_rows(lang)) > 1 else node.name


def _cell_of(node: Node) -> Cell:
    feats = node.feats
    return feats.get("Person", "3"), feats.get("Number", "Sing"), feats.get("Gender", "")


def _form(cell: Cell, role: int, lang: str) -> str:
    person = cell[0] if cell[0] in ("1", "2") else "3"
    number, gender = "Sing" if cell[1] == "Sing" else "Plur", "Fem" if cell[2] == "Fem" else "Masc"
    row = _rows(lang)[min(role, len(_rows(lang)) - 1)]
    form = row[_CELLS.index((person, number, gender if person == "3" else ""))]
    gendered = facts_of(lang).gendered_pronouns
    variants = (name for name, own in gendered.items() if own == (person, number, gender))
    return next(variants) if form in gendered else form


def _fill_in(node: Node, lang: str) -> None:
    cell = _cell_named(_name(node, lang), lang) or ()
    node.update(**{name: value for name, value in zip(_NAMES, cell) if name not in node.feats})


def _is_reflexive(node: Node, lang: str) -> bool:
    return node.upos == "PRON" and "Reflex" in node.feats and node.name in _rows(lang)[_REFLEXIVE]


def _role(sentence: Sentence, node: Node, lang: str) -> int:
    """The one that the word's old form shows, or else that of its place."""
    if "Reflex" in node.feats or node.rel == "expl":
        return _SUBJECT if node.deprel == "expl:subj" else _REFLEXIVE
    first = node.head if node.rel == "conj" and node.head else node
    role = _STRESSED if sentence.child(first, "case") else _ROLES.get(first.rel, _STRESSED)
    if sentence.conjuncts(first) and (role != _SUBJECT or lang == "fr"):
        return _STRESSED  # `toi et moi`, but `tú y yo`
    if role == _OBJECT and node.feats.get("Case") == "Dat":
        return _INDIRECT
    old = node.origin.text.lower() if node.origin else ""
    shown = [i for i, row in enumerate(_rows(lang)) if old in row]
    return shown[0] if shown and role not in shown else role


def _rename(sentence: Sentence, node: Node, cell: Cell, lang: str) -> None:
    if node.deprel == "expl:subj":  # a parser's guess: an `il` that is edited stands for someone
        node.deprel = "nsubj"
    if cell[2] != "Neut" or cell[1] != "Sing":
        node.lemma = _form(cell, _role(sentence, node, lang), lang)
    keeps_gender = cell[0] != "3" and node.rel == "nsubj"  # for `je suis contente`
    gender = cell[2] or (node.feats.get("Gender") if keeps_gender else None)
    node.update(Person=cell[0], Number=cell[1], Gender=gender)
    node.given = node.given.union(_NAMES)


def _doer(sentence: Sentence, clitic: Node) -> Cell | None:
    """Person and number of the nearest finite verb above a clitic."""
    for head in clitic.ancestors():
        for verb in (*sentence.children(head, "aux", "cop"), head):
            if verb.upos in ("VERB", "AUX") and "Person" in verb.feats:
                return _cell_of(verb)
    return None
