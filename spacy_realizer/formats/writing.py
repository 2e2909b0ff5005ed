"""Write realized sentences and shared-task input."""

import random
from collections.abc import Iterator
from enum import Enum

from conllu.models import Metadata, Token, TokenList

from ..realization import Realization
from ..tree import Tree, Word, invert, split_feats


class OutputFormat(str, Enum):
    text = "text"
    tokens = "tokens"
    conllu = "conllu"
    sr = "sr"


def format_sentence(item: Realization, sent_id: str, output_format: OutputFormat) -> str:
    if output_format is OutputFormat.tokens:
        return " ".join(item.ordered_forms()) + "\n"
    if output_format is OutputFormat.text:
        return item.text() + "\n"
    if output_format is OutputFormat.sr:
        return f"# sent_id = {sent_id}\n# text = {item.text()}\n\n"
    return TokenList(list(_rows(item)), Metadata(sent_id=sent_id, text=item.text())).serialize()


def _rows(item: Realization) -> Iterator[Token]:
    words = [item.tree.words[node] for node in item.order or ()]
    forms, heads = item.ordered_forms(), item.ordered_heads()
    for start, end, text, space_after in item.multiword_tokens():
        misc = None if space_after or end == len(words) else "SpaceAfter=No"
        if end - start > 1:
            yield _row((start + 1, "-", end), text, None, Word("", "", "", "", ""), None, misc)
            misc = None
        for i in range(start, end):
            yield _row(i + 1, forms[i], words[i].lemma, words[i], heads[i] + 1, misc)


def scrambled(tree: Tree, rng: random.Random) -> str:
    """The tree in the shared tasks' layout, with its rows in random order."""
    nodes = rng.sample(range(len(tree)), len(tree))
    ids = [*(position + 1 for position in invert(nodes)), 0]
    words, heads = tree.words, tree.heads
    rows = [_row(ids[n], words[n].lemma, None, words[n], ids[heads[n]], None) for n in nodes]
    return TokenList(rows).serialize()


def _row(
    id_: object, second: str, third: str | None, word: Word, head: int | None, misc: str | None
) -> Token:
    return Token(
        id=id_,
        form=second,
        lemma=third,
        upos=word.upos or None,
        xpos=word.xpos or None,
        feats="|".join(sorted(split_feats(word.feats), key=str.lower)) or None,
        head=head,
        deprel=word.deprel or None,
        deps=None,
        misc=misc,
    )
