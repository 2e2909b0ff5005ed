"""The two annotation schemes: Universal Dependencies, and that of spaCy's English pipelines.

Rules read a relation by one common name, and write it through a Scheme.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple


class Scheme(NamedTuple):
    """A scheme's names for the relations that edits write."""

    function_words_head: bool  # whether a preposition or a copula heads its phrase
    obj: str
    iobj: str
    nsubj_pass: str
    aux_pass: str
    agent: str
    neg: str
    poss: str
    prt: str
    infinitive_marker: str


UD = Scheme(
    function_words_head=False,
    obj="obj",
    iobj="iobj",
    nsubj_pass="nsubj:pass",
    aux_pass="aux:pass",
    agent="obl:agent",
    neg="advmod",
    poss="nmod:poss",
    prt="compound:prt",
    infinitive_marker="mark",
)
SPACY = Scheme(
    function_words_head=True,
    obj="dobj",
    iobj="dative",
    nsubj_pass="nsubjpass",
    aux_pass="auxpass",
    agent="agent",
    neg="neg",
    poss="poss",
    prt="prt",
    infinitive_marker="aux",
)

_COMMON_NAMES = {
    "dobj": "obj",
    "dative": "iobj",
    "nsubjpass": "nsubj",
    "csubjpass": "csubj",
    "auxpass": "aux",
    "neg": "advmod",
    "intj": "discourse",
    "obl:agent": "agent",
    "nmod:poss": "poss",
    "acl:relcl": "relcl",
    "compound:prt": "prt",
    "det:predet": "predet",
    "cc:preconj": "preconj",
}
_ONLY_UD = frozenset({"obj", "iobj", "obl", "cop", "flat", "fixed", "discourse"})
_ONLY_SPACY = frozenset(
    {"dobj", "pobj", "prep", "attr", "acomp", "nsubjpass", "auxpass", "neg", "poss", "relcl"}
    | {"dative", "agent", "npadvmod", "prt", "oprd", "pcomp", "intj"}
)


@cache
def common_name(deprel: str) -> str:
    return _COMMON_NAMES.get(deprel) or deprel.partition(":")[0].lower()


def find_scheme(deprels: Iterable[str], default: Scheme) -> Scheme:
    found = set(deprels)
    if not _ONLY_SPACY.isdisjoint(found):
        return SPACY
    is_ud = any(deprel in _ONLY_UD or ":" in deprel for deprel in found)
    return UD if is_ud else default
