"""A word of a parser's Doc keeps its own capitals, and a mark its own character."""

import pytest
import spacy
from helpers import COMPONENTS
from spacy.tokens import Doc

from spacy_realizer import alternatives, explain
from spacy_realizer.doc.parsed import read_parsed
from spacy_realizer.doc.reading import read_doc, read_gold
from spacy_realizer.pipeline.roundtrip import regenerate, with_text


def parsed(vocab, rows):
    """As a parser would leave it. Rows are `text lemma UPOS FEATS head relation`."""
    words, lemmas, pos, feats, heads, deps = zip(*(row.split() for row in rows.split("; ")))
    spaces = [
        after not in ".)»" and word not in "(«" for word, after in zip(words, [*words[1:], "."])
    ]
    return Doc(
        vocab,
        list(words),
        spaces,
        lemmas=list(lemmas),
        pos=list(pos),
        morphs=[f.strip("_") for f in feats],
        heads=[int(head) for head in heads],
        deps=list(deps),
    )


ARMY = (
    "We we PRON Case=Nom|Number=Plur|Person=1 1 nsubj; "
    "saw see VERB Tense=Past|VerbForm=Fin 1 ROOT; the the DET _ 4 det; "
    "Zorbian zorbian ADJ Degree=Pos 4 amod; "
    "Guard guard NOUN Number=Sing 1 dobj; . . PUNCT _ 1 punct"
)


@pytest.mark.parametrize(
    "text",
    [
        "They joined the Macedonian army.",
        "We attended the CRTC hearings.",
        "He was succeeded by Mojmír I.",
        "We do NOT sell Frozen Dinners.",
        "She has one rival—her brother.",
    ],
)
def test_real_text_keeps_its_spelling(parsing_nlp, components, text):
    doc = parsing_nlp(text)
    assert doc._.realized_text == text
    assert alternatives(parsing_nlp, doc, 2)[0][0].text == text
    assert explain(parsing_nlp, doc).to_json()[0]["text"] == text
    assert regenerate([doc], components, keep_spelling=True) == [text]


def test_a_curly_clitic_stays_glued(parsing_nlp, components):
    doc = with_text(parsing_nlp("I know Tom's brother."), "I know Tom’s brother.")
    assert regenerate([doc], components, keep_spelling=True) == [doc.text]
    doc = with_text(parsing_nlp("I don't know."), "I don’t know.")
    assert "I don’t know." in [found.text for found in alternatives(parsing_nlp, doc, 3)[0]]


def test_the_orderer_and_a_blind_round_trip_see_no_capitals(nlp, components):
    doc = parsed(nlp.vocab, ARMY.replace("Guard guard", "Guard Guard"))
    assert all(
        word.lemma == word.lemma.lower() for word in read_parsed(doc).sentences[0].tree.words
    )
    lower = parsed(nlp.vocab, ARMY.replace("Guard guard", "guard guard").replace("Zorb", "zorb"))
    (blind,) = regenerate([doc], components)  # the model may guess the capital of `-ian`
    assert [blind] == regenerate([lower], components) and blind.endswith(" guard.")
    assert nlp(doc)._.realized_text == "We saw the Zorbian Guard."


@pytest.mark.parametrize(
    "i, lemma, feats, text",
    [
        (4, "guard", "Number=Plur", "We saw the Zorbian Guards."),
        (4, "guardian", "Number=Sing", "We saw the Zorbian guardian."),
        (4, "GUARD", "Number=Sing", "We saw the Zorbian GUARD."),
        (5, "!", "", "We saw the Zorbian Guard!"),
    ],
)
def test_an_edit_wins(nlp, i, lemma, feats, text):
    doc = parsed(nlp.vocab, ARMY)
    doc[i].lemma_ = lemma
    doc[i].set_morph(feats)
    assert nlp(doc)._.realized_text == text


def test_a_capital_of_position_stays_at_the_position(nlp):
    rows = (
        "Owls owl NOUN Number=Plur 2 dobj; we we PRON Case=Nom|Number=Plur|Person=1 2 nsubj; "
        "saw see VERB Tense=Past|VerbForm=Fin 2 ROOT; . . PUNCT _ 2 punct"
    )
    assert nlp(parsed(nlp.vocab, rows))._.realized_text == "We saw owls."


def test_the_article_suits_the_restored_capitals(nlp):
    rows = "a a DET Definite=Ind 2 det; UN un ADJ _ 2 amod; plan plan NOUN Number=Sing 2 ROOT"
    assert nlp(parsed(nlp.vocab, rows))._.realized_text == "A UN plan"


def test_a_stand_in_gives_way_to_the_mark_itself(nlp):
    rows = 'Say say VERB _ 0 ROOT; « " PUNCT _ 0 punct; no no INTJ _ 0 intj; » " PUNCT _ 0 punct'
    assert nlp(parsed(nlp.vocab, rows))._.realized_text == "Say «no»"


@pytest.mark.filterwarnings("ignore:.*has weights for the language")
def test_one_lemma_for_all_marks_swaps_none(nlp):
    german = spacy.blank("de")
    for name in COMPONENTS:
        german.add_pipe(name).from_bytes(nlp.get_pipe(name).to_bytes())
    rows = (
        "Max Max PROPN _ 0 ROOT; ( -- PUNCT _ 0 punct; … -- PUNCT _ 0 punct; ) -- PUNCT _ 0 punct"
    )
    doc = parsed(german.vocab, rows)
    assert german(doc)._.realized_text == "Max (…)"
    assert sorted(word.lemma for word in read_gold(doc, mend=True)[0].tree.words) == [
        "(",
        ")",
        "Max",
        "…",
    ]
    assert [word.lemma for word in read_doc(doc).sentences[0].tree.words].count("--") == 3
