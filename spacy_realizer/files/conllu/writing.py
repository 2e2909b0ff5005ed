"""Write realized sentences and shared-task input."""

import random
import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import lru_cache
from math import exp

from conllu.models import Metadata, Token, TokenList

from ...realization import Realization
from ...tree import Tree, Word, invert, split_feats

_SPACES = re.compile(r"\s{2,}")
_NO_WORD = Word("", "", "", "", "")


class OutputFormat(str, Enum):
    text = "text"
    tokens = "tokens"
    conllu = "conllu"
    sr = "sr"


def format_sentence(item: Realization, sent_id: str, output_format: OutputFormat) -> str:
    if output_format is OutputFormat.tokens:
        held, forms = item.held_parts(), zip(item.order or (), item.ordered_forms())
        return " ".join(form for node, form in forms if node not in held) + "\n"
    if output_format is OutputFormat.text:
        return item.text() + "\n"
    if output_format is OutputFormat.sr:
        return f"# sent_id = {sent_id}\n# text = {item.text()}\n\n"
    return _conllu(list(_rows(item)), sent_id, item.text())


def format_ranking(
    ranking: Sequence[tuple[Realization, float, float]], sent_id: str, output_format: OutputFormat
) -> str:
    """A tree's sentences, each with its log-probability and its score. None for a skipped tree."""
    is_table = output_format in (OutputFormat.text, OutputFormat.tokens)
    sent_id = _unspaced(sent_id)
    if not ranking:
        return f"{sent_id}\t\t\t\t" * is_table + format_skipped(sent_id, output_format)
    parts = []
    for rank, (item, log_prob, score) in enumerate(ranking, 1):
        figures = {"rank": str(rank), "score": f"{score:.3f}", "confidence": f"{exp(log_prob):.4g}"}
        if is_table:
            parts += ["\t".join([sent_id, *figures.values(), ""])]
        else:
            parts += [f"# {name} = {value}\n" for name, value in figures.items()]
        parts.append(format_sentence(item, f"{sent_id}-{rank}", output_format))
    return "".join(parts)


def format_skipped(sent_id: str, output_format: OutputFormat) -> str:
    """What stands for a malformed tree, so that output and input stay aligned."""
    if output_format is OutputFormat.sr:
        return f"# sent_id = {sent_id}\n# text =\n\n"
    if output_format is OutputFormat.conllu:  # which has no empty sentences
        word = _NO_WORD._replace(upos="X")
        return _conllu([_row(1, "_", None, word, 0, "Skipped=Yes")], sent_id, "_")
    return "\n"


def _conllu(rows: list[Token], sent_id: str, text: str) -> str:
    metadata = Metadata(sent_id=_unspaced(sent_id), text=_SPACES.sub(" ", text))
    return unicodedata.normalize("NFC", TokenList(rows, metadata).serialize())


def _rows(item: Realization) -> Iterator[Token]:
    words = [item.tree.words[node] for node in item.order or ()]
    forms, heads = item.ordered_forms(), item.ordered_heads()
    for start, end, text, space_after in item.multiword_tokens():
        misc = None if space_after or end == len(words) else "SpaceAfter=No"
        if end - start > 1:
            yield _row((start + 1, "-", end), text, None, _NO_WORD, None, misc)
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
    """Input is taken more loosely than the specification allows, and is put right here."""
    deprel = word.deprel
    if head is not None:
        deprel = "root" if head == 0 else "dep" if deprel in ("", "root") else deprel
    return Token(
        id=id_,
        form=_SPACES.sub(" ", second),
        lemma=third and _SPACES.sub(" ", third),
        upos=_unspaced(word.upos) or None,
        xpos=_unspaced(word.xpos) or None,
        feats=_sorted_feats(word.feats) or None,
        head=head,
        deprel=_unspaced(deprel) or None,
        deps=None,
        misc=misc,
    )


def _unspaced(text: str) -> str:
    return "_".join(text.split())


@lru_cache(maxsize=2**12)
def _sorted_feats(feats: str) -> str:
    """Each name once, and names and values in alphabetical order whatever their case."""
    values: dict[str, set[str]] = {}
    for feature in split_feats("".join(feats.split())):
        name, _, value = feature.partition("=")
        values.setdefault(name, set()).update(value.split(","))
    pairs = (f"{name}={','.join(sorted(sorted(v), key=str.lower))}" for name, v in values.items())
    return "|".join(sorted(pairs, key=str.lower))
