"""Finding the clauses of a sentence, and the one that a change is meant for."""

from collections.abc import Iterator

from ....errors import EditError
from ...graph.sentence import NOWHERE, Node, Sentence
from .clause import Clause
from .verbs import is_verb


def all_clauses(sentence: Sentence) -> Iterator[Clause]:
    heads = (n.head if n.rel in ("aux", "cop") else n for n in sentence.nodes if is_verb(n))
    doubles = {node.head for node in sentence.nodes if node.deprel.endswith(":outer")}
    for head in dict.fromkeys(heads):
        if head:
            yield Clause(sentence, head)
            if head in doubles:
                yield Clause(sentence, head, inner=True)


def clause_at(sentence: Sentence, node: Node) -> Clause:
    """The clause of a verb, an auxiliary or a predicate."""
    head = node.head if node.head and node.rel in ("aux", "cop", "acomp", "attr") else node
    outer = Clause(sentence, head)
    if not outer.verbs:
        raise EditError(f"'{node.text}' is no verb. With at=, name the verb of the clause.")
    return Clause(sentence, head, inner=outer.is_double and node not in outer.verbs)


def main_clause(sentence: Sentence) -> Clause:
    """The root's clause or, if that is quoted, the one that reports it."""
    root = sentence.root
    if quotation_of(root) == NOWHERE:
        return Clause(sentence, root)
    for node in sentence.children(root):
        if is_verb(node) and quotation_of(node) == NOWHERE and node.rel != "aux":
            return Clause(sentence, node)
    if any(quotation_of(node) == NOWHERE for node in Clause(sentence, root).verbs):
        return Clause(sentence, root)  # only the predicate is quoted, in UD: `it is "fine"`
    subject = Clause(sentence, root).subject
    if subject and quotation_of(subject) == NOWHERE:
        return Clause(sentence, root)
    raise EditError(
        f"'{root.text}' is inside a quotation, which is left alone. To change it, name it with at=."
    )


def quotation_of(node: Node) -> int:
    """The mark that opens the quotation around a word. An added word is where its head is."""
    return next((n.origin.quotation for n in (node, *node.ancestors()) if n.origin), NOWHERE)
