"""Give a parser the plain words of a text, and then give its Doc the text as it was typed."""

import re
from typing import NamedTuple

from spacy.parts_of_speech import IDS as UPOS_IDS
from spacy.tokens import Doc, Span

from ..lang.en.lemmas import straighten_apostrophes
from .building import set_tree
from .markup import INVISIBLE, LOOK_ALIKE_APOSTROPHE, find_markup, may_have_markup

# In `user_data`: the parser did not see how the text is typed, so that has not misled it.
PARSED_CLEAN = "realizer_parsed_clean"

_NAME = "Foo"  # stands for a piece of code, which is a name whatever it says
_CAPITALS = re.compile(r"[A-Z]'?[A-Z]")
_STRETCH = re.compile(r"[^.!?:;\"“”()]+")
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_LONGEST_ACRONYM = 4
_ODD_SPACE = re.compile(r"[^\S ]|  |^ ")
_FILLER = re.compile(r"(\s+|\S+)( ?)")
_MARK = ("PUNCT", "NFP", "punct")


class Cleaned(NamedTuple):
    """A text for the parser. Each of its characters stands for some of `typed`."""

    typed: str
    text: str
    starts: list[int] | range
    ends: list[int] | range


def clean(typed: str) -> Cleaned:
    """For English."""
    text, starts, ends = typed, range(len(typed)), range(1, len(typed) + 1)
    cleaned = Cleaned(typed, text, starts, ends)
    if may_have_markup(typed) or _ODD_SPACE.search(typed):
        cleaned = _without_markup(typed)
        if not cleaned.text.strip():
            return Cleaned(typed, text, starts, ends)
    text = straighten_apostrophes(LOOK_ALIKE_APOSTROPHE.sub("'", cleaned.text))
    if _CAPITALS.search(text):
        text = _STRETCH.sub(_without_shouting, text)
    return cleaned._replace(text=text)


def _without_markup(typed: str) -> Cleaned:
    markup, characters = find_markup(typed), list(typed)
    code_ends = {}
    hidden = [*markup.prefixes, *(range(*match.span()) for match in INVISIBLE.finditer(typed))]
    for opening, closing, is_code in markup.enclosures:
        hidden += [range(opening.start, closing.stop)] if is_code else [opening, closing]
        if is_code:
            code_ends[opening.stop] = closing.start
    for part in hidden:
        characters[part.start : part.stop] = [""] * len(part)
    text: list[str] = []
    starts: list[int] = []
    for i, character in enumerate(characters):
        if character.isspace():
            character = " " if text and text[-1] != " " else ""
        character = _NAME if i in code_ends else character
        text += character
        starts += [i] * len(character)
    return Cleaned(typed, "".join(text), starts, [code_ends.get(i, i + 1) for i in starts])


def _without_shouting(stretch: re.Match[str]) -> str:
    """Among other words, a short one in capitals is more likely an acronym: `US`, `WHO`."""
    words = _WORD.findall(stretch[0])
    is_shouted = len(words) > 1 and stretch[0].isupper()
    first = _WORD.search(stretch[0])

    def lower(match: re.Match[str]) -> str:
        word = match[0]
        is_loud = is_shouted or len(word.removesuffix("'S")) > _LONGEST_ACRONYM or "'" in word
        if not (is_loud and word.isupper()):
            return word
        opens = first is not None and match.start() == first.start()
        new = word.capitalize() if opens or word.partition("'")[0] == "I" else word.lower()
        return new if len(new) == len(word) else word

    return _WORD.sub(lower, stretch[0])


def as_typed(doc: Doc, cleaned: Cleaned) -> Doc:
    """The tree of `doc` on the typed text. What was left out comes back as marks and spaces."""
    typed, strings = cleaned.typed, doc.vocab.strings
    if cleaned.text != typed and len(doc):
        words: list[str] = []
        spaces: list[bool] = []
        rows: list[tuple[int, ...]] = []  # with the token of `doc` that is the head
        positions = []  # by token of `doc`

        def fill(gap: str, previous: int, following: int) -> None:
            head = previous
            if words and gap.startswith(" "):
                spaces[-1], gap, head = True, gap[1:], following
            for text, space in _FILLER.findall(gap):
                upos, tag, dep = ("SPACE", "_SP", "dep") if text.isspace() else _MARK
                ids = strings.add(text), UPOS_IDS[upos], strings.add(tag), 0, strings.add(dep)
                words.append(text)
                spaces.append(bool(space))
                rows.append((*ids, previous if text.isspace() else head))
                head = following if space or text.isspace() else head

        end = 0
        for token, features in zip(doc, doc.to_array("MORPH").tolist()):
            start = cleaned.starts[token.idx]
            fill(typed[end:start], max(token.i - 1, 0), token.i)
            start, end = max(start, end), cleaned.ends[token.idx + len(token) - 1]
            is_code = _NAME in token.text and _NAME not in typed[start:end]
            lemma = strings.add(typed[start:end]) if is_code else token.lemma
            positions.append(len(words))
            words.append(typed[start:end])
            spaces.append(False)
            rows.append((lemma, token.pos, token.tag, features, token.dep, token.head.i))
        fill(typed[end:], len(doc) - 1, len(doc) - 1)
        tree = [(*row[:-1], positions[row[-1]] - i) for i, row in enumerate(rows)]
        entities = [(positions[e.start], positions[e.end - 1] + 1, e.label) for e in doc.ents]
        doc = set_tree(Doc(doc.vocab, words=words, spaces=spaces), tree)
        if entities:
            doc.set_ents([Span(doc, *entity) for entity in entities])
    doc.user_data[PARSED_CLEAN] = True
    return doc
