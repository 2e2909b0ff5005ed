"""One user's work in one language. The page is drawn from this after every click."""

from collections.abc import Callable
from typing import Any, TypeVar

from ..editing.graph.sentence import Node
from ..errors import InputError
from . import offers
from .edits import Edit, Outcome, replay
from .languages import Loaded
from .offers import Menu
from .program import program
from .reading import Excerpt, Paragraph, SentenceKey, read
from .regenerating import Regenerated, regenerate_sentence

T = TypeVar("T")


class Workbench:
    """An edit belongs to a sentence. It waits while the text lacks that sentence."""

    def __init__(self, language: Loaded) -> None:
        self.language = language
        self.text = ""
        self.fault: str | None = None  # why the text cannot be read
        self.refusal: str | None = None  # why the last edit was not made
        self.sentences: dict[SentenceKey, Excerpt] = {}
        self.history: list[Edit] = []
        self._sentence: SentenceKey | None = None
        self._offsets: dict[SentenceKey, int] = {}  # of each sentence's chosen word
        self._cache: dict[object, tuple[object, Any]] = {}

    def enter(self, text: str) -> None:
        if text == self.text:
            return
        sentences, fault = [], None
        try:
            sentences = read(self.language, text) if text.strip() else []
        except InputError as error:
            fault = str(error)
        self.text, self.fault, self.refusal, self._cache = text, fault, None, {}
        self.sentences = {sentence.key: sentence for sentence in sentences}

    @property
    def sentence(self) -> Excerpt:
        key = self._sentence if self._sentence in self.sentences else next(iter(self.sentences))
        assert key is not None
        return self.sentences[key]

    @property
    def words(self) -> dict[int, Node]:
        """Those of the chosen sentence, by token. There are none if an edit has removed it."""
        return offers.words_of(self.outcome(self.sentence.paragraph).draft, self.sentence)

    @property
    def token(self) -> int | None:
        """The chosen word. At first that is the subject."""
        words, sentence = self.words, self.sentence
        if (token := sentence.start + self._offsets.get(sentence.key, -1)) in words:
            return token
        source = offers.words_of(sentence.paragraph.draft, sentence)
        subjects = (i for i in words if i in source and source[i].rel == "nsubj")
        return next(subjects, next(iter(words), None))

    def choose_sentence(self, key: SentenceKey) -> None:
        self._sentence, self.refusal = key, None

    def choose_word(self, token: int) -> None:
        self._offsets[self.sentence.key], self.refusal = token - self.sentence.start, None

    @property
    def edits(self) -> list[Edit]:
        """Those of the history that are for this text."""
        return [edit for edit in self.history if edit.sentence in self.sentences]

    def make(self, edit: Edit) -> None:
        paragraph = self.sentences[edit.sentence].paragraph
        before = self.outcome(paragraph)
        self.history.append(edit)
        after = self.outcome(paragraph)
        self.refusal = after.refusals[-1]
        if not self.refusal and after.text == before.text:
            self.refusal = "That changes nothing in the text."
        if self.refusal:
            self.history.pop()

    def undo(self) -> None:
        places = [i for i, edit in enumerate(self.history) if edit.sentence in self.sentences]
        if places:
            del self.history[places[-1]]
        self.refusal = None

    def reset(self) -> None:
        self.history, self.refusal = [], None

    def outcome(self, paragraph: Paragraph) -> Outcome:
        edits = [e for e in self.edits if self.sentences[e.sentence].paragraph is paragraph]
        return self._cached(paragraph, edits, lambda: replay(paragraph, edits))

    def outcomes(self) -> list[Outcome]:
        """Of the chosen sentence's paragraph and of all edited ones, in the text's order."""
        keys = {self.sentence.key, *(edit.sentence for edit in self.edits)}
        paragraphs = (sentence.paragraph for key, sentence in self.sentences.items() if key in keys)
        return list(map(self.outcome, dict.fromkeys(paragraphs)))

    def listed(self) -> list[tuple[Edit, str | None]]:
        """Each edit and, if the sentence is now parsed so that it cannot be made, the reason."""
        refusals = {outcome.paragraph: iter(outcome.refusals) for outcome in self.outcomes()}
        return [(e, next(refusals[self.sentences[e.sentence].paragraph])) for e in self.edits]

    def menus(self) -> list[Menu]:
        sentence, token = self.sentence, self.token
        if token is None:
            return []
        draft = self.outcome(sentence.paragraph).draft
        return self._cached(
            "word", (draft, token), lambda: offers.word_menus(draft, sentence, token)
        ) + self._cached("all", (draft, sentence), lambda: offers.paragraph_menus(draft, sentence))

    def program(self) -> str:
        outcomes = self.outcomes()
        drafts = [outcome.draft for outcome in outcomes]
        return self._cached("program", drafts, lambda: program(self.language, outcomes))

    def regenerated(self) -> list[Regenerated]:
        sentence = self.sentence
        return self._cached("regenerated", sentence, lambda: regenerate_sentence(sentence))

    def _cached(self, name: object, inputs: object, compute: Callable[[], T]) -> T:
        """The last value of that name stands while its inputs do."""
        if name not in self._cache or self._cache[name][0] != inputs:
            self._cache[name] = inputs, compute()
        return self._cache[name][1]
