"""Read a Doc into sentences that can be edited, and keep what the result needs of it."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy
from spacy.attrs import DEP, ENT_IOB, HEAD, LEMMA, MORPH, POS, TAG
from spacy.parts_of_speech import IDS as UPOS_IDS
from spacy.tokens import Doc, Span

from ...doc.leaks import without_capital
from ...doc.reading import DocSentence, read_doc
from ...errors import EditError, InputError
from ...pipeline.extensions import SOURCE_INDEX
from ...tree import NO_HEAD, parse_feats
from .punctuation import find_pairs
from .schemes import SPACY, UD, find_scheme
from .sentence import NOWHERE, Node, Origin, Sentence

_ATTRS = [LEMMA, POS, TAG, MORPH, DEP, HEAD, ENT_IOB]
_PARTICLE = UPOS_IDS["PART"]


class Labelled(NamedTuple):
    """An entity, or a span of a group."""

    tokens: range
    label: int
    kb_id: int
    id: int


class Source:
    """A snapshot of a Doc or a Span. Its token indices start at 0."""

    def __init__(self, source: Doc | Span) -> None:
        is_span = isinstance(source, Span)
        self.doc = source.doc if isinstance(source, Span) else source
        self.offset = source.start if isinstance(source, Span) else 0
        self.vocab, self.lang = self.doc.vocab, self.doc.vocab.lang
        doc = source.as_doc() if isinstance(source, Span) else source
        try:
            view = read_doc(doc)
        except InputError as error:
            raise EditError(str(error)) from None
        array = doc.to_array(_ATTRS)
        self.rows: list[list[int]] = array[:, :5].tolist()
        self.heads: list[int] = (array[:, 5].view(numpy.int64) + numpy.arange(len(doc))).tolist()
        self.has_entities = bool(array[:, 6].any())
        self.has_tags = not len(doc) or bool(array[:, 2].any())
        self.texts = [self.vocab.strings[orth] for orth in view.orths]
        self.spaces = [bool(space) for space in view.space_after]
        if is_span and self.spaces:
            self.spaces[-1] = False  # as in the Span's text
        self.is_space, self.tails = view.is_space, view.tails
        self.entities = self._labelled(source.ents) if self.has_entities else []
        self.groups = {
            name: (dict(group.attrs), self._labelled(group))
            for name, group in self.doc.spans.items()
        }

        lower_root = any(row[4] == self.vocab.strings["root"] for row in self.rows)
        self.root_label = "root" if lower_root else "ROOT"
        self.is_parsed = bool(len(doc)) and not lower_root
        deprels = (word.deprel for sentence in view.sentences for word in sentence.tree.words)
        self.scheme = find_scheme(deprels, SPACY if self.is_parsed else UD)
        is_particle = [row[1] == _PARTICLE for row in self.rows]
        self._partners, self._quotations = find_pairs(self.texts, self.spaces, is_particle)
        self._entity_of = {
            i: (entity.tokens.start, self.vocab.strings[entity.label])
            for entity in self.entities
            for i in entity.tokens
        }
        self._supplied = _supplied_tokens(source) if self.doc.user_data else set()
        self.sentences = [self._read(sentence) for sentence in view.sentences]

    def _labelled(self, spans: Iterable[Span]) -> list[Labelled]:
        return [
            Labelled(range(s.start - self.offset, s.end - self.offset), s.label, s.kb_id, s.id)
            for s in spans
            if self.offset <= s.start and s.end <= self.offset + len(self.texts)
        ]

    def _read(self, sentence: DocSentence) -> Sentence:
        tree, tokens = sentence.tree, sentence.tokens
        order = sorted(range(len(tokens)), key=tokens.__getitem__)
        following = [*(tokens[n] for n in order[1:]), sentence.end]
        nodes: dict[int, Node] = {}
        at_start = self.is_parsed
        for n, next_token in zip(order, following):
            i, word = tokens[n], tree.words[n]
            if at_start and word.upos != "PUNCT":
                word, at_start = without_capital(word, self.lang), False
            last = i + self.tails.get(i, 0)
            origin = Origin(
                i,
                self.texts[i],
                word,
                next_token,
                not i or self.spaces[i - 1] or bool(self.is_space[i - 1]),
                self.spaces[last] or next_token > last + 1,
                self._partners[i],
                self._quotations[i],
                *self._entity_of.get(i, (NOWHERE, "")),
            )
            feats = parse_feats(word.feats)
            nodes[n] = Node(word.lemma, word.upos, word.deprel, None, feats, word.xpos, i, origin)
            if i in self._supplied:
                nodes[n].repeats = NOWHERE
        for n, head in enumerate(tree.heads):
            if head != NO_HEAD:
                nodes[n].head = nodes[head]
        return Sentence(list(nodes.values()), self.scheme, sentence.start, sentence.end)


def _supplied_tokens(source: Doc | Span) -> set[int]:
    """The words that an earlier draft added, if this Doc is its result."""
    data: dict = source.doc.user_data
    found = [("._.", SOURCE_INDEX, token.idx, None) in data for token in source]
    return {i for i, has_source in enumerate(found) if not has_source} if any(found) else set()
