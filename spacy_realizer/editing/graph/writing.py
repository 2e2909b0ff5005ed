"""Build the Doc that a draft gives: its tokens, tree, entities and span groups."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from spacy.parts_of_speech import IDS as UPOS_IDS
from spacy.tokens import Doc, Span, SpanGroup
from spacy.util import filter_spans

from ...doc.building import set_tree
from ...pipeline.extensions import SOURCE_INDEX
from ...realization import GLUE, SPACE, surface_tokens
from .punctuation import is_mark
from .reading import Labelled, Source
from .sentence import Node, Sentence


class Realized(NamedTuple):
    """A sentence whose nodes are in order and have their forms. Without gaps it is untouched."""

    sentence: Sentence
    gaps: Sequence[str] | None


class _Row(NamedTuple):
    annotation: Sequence[int]  # lemma, UPOS, XPOS, features and relation
    head: int | None  # the head's key
    offset: int = 0  # where that is None, the distance to the head


class DocBuilder:
    def __init__(self, source: Source, tokenize: Callable[[str], Doc]) -> None:
        self.source, self.tokenize = source, tokenize
        self.texts: list[str] = []
        self.spaces: list[bool] = []
        self.rows: list[_Row] = []
        self.source_tokens: list[int | None] = []
        self.heads: dict[int, int] = {}  # by key: the token that stands for the word in the tree
        self.extents: dict[int, range] = {}  # by key: all the tokens that spell the word

    def build(self, sentences: Sequence[Realized], aliases: Mapping[int, int | None]) -> Doc:
        """`aliases` say which word stands for a token in spans, after a Span was replaced."""
        source = self.source
        starts = [sentence.start for sentence in source.sentences] + [len(source.texts)]
        self._copy(range(starts[0]))
        following = dict(zip(starts, starts[1:]))
        for sentence, gaps in sentences:
            if gaps is None:
                self._copy(range(sentence.start, sentence.end))
            else:
                self._write(sentence, gaps)
            self._copy(range(sentence.end, following.get(sentence.start, 0)))
        if self.texts and source.texts and not source.is_space[-1]:
            self.spaces[-1] = source.spaces[-1]
        doc = Doc(source.vocab, words=self.texts, spaces=self.spaces)
        set_tree(doc, [(*row.annotation, self._offset(i, row)) for i, row in enumerate(self.rows)])
        offset = 0
        for text, space, token in zip(self.texts, self.spaces, self.source_tokens):
            if token is not None:
                doc.user_data["._.", SOURCE_INDEX, offset, None] = token + source.offset  # type: ignore[index]
            offset += len(text) + space
        if source.has_entities:
            doc.set_ents(filter_spans(self._spans(doc, source.entities, aliases)))
        for name, (attrs, spans) in source.groups.items():
            survivors = self._spans(doc, spans, aliases)
            doc.spans[name] = SpanGroup(doc, name=name, attrs=attrs, spans=survivors)
        return doc

    def _offset(self, i: int, row: _Row) -> int:
        if row.head is None:
            return row.offset
        # Only whitespace and the tails of emoji can lose their head.
        return self.heads[row.head] - i if row.head in self.heads else -min(i, 1)

    def _append(self, text: str, space: bool, row: _Row, token: int | None) -> None:
        self.texts.append(text)
        self.spaces.append(space)
        self.rows.append(row)
        self.source_tokens.append(token)

    def _copy(self, tokens: Iterable[int], *, lean_left: bool = False) -> None:
        source = self.source
        for i in tokens:
            self.heads[i] = position = len(self.texts)
            self.extents[i] = range(position, position + 1)
            row = (
                _Row(source.rows[i], None, -1)
                if lean_left
                else _Row(source.rows[i], source.heads[i])
            )
            self._append(source.texts[i], source.spaces[i], row, i)

    def _write(self, sentence: Sentence, gaps: Sequence[str]) -> None:
        nodes, source = sentence.nodes, self.source
        forms = [node.form or node.lemma for node in nodes]
        last_gap = SPACE if sentence.end and source.spaces[sentence.end - 1] else GLUE
        for start, end, text, space in surface_tokens(forms, [*gaps, last_gap]):
            covered, first = nodes[start:end], len(self.texts)
            # Fused words make one token, with the annotation of the one highest in the tree.
            node = covered[0] if end == start + 1 else min(covered, key=_depth)
            token = next((n.key for n in covered if n.origin), None)
            if node.literal or (" " in text and not node.is_unchanged):
                head = self._write_phrase(node, text, space, token)
            else:
                head = first
                self._append(text, space, self._row(node), token)
            for n in covered:
                self.heads[n.key], self.extents[n.key] = head, range(first, len(self.texts))
            if node.is_unchanged and (length := source.tails.get(node.key)):
                self.spaces[-1] = False
                self._copy(range(node.key + 1, node.key + 1 + length), lean_left=True)
                self.spaces[-1] = space
            if end < len(nodes):
                self._write_whitespace(nodes[end - 1], nodes[end], space, sentence)

    def _write_whitespace(self, left: Node, right: Node, space: bool, sentence: Sentence) -> None:
        """Line breaks and extra spaces stay after their word or, if that is gone, before theirs."""
        source, tokens = self.source, range(0)
        if left.origin:
            tokens = self._whitespace_before(left.origin.next_token)
        if not tokens and right.origin:
            tokens = self._whitespace_before(right.origin.first_token)
            if tokens and sentence.find(tokens.start - 1):
                return
        if space and tokens and sentence.start < tokens.start and tokens.start not in self.heads:
            self.spaces[-1] = source.spaces[tokens.start - 1]
            self._copy(tokens, lean_left=True)

    def _whitespace_before(self, token: int) -> range:
        start = token
        while start and self.source.is_space[start - 1]:
            start -= 1
        return range(start, token)

    def _write_phrase(self, node: Node, text: str, space: bool, token: int | None) -> int:
        """Tokenize the caller's text. Returns the position of its head."""
        parts, first = self.tokenize(text), len(self.texts)
        words = [part.i for part in parts if not (part.is_punct or part.is_space)] or [0]
        is_flat = not self.source.scheme.function_words_head and node.upos == "PROPN"
        head = words[0] if is_flat else words[-1]
        for part in parts:
            piece = Node(part.text, node.upos, "flat" if is_flat else "compound", node.head)
            if part.i == head:
                piece.deprel, piece.feats, piece.xpos = node.deprel, node.feats, node.xpos
                if not node.literal and node.lemma.count(" ") == len(parts) - 1:
                    piece.lemma = node.lemma.split(" ")[head]
                row = self._row(piece)
            else:
                if part.is_space or is_mark(piece):
                    piece.upos, piece.deprel = (
                        ("SPACE", "dep") if part.is_space else ("PUNCT", "punct")
                    )
                elif node.upos == "PROPN":
                    piece.feats, piece.xpos = node.feats, node.xpos
                row = _Row(self._row(piece).annotation, None, head - part.i)
            self._append(part.text, bool(part.whitespace_), row, token if part.i == head else None)
        self.spaces[-1] = space
        return first + head

    def _row(self, node: Node) -> _Row:
        source, vocab = self.source, self.source.vocab
        deprel = vocab.strings.add(source.root_label if node.deprel == "root" else node.deprel)
        head = node.head.key if node.head else None
        if node.is_unchanged:
            return _Row((*source.rows[node.key][:4], deprel), head)
        lemma, upos, xpos, feats, _ = node.word
        tag = vocab.strings.add(xpos if source.has_tags else "")
        upos_id = UPOS_IDS.get(upos, UPOS_IDS["X"])
        return _Row(
            (vocab.strings.add(lemma), upos_id, tag, vocab.morphology.add(feats), deprel), head
        )

    def _spans(
        self, doc: Doc, labelled: Iterable[Labelled], aliases: Mapping[int, int | None]
    ) -> list[Span]:
        """A span survives if some of its words do, with no other word of the source among them."""
        spans = []
        for tokens, label, kb_id, span_id in labelled:
            keys = {aliases.get(i, i) for i in tokens}
            extents = [self.extents[key] for key in keys if key is not None and key in self.extents]
            if extents:
                start, end = min(e.start for e in extents), max(e.stop for e in extents)
                inside = (i for i in self.source_tokens[start:end] if i is not None)
                if len(extents) == 1 or all(
                    i in tokens or i in keys or self.source.is_space[i] for i in inside
                ):
                    spans.append(Span(doc, start, end, label, kb_id=kb_id, span_id=span_id))
        return spans


def _depth(node: Node) -> int:
    return len(list(node.ancestors()))
