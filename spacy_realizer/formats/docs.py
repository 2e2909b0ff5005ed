"""Convert between Docs and trees."""

import re
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from weakref import WeakKeyDictionary

import numpy
from spacy.attrs import DEP, HEAD, IDX, IS_SPACE, LEMMA, MORPH, ORTH, POS, SPACY, TAG
from spacy.lang.lex_attrs import like_email, like_url
from spacy.parts_of_speech import IDS as UPOS_IDS
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..constraints import from_input_order
from ..english.lemmas import repair
from ..errors import InputError, TreeError
from ..realization import GLUE, SPACE, Gold, Realization
from ..tree import NO_HEAD, Tree, Word, make_word

_ATTRS = [LEMMA, POS, TAG, MORPH, DEP, ORTH, HEAD, IS_SPACE, SPACY, IDX]
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n|[\f\u2029]")
_CURLY_QUOTES = ("“", "”", "‘", "’")
_LONGEST_ACRONYM = 5
_CACHE_SIZE = 2**17


@dataclass(slots=True)
class DocSentence:
    """One tree of a Doc. Whitespace tokens are no part of it."""

    tree: Tree
    tokens: list[int]  # by node: the token's index
    pinned: dict[int, str]  # by node: the forms of merged phrases
    start: int
    end: int


@dataclass(slots=True)
class DocView:
    """The sentences of a Doc, and by token what the components need of its surface."""

    sentences: list[DocSentence]
    orths: list[int]
    offsets: list[int]
    is_space: list[int]
    space_after: list[int]

    def input_gaps(self, tokens: Sequence[int]) -> list[str]:
        """The gaps between these tokens: glue where they touch in the input."""
        return [
            GLUE if b == a + 1 and not self.space_after[a] else SPACE
            for a, b in zip(tokens, tokens[1:])
        ]


# All three components read each Doc. A view is reused for as long as the annotation is the same.
_views: "WeakKeyDictionary[Doc, tuple[bytes, DocView]]" = WeakKeyDictionary()
_words: dict[tuple, tuple[Word, str | None]] = {}


def read_doc(doc: Doc, keep_order: Collection[str] = ()) -> DocView:
    array = doc.to_array(_ATTRS)
    if keep_order:
        return _read(doc, array, keep_order, mend=True)
    annotation = array.tobytes()
    cached = _views.get(doc)
    if cached is None or cached[0] != annotation:
        cached = _views[doc] = annotation, _read(doc, array, (), mend=True)
    return cached[1]


def read_gold(doc: Doc, *, mend: bool) -> list[Gold]:
    """Take a Doc's own order, forms and spacing as the truth. `mend` repairs a parser's lemmas."""
    view = _read(doc, doc.to_array(_ATTRS), (), mend)
    strings = doc.vocab.strings
    golds = []
    for sentence in view.sentences:
        order = sorted(range(len(sentence.tree)), key=sentence.tokens.__getitem__)
        forms = [sys.intern(strings[view.orths[i]]) for i in sentence.tokens]
        gaps = view.input_gaps(sorted(sentence.tokens))
        golds.append(Gold.of(Realization(sentence.tree, order, forms, gaps)))
    return golds


def gold_doc(golds: Iterable[Gold], vocab: Vocab) -> Doc:
    """The inverse of `read_gold`. Fused words stand apart, with a space between them."""
    forms: list[str] = []
    spaces: list[bool] = []
    trees = []
    for gold in golds:
        answer = gold.given("order", "forms")
        forms += answer.ordered_forms()
        spaces += [gap != GLUE for gap in gold.gaps] + [True]
        trees.append(([gold.tree.words[node] for node in gold.order], answer.ordered_heads()))
    return _annotate(Doc(vocab, words=forms, spaces=spaces), trees)


def blind_doc(trees: Sequence[Tree], vocab: Vocab) -> Doc:
    """A Doc of lemmas in node order."""
    doc = Doc(vocab, words=[word.lemma for tree in trees for word in tree.words])
    return _annotate(doc, [(tree.words, tree.heads) for tree in trees])


def _annotate(doc: Doc, trees: Iterable[tuple[Sequence[Word], Sequence[int]]]) -> Doc:
    add, add_morph = doc.vocab.strings.add, cache(doc.vocab.morphology.add)
    rows = [
        (
            add(word.lemma),
            UPOS_IDS.get(word.upos, UPOS_IDS["X"]),
            add(word.xpos),
            add_morph(word.feats),
            add(word.deprel or "dep"),
            0 if head == NO_HEAD else (head - i) % 2**64,
        )
        for words, heads in trees
        for i, (word, head) in enumerate(zip(words, heads))
    ]
    return doc.from_array([LEMMA, POS, TAG, MORPH, DEP, HEAD], numpy.array(rows, numpy.uint64))


def _read(doc: Doc, array: numpy.ndarray, keep_order: Collection[str], mend: bool) -> DocView:
    columns = array.T.tolist()
    orths, _, is_space, space_after, offsets = columns[5:]
    heads = (array[:, 6].view(numpy.int64) + numpy.arange(len(doc))).tolist()
    # spaCy's parsers write ROOT. Trees from treebanks have `root`, and lemmas to be trusted.
    parsed = mend and doc.vocab.strings["ROOT"] in columns[4]
    setting = (doc.lang_ if mend else "", parsed)
    entries = [
        _words.get((setting, key)) or _read_word(doc, i, setting, key)
        for i, key in enumerate(zip(*columns[:6]))
    ]
    sentences = []
    for indices, local_heads in _segment(doc, heads, is_space):
        words = [entries[i][0] for i in indices]
        _single_root(words, local_heads)
        try:
            constraints = from_input_order(words, local_heads, keep_order)
            tree, source = Tree.build(words, local_heads, constraints)
        except TreeError as error:
            raise InputError(f"Token {indices[error.index]} of the Doc: {error}") from None
        tokens = [indices[i] for i in source]
        pinned = {node: form for node, i in enumerate(tokens) if (form := entries[i][1])}
        sentences.append(DocSentence(tree, tokens, pinned, indices[0], indices[-1] + 1))
    return DocView(sentences, orths, offsets, is_space, space_after)


def _read_word(doc: Doc, i: int, setting: tuple[str, bool], key: tuple) -> tuple[Word, str | None]:
    """Return a token's Word, and its form if that has to be pinned."""
    token = doc[i]
    text, lemma, upos = token.text, token.lemma_, token.pos_
    if not token.is_space:
        if not token.dep:
            raise InputError(
                f"The realizer needs a dependency parse, but token {i} ({text!r}) has no relation. "
                "Add a parser before it, as in spacy.load('en_core_web_sm'), "
                "or build the Doc with heads= and deps=."
            )
        if not lemma:
            raise InputError(
                f"The realizer needs lemmas, but token {i} ({text!r}) has none. "
                "Add a lemmatizer before it, or build the Doc with lemmas=."
            )
    lang, parsed = setting
    if parsed and text != lemma:
        lemma = _respell(lemma, text, upos)
    word = make_word(lemma, upos, token.tag_, str(token.morph), token.dep_)
    if len(_words) >= _CACHE_SIZE:
        _words.clear()
    entry = repair(word) if lang == "en" else word, _literal(lemma, text, upos)
    _words[setting, key] = entry
    return entry


def _respell(lemma: str, text: str, upos: str) -> str:
    """Give a lemma back the spelling that is the word's own: `CPU`, `iPhone`, a URL, a curl."""
    if upos == "PUNCT" and text in _CURLY_QUOTES and lemma in "\"'":
        return text
    if _is_address(text) and text.lower().startswith(lemma.lower()):
        return text
    stem = text[: len(lemma)]
    if stem.lower() != lemma or stem[1:] == lemma[1:]:
        return lemma
    shouted = text.isupper() and (upos != "NOUN" or len(text) > _LONGEST_ACRONYM or stem != text)
    return lemma if shouted else stem


def _is_address(text: str) -> bool:
    return "." in text and bool(like_url(text) or like_email(text))


def _literal(lemma: str, text: str, upos: str) -> str | None:
    """Return the form of a token that cannot be inflected from its lemma.

    A merged phrase has one set of features, which suits its last word at best. Names and phrases
    with an inflected word further in (`three years ago`) are therefore kept as they are.
    """
    if lemma == "_":
        return text
    if " " not in lemma:
        return None
    if upos == "PROPN" and lemma.lower() == text.lower():
        return lemma
    lemmas, forms = lemma.split(), text.split()
    pairs = [(a.lower(), b.lower()) for a, b in zip(lemmas, forms)]
    same_phrase = len(lemmas) == len(forms) and all(b.startswith(a[:-1]) for a, b in pairs)
    if same_phrase and (upos == "PROPN" or any(a != b for a, b in pairs[:-1])):
        return lemma[0] + text[1:]
    return None


def _segment(
    doc: Doc, heads: list[int], is_space: list[int]
) -> Iterator[tuple[list[int], list[int]]]:
    """Cut the words where no arc crosses, and at paragraph breaks whatever the parser made of them.

    Yields token indices, and their heads as positions among them.
    """
    breaks = set()
    if any(is_space):
        breaks = {i for i, s in enumerate(is_space) if s and _PARAGRAPH_BREAK.search(doc[i].text)}
        heads = [i if s else _word_head(i, heads, is_space) for i, s in enumerate(is_space)]
    reaches = heads.copy()
    for i, head in enumerate(heads):
        if reaches[head] < i:
            reaches[head] = i
    indices: list[int] = []
    reach = 0
    for i, space in enumerate(is_space):
        if not space:
            indices.append(i)
            reach = max(reach, reaches[i])
        if indices and (reach <= i or i in breaks):
            position = {token: p for p, token in enumerate(indices)}
            yield (
                indices,
                [NO_HEAD if heads[t] == t else position.get(heads[t], NO_HEAD) for t in indices],
            )
            indices, reach = [], 0


def _word_head(i: int, heads: list[int], is_space: list[int]) -> int:
    """Find the nearest ancestor that is no whitespace. A word without one is a root."""
    head, seen = heads[i], set()
    while is_space[head]:
        if head in seen:
            return i
        seen.add(head)
        head = heads[head]
    return head


def _single_root(words: list[Word], heads: list[int]) -> None:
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
