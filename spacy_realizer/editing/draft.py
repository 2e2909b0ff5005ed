"""The public interface of editing."""

import copy
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc, Span, Token
from spacy.util import minibatch
from spacy.vocab import Vocab

from ..errors import EditError
from ..pipeline.extensions import register_extensions
from ..pipeline.loading import Components, find_components
from .grammar import pronouns
from .grammar.english import polarity, questions, replacing, tenses, voice
from .grammar.english import words as english
from .grammar.english.clause import Clause
from .grammar.english.locating import clause_at, main_clause
from .grammar.english.repair import mend
from .grammar.english.tags import echo
from .grammar.features import check_upos, checked_features
from .graph.reading import Source
from .graph.removal import remove_phrase
from .graph.schemes import find_scheme
from .graph.sentence import Node, Sentence
from .graph.writing import DocBuilder
from .realizing import realize_sentences
from .surface.order import insert_provisionally

_POSSESSIVE_MARKS = ("'s", "’s", "'", "’")
_DRAFTS_PER_BATCH = 512

register_extensions()


@dataclass(frozen=True)
class AddedWord:
    """What `Draft.add` returns. It names the word in that draft, and in later copies of it."""

    lemma: str
    key: int = field(repr=False)


class Skipped(NamedTuple):
    """A sentence that a clause change left as it was."""

    sentence: Span
    reason: str


WordRef = Token | Span | AddedWord


class Draft:
    """Edits to a parsed Doc or sentence, which itself stays unchanged.

    Given a Vocab, the draft starts empty. Every edit but `add` returns the draft. One that cannot
    apply raises EditError and leaves the draft as it was.
    """

    def __init__(self, source: Doc | Span | Vocab) -> None:
        if not isinstance(source, Doc | Span | Vocab):
            raise EditError(
                "A Draft starts from a parsed Doc, a Span or a Vocab, "
                f"not {type(source).__name__}. For a text, use Draft(nlp(text))."
            )
        self._source = Source(Doc(source) if isinstance(source, Vocab) else source)
        self._is_english = self._source.lang == "en"
        self._sentences = list(self._source.sentences)
        self._aliases: dict[int, int | None] = {}  # by token of a replaced Span: what stands for it
        self.skipped: list[Skipped] = []  # of the last clause change
        for sentence in self._sentences if self._is_english else ():
            mend(sentence)

    def copy(self) -> "Draft":
        """A draft with the same edits, which goes its own way from here."""
        draft = copy.copy(self)
        draft._sentences, draft._aliases = list(self._sentences), dict(self._aliases)
        draft.skipped = list(self.skipped)
        return draft

    def set(self, word: WordRef, **features: str | int | None) -> "Draft":
        """Give a word UD features, such as `Number="Plur"`. None removes one."""
        with self._editing(word) as (sentence, node):
            checked = self._checked(features, sentence)
            node.given = node.given.union(checked)
            if self._is_english:
                english.set_features(sentence, node, checked)
            else:
                pronouns.set_features(sentence, node, checked, self._source.lang)
        return self

    def replace(self, word: WordRef, new: str) -> "Draft":
        """Give a word another lemma, or put literal text in place of a Span."""
        new = _checked_text(new, "The replacement")
        aliases: dict[int, int | None] = {}
        is_span = isinstance(word, Span)
        with self._editing(word) as (sentence, node):
            if isinstance(word, Span):
                aliases = self._merge(sentence, node, word, new)
            if self._is_english:
                replacing.replace(sentence, node, new, literal=is_span)
            else:
                pronouns.replace(sentence, node, new, self._source.lang, literal=is_span)
        self._aliases.update(aliases)
        return self

    def add(
        self,
        lemma: str,
        pos: str,
        dep: str | None = None,
        head: WordRef | None = None,
        **features: str | int | None,
    ) -> AddedWord:
        """Add a word, which the model places. Without a head it is the root of an empty draft."""
        lemma = _checked_text(lemma, "The lemma")
        check_upos(pos)
        node = Node(lemma, pos, "root", placed=False, open=True)
        if head is None:
            if self._sentences or (dep or "root").lower() != "root":
                raise EditError(
                    f"'{lemma}' needs a head. Only the first word of an empty draft, "
                    "which is its root, has none."
                )
            sentence = Sentence([], self._source.scheme).copy()
            self._add(sentence, node, features)
            self._sentences.append(sentence)
        elif not isinstance(dep, str) or dep.strip().lower() in ("", "root"):
            raise EditError(f"'{lemma}' has a head, so it needs a relation, such as dep='amod'.")
        else:
            with self._editing(head) as (sentence, node.head):
                node.deprel = dep
                self._add(sentence, node, features)
        return AddedWord(lemma, node.key)

    def remove(self, word: WordRef) -> "Draft":
        """Remove a word or a Span, with its subtree and the punctuation that belonged to it."""
        index, node = self._find(word)
        if node.head is None:
            if len(self._sentences) == 1:
                raise EditError(f"'{node.text}' is the root: removing it would leave no words.")
            del self._sentences[index]
            return self
        with self._editing(word) as (sentence, node):
            others = self._nodes_of(word, sentence) if isinstance(word, Span) else []
            for target in (node, *others):
                if target in sentence.nodes:
                    (english.remove if self._is_english else remove_phrase)(sentence, target)
        return self

    def tense(
        self, tense: Literal["past", "present", "future"], *, at: WordRef | None = None
    ) -> "Draft":
        """Change the tense, also of the coordinated and adverbial clauses that shared it."""
        if tense not in tenses.TENSES:
            raise EditError(f"{tense!r} is no tense. Use 'past', 'present' or 'future'.")
        return self._change_clauses(partial(tenses.change_tense, tense=tense), at)

    def negate(self, *, at: WordRef | None = None) -> "Draft":
        return self._change_clauses(polarity.negate, at)

    def affirm(self, *, at: WordRef | None = None) -> "Draft":
        return self._change_clauses(polarity.affirm, at)

    def question(self, *, at: WordRef | None = None) -> "Draft":
        """Make a yes-no question."""
        return self._change_clauses(questions.question, at)

    def statement(self, *, at: WordRef | None = None) -> "Draft":
        return self._change_clauses(questions.statement, at)

    def passive(self, *, at: WordRef | None = None) -> "Draft":
        return self._change_clauses(voice.passive, at)

    def active(self, *, at: WordRef | None = None) -> "Draft":
        return self._change_clauses(voice.active, at)

    def realize(self, nlp: Language, *, reorder: bool = False) -> Doc:
        """Return a new Doc with its tree. With `reorder`, the model orders all words anew."""
        return realize_drafts(nlp, [self], reorder=reorder)[0]

    def _checked(self, features: dict, sentence: Sentence) -> dict[str, str | None]:
        return checked_features(features, self._source.lang, (n.feats for n in sentence.nodes))

    def _add(self, sentence: Sentence, node: Node, features: dict) -> None:
        node.update(**self._checked(features, sentence))
        node.given = frozenset(node.feats)
        insert_provisionally(sentence, node)
        sentence.scheme = find_scheme([node.deprel], sentence.scheme)
        if self._is_english:
            english.add(sentence, node)
        else:
            pronouns.add(node, self._source.lang)

    @contextmanager
    def _editing(self, word: WordRef) -> Iterator[tuple[Sentence, Node]]:
        """Yield a copy of the word's sentence, which takes its place if nothing is raised."""
        index, node = self._find(word)
        old = self._sentences[index]
        new = old.copy()
        yield new, new.nodes[old.index(node)]
        if self._is_english:
            english.settle(new, old)
        self._sentences[index] = new

    def _change_clauses(self, change: Callable[[Clause], None], at: WordRef | None) -> "Draft":
        if not self._is_english:
            raise EditError(
                f"Clause changes are for English, and the Doc's language is "
                f"'{self._source.lang}'. Use set, replace, add and remove."
            )
        if at is not None:
            index, node = self._find(at)
            sentence = self._sentences[index].copy()
            change(clause_at(sentence, sentence.nodes[self._sentences[index].index(node)]))
            echo(sentence, self._sentences[index])
            self._sentences[index], self.skipped = sentence, []
            return self
        sentences, skipped = [], []
        for old in self._sentences:
            new = old.copy()
            try:
                change(main_clause(new))
                echo(new, old)
            except EditError as error:
                start, end = old.start + self._source.offset, old.end + self._source.offset
                skipped.append(Skipped(self._source.doc[start:end], str(error)))
                new = old
            sentences.append(new)
        if len(skipped) == len(sentences):
            raise EditError(_nowhere(skipped))
        self._sentences, self.skipped = sentences, skipped
        return self

    def _find(self, word: WordRef) -> tuple[int, Node]:
        """The word's node, and the index of its sentence. A Span stands for its highest word."""
        keys = self._keys(word)
        found = [
            (index, node)
            for index, sentence in enumerate(self._sentences)
            if keys[0] < 0 or (sentence.start <= keys[-1] and keys[0] < sentence.end)
            for node in sentence.nodes
            if node.key in keys
        ]
        name = word.lemma if isinstance(word, AddedWord) else word.text
        if not found:
            if isinstance(word, AddedWord):
                raise EditError(f"'{name}' was removed, or was added to another draft.")
            if name.isspace():
                raise EditError("This token is whitespace, and no word. Name a word.")
            raise EditError(f"'{name}' is no longer in the draft: an earlier edit removed it.")
        if found[0][0] != found[-1][0]:
            raise EditError(f"'{name}' runs across sentences. Name a Span within one.")
        return min(found, key=lambda pair: (len(list(pair[1].ancestors())), pair[1].rel == "punct"))

    def _keys(self, word: WordRef) -> range:
        if isinstance(word, AddedWord):
            return range(word.key, word.key + 1)
        if not isinstance(word, Token | Span):
            raise EditError(
                f"{word!r} is no word. Give a Token or a Span of the Doc, or what `add` returned."
            )
        if word.doc is not self._source.doc:
            raise EditError(f"'{word.text}' is from another Doc. Name a word of the draft's own.")
        start, end = (word.i, word.i + 1) if isinstance(word, Token) else (word.start, word.end)
        keys = range(start - self._source.offset, end - self._source.offset)
        if not keys:
            raise EditError("The Span is empty. Name one with at least one word.")
        if keys.start < 0 or keys.stop > len(self._source.texts):
            raise EditError(f"'{word.text}' is outside the Span that this draft was made from.")
        return keys

    def _nodes_of(self, span: Span, sentence: Sentence) -> list[Node]:
        keys = self._keys(span)
        return [node for node in sentence.nodes if node.key in keys]

    def _merge(
        self, sentence: Sentence, head: Node, span: Span, text: str
    ) -> dict[int, int | None]:
        """Leave only `head` of a Span. Returns what stands for each of its tokens from now on."""
        aliases: dict[int, int | None] = dict.fromkeys(self._keys(span), head.key)
        nodes = self._nodes_of(span, sentence)
        # Entities often take in a possessive ending, which is no part of the name.
        is_possessive = nodes[-1] is not head and nodes[-1].text in _POSSESSIVE_MARKS
        if is_possessive and nodes[-1].rel == "case" and not text.endswith(_POSSESSIVE_MARKS):
            aliases[nodes.pop().key] = None
        sentence.merge(head, nodes)
        return aliases


def realize_drafts(nlp: Language, drafts: Iterable[Draft], *, reorder: bool = False) -> list[Doc]:
    """Realize many drafts in batches. Only the realizer's components of `nlp` run."""
    return realize_with(find_components(nlp), nlp.make_doc, drafts, reorder=reorder)


def realize_with(
    components: Components,
    tokenize: Callable[[str], Doc],
    drafts: Iterable[Draft],
    *,
    reorder: bool = False,
) -> list[Doc]:
    docs, lang = [], components.inflector.vocab.lang
    for batch in minibatch(drafts, _DRAFTS_PER_BATCH):
        for draft in batch:
            if not isinstance(draft, Draft):
                raise EditError(f"realize_drafts takes Drafts, not {type(draft).__name__}.")
            if draft._source.lang not in ("", lang):
                raise EditError(
                    f"The draft's language is '{draft._source.lang}' and the pipeline's is "
                    f"'{lang}'. Realize it with a pipeline for its own language."
                )
        sentences = [sentence for draft in batch for sentence in draft._sentences]
        realized = iter(realize_sentences(sentences, components, lang, reorder))
        for draft in batch:
            own = [next(realized) for _ in draft._sentences]
            docs.append(DocBuilder(draft._source, tokenize).build(own, draft._aliases))
    return docs


def _checked_text(text: object, what: str) -> str:
    if not isinstance(text, str) or not text.strip():
        raise EditError(f"{what} is {text!r}. Give some text; `remove` takes a word out.")
    return unicodedata.normalize("NFC", text.strip())


def _nowhere(skipped: list[Skipped]) -> str:
    if not skipped:
        return "The draft has no words, so there is no clause to change."
    if len(skipped) == 1:
        return skipped[0].reason
    first = skipped[0].reason
    return f"The change applies to none of the {len(skipped)} sentences. The first: {first}"
