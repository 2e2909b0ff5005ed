"""Cut a Doc into stretches of words with one tree each.

`doc.sents` will not do: it is unreliable in scrambled trees, and runs across paragraph breaks.
"""

import re
from collections.abc import Iterator

from spacy.tokens import Doc

from ..tree import NO_HEAD, Word

_PARAGRAPH_BREAK = re.compile(r"\n\s*\n|[\f\u2029]")


def segment(
    doc: Doc, heads: list[int], skipped: list[int]
) -> Iterator[tuple[list[int], list[int]]]:
    """Cut the words where no arc crosses, and at paragraph breaks whatever the parser made of them.

    Yields the indices of tokens that are not `skipped`, and their heads as positions among them.
    """
    breaks = set()
    if any(skipped):
        breaks = {i for i, s in enumerate(skipped) if s and _PARAGRAPH_BREAK.search(doc[i].text)}
        heads = [i if s else _word_head(i, heads, skipped) for i, s in enumerate(skipped)]
    reaches = heads.copy()
    for i, head in enumerate(heads):
        if reaches[head] < i:
            reaches[head] = i
    indices: list[int] = []
    reach = 0
    for i, skip in enumerate(skipped):
        if not skip:
            indices.append(i)
            if reaches[i] > reach:
                reach = reaches[i]
        if indices and (reach <= i or i in breaks):
            position = {token: p for p, token in enumerate(indices)}
            yield (
                indices,
                [NO_HEAD if heads[t] == t else position.get(heads[t], NO_HEAD) for t in indices],
            )
            indices = []


def _word_head(i: int, heads: list[int], skipped: list[int]) -> int:
    """Find the nearest ancestor that is not skipped. A word without one is a root."""
    head, seen = heads[i], set()
    while skipped[head]:
        if head in seen:
            return i
        seen.add(head)
        head = heads[head]
    return head


def single_root(words: list[Word], heads: list[int]) -> None:
    """Join the fragments that a cut has left under the one with most dependents."""
    roots = [i for i, head in enumerate(heads) if head == NO_HEAD]
    if len(roots) == 1 and words[roots[0]].deprel == "root":
        return
    roots.sort(key=lambda i: (words[i].deprel != "root", -heads.count(i), words[i]))
    for i in roots:
        if i == roots[0]:
            words[i] = words[i]._replace(deprel="root")
        else:
            heads[i] = roots[0]
            if words[i].deprel == "root":
                words[i] = words[i]._replace(deprel="dep")
