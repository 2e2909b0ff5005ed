"""The playground's page. Streamlit runs this file anew after every input.

Streamlit reads Markdown in most of its elements, so users' text only goes into escaped HTML.
"""

import random
import re
from base64 import b64encode
from html import escape
from math import exp

import streamlit as st
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_realizer import Draft, EditError
from spacy_realizer.demo import languages
from spacy_realizer.doc import annotations
from spacy_realizer.doc.building import blind_doc
from spacy_realizer.doc.reading import DocSentence, read_doc
from spacy_realizer.errors import InputError
from spacy_realizer.explaining import page, wording
from spacy_realizer.explaining.api import doc_subjects
from spacy_realizer.explaining.explanation import Subject, explain_subjects, subjects_of
from spacy_realizer.explaining.ranking import rank
from spacy_realizer.explaining.report import Report
from spacy_realizer.files.conllu.reading import parse_treebank
from spacy_realizer.realization import Realization

_ROW = re.compile(r"^\s*1([-–]\d+)?(\t| +\S+ +.* \d+ +\S+)", re.MULTILINE)
_MAX_CHARACTERS = 50_000
_ALTERNATIVES = 5
_AS_IT_IS = "as it is"
_NUMBERS = {"singular": "Sing", "plural": "Plur"}
_CLAUSE_CHANGES: dict[str, dict[str, tuple[str, ...]]] = {
    "Tense": {tense: ("tense", tense) for tense in ("past", "present", "future")},
    "Voice": {"active": ("active",), "passive": ("passive",)},
    "Polarity": {"affirmative": ("affirm",), "negative": ("negate",)},
    "Mood": {"statement": ("statement",), "question": ("question",)},
}
_STYLE = """<style>
.stMainBlockContainer { padding-top: 2.5rem; }
.realizer { padding: 0; }
.realizer .lemma { display: inline-block; margin: 0.15em; padding: 0 0.5em; border-radius: 1em;
  background: #eceff4; }
.realizer .message { padding: 0.8em 1em; border-radius: 0.5em; background: #fdecea; }
</style>"""

load = st.cache_resource(show_spinner="Loading the language")(languages.load)


def main() -> None:
    st.set_page_config(page_title="spacy_realizer", layout="wide")
    st.html(page.STYLE + _STYLE)
    st.title("spacy_realizer")
    installed = languages.find_languages()
    left, right = st.columns([1, 5])
    lang = left.selectbox("Language", list(installed))
    has_parser = installed[lang].parser is not None
    text = right.text_area(
        "Type a sentence, or paste CoNLL-U" if has_parser else "Paste CoNLL-U",
        languages.EXAMPLES.get(lang, "") if has_parser else "",
        max_chars=_MAX_CHARACTERS,
        key=f"text {lang}",
    )
    if not text.strip():
        st.info("The tree and its sentence will appear here.")
        return
    try:
        show(load(installed[lang]), text)
    except InputError as error:
        message(str(error))


def show(loaded: languages.Loaded, text: str) -> None:
    subjects = read(loaded, text)
    if not subjects:
        raise InputError("There is no sentence in this. Type one, or paste rows of CoNLL-U.")
    index = 0
    if len(subjects) > 1:
        index = st.selectbox("Sentence", range(len(subjects)), format_func=lambda i: str(i + 1))
    subject, parse = subjects[index]
    (ranking,) = rank(loaded.components, [subject.item], _ALTERNATIVES)
    (report,) = explain_subjects(loaded.components, [subject])
    regenerated, edited = st.columns(2, gap="large")
    with regenerated:
        st.subheader("Shuffled lemmas", anchor=False)
        lemmas = [word.lemma for word in subject.item.tree.words]
        random.Random(0).shuffle(lemmas)
        chips = (f'<bdi class="lemma">{page.as_html(lemma)}</bdi>' for lemma in lemmas)
        html("lemmas", "".join(chips))
        st.subheader("Regenerated", anchor=False)
        html("regenerated", page.sentence(report))
        rows = (
            f"<tr><td>{escape(wording.percent(exp(r.log_prob)))}</td>"
            f'<td dir="auto">{page.as_html(r.item.text())}</td></tr>'
            for r in ranking
        )
        header = "<tr><th>confidence</th><th>alternative</th></tr>"
        html("alternatives", f"<table>{header}{''.join(rows)}</table>")
    with edited:
        st.subheader("Change it", anchor=False)
        edit(loaded, parse or as_doc(subject.item, loaded.nlp.vocab), key=f"{hash(text)} {index}")
    st.subheader("Tree", anchor=False)
    draw(report)
    with st.expander("Why it came out so"):
        html("decisions", page.decisions(report))


def read(loaded: languages.Loaded, text: str) -> list[tuple[Subject, Doc | None]]:
    """Each sentence and, if it was typed, its parse."""
    if _ROW.search(text) or "\t" in text.strip():
        sentences = parse_treebank(enumerate(text.split("\n"), 1), "The input")
        return [(subject, None) for subject in subjects_of(loaded.components, sentences)]
    if loaded.parser is None:
        raise InputError(
            "This is not CoNLL-U, and no parser for the language is installed. "
            "Paste CoNLL-U, or install one of spaCy's pipelines and reload."
        )
    docs = [sentence.as_doc() for sentence in loaded.parser(" ".join(text.split())).sents]
    return [(s, doc) for doc in docs for s in doc_subjects(loaded.components, doc, gold=False)]


def as_doc(item: Realization, vocab: Vocab) -> Doc:
    doc, size = blind_doc([item.tree], vocab), len(item.tree)
    annotations.write(doc, read_doc(doc), DocSentence(item.tree, [*range(size)], {}, 0, size), item)
    return doc._.realized_doc


def edit(loaded: languages.Loaded, doc: Doc, key: str) -> None:
    """`key` tells the sentences apart, so that a new one starts without changes."""
    draft = Draft(doc)
    first_noun = next((token.i for token in doc if token.dep_.startswith("nsubj")), 0)
    word, number, lemma = st.columns(3)
    i = word.selectbox(
        "Word", range(len(doc)), first_noun, format_func=lambda i: f"{i + 1} {doc[i]}", key=key
    )
    token = doc[i]
    chosen = number.selectbox("Number", [_AS_IT_IS, *_NUMBERS], key=f"{key} {i} number")
    new_lemma = lemma.text_input("Lemma", token.lemma_, key=f"{key} {i} lemma").strip()
    calls: list[tuple[str, ...]] = []
    if loaded.nlp.lang == "en":
        for column, (label, changes) in zip(st.columns(4), _CLAUSE_CHANGES.items()):
            change = column.selectbox(label, [_AS_IT_IS, *changes], key=f"{key} {label}")
            calls += [changes[change]] if change in changes else []
    try:
        if new_lemma and new_lemma != token.lemma_:
            draft.replace(token, new_lemma)
        if chosen in _NUMBERS:
            draft.set(token, Number=_NUMBERS[chosen])
        for name, *arguments in calls:
            getattr(draft, name)(*arguments)
        result = draft.realize(loaded.nlp).text
    except EditError as error:
        message(str(error))
    else:
        direction = "rtl" if wording.is_right_to_left(result) else "ltr"
        html("edited", f'<p class="sentence" dir="{direction}">{page.as_html(result)}</p>')


def draw(report: Report) -> None:
    """As an image, since Streamlit removes SVG from HTML."""
    if svg := page.tree_svg(report):
        source = f"data:image/svg+xml;base64,{b64encode(svg.strip().encode()).decode()}"
        html("tree", f'<img alt="The dependency tree" src="{source}" style="max-width: none">')


def html(name: str, content: str) -> None:
    st.html(f'<div class="realizer"><div class="{name}">{content}</div></div>')


def message(text: str) -> None:
    html("message", f'<span role="alert">{page.as_html(text)}</span>')


if __name__ == "__main__":
    main()
