"""The bundled model behind en_core_web_sm."""

import pytest
from spacy import displacy
from spacy.pipeline.functions import merge_entities
from spacy.tokens import Doc

from spacy_realizer.doc.reading import read_doc
from spacy_realizer.pipeline.loading import Components
from spacy_realizer.pipeline.roundtrip import regenerate


def realize_again(nlp, doc):
    for name, pipe in nlp.pipeline:
        if name.startswith("realizer_"):
            pipe(doc)
    return doc._.realized_text


@pytest.mark.parametrize(
    "text",
    [
        "The children ate an apple.",
        "What are you looking for?",
        "She wrote a well-known book.",
        "The CPUs are hot.",
        "The map is at https://example.org/Maps/Old?id=7.",
        "I love this song 😀",
        "“Stop!” he said.",
        "The dog barked.\n\nThe cat slept.\n\n\nThe birds sang.\n",
        "A short title\n\nThe dog barked at the moon.",
        "  The dog barked\nat the  moon.",
        " \n",
    ],
)
def test_real_text_comes_back(parsing_nlp, text):
    doc = parsing_nlp(text)
    realized = doc._.realized_doc
    assert doc._.realized_text.lower() == text.lower()
    assert realized.text == doc._.realized_text
    for token in doc:
        new = realized[token._.realized_index]
        assert new.text == token._.realized_form
        assert (new.lemma, new.pos, new.tag, new.dep) == (
            token.lemma,
            token.pos,
            token.tag,
            token.dep,
        )
        assert new.morph == token.morph
        assert new.head.i == token.head._.realized_index


@pytest.mark.parametrize(
    "words, text",
    [
        ("“ Stop ! ” he said .", "“Stop!” he said."),
        ('She said " no " and left .', 'She said "no" and left.'),
        ("I wo n't read today ’s post", "I won't read today’s post"),
        ("It costs $ 5 ( 10 % more ) .", "It costs $5 (10% more)."),
        ("The boys ' bikes cost £ 90 ; we 're broke .", "The boys' bikes cost £90; we're broke."),
    ],
)
def test_joining_alone(parsing_nlp, words, text):
    doc = Doc(parsing_nlp.vocab, words=words.split())
    doc = parsing_nlp(doc, disable=["realizer_orderer", "realizer_inflector"])
    assert doc._.realized_text == text


@pytest.mark.parametrize("emoji", ["❤️", "👍🏽", "👨‍👩‍👧", "🇫🇷"])
def test_an_emoji_of_several_tokens_stays_whole(parsing_nlp, emoji):
    doc = parsing_nlp(f"{emoji} We\nsent {emoji} to them, twice {emoji}")
    assert doc._.realized_text.count(emoji) == 3
    assert sorted(token._.realized_index for token in doc) == list(range(len(doc)))


def test_an_edit_wins_over_the_stale_tag(parsing_nlp):
    doc = parsing_nlp("The child ate an apple.")
    doc[1].set_morph("Number=Plur")
    doc[4].lemma_ = "pear"
    assert realize_again(parsing_nlp, doc) == "The children ate a pear."


def test_merged_entities_stay_whole(parsing_nlp):
    text = "Maria Okafor left the United States three years ago."
    doc = merge_entities(parsing_nlp(text))
    assert "three years ago" in [token.text for token in doc]
    with pytest.raises(ValueError, match="Run the realizer's components again"):
        _ = doc._.realized_text
    assert realize_again(parsing_nlp, doc) == text


def test_displacy_draws_the_realized_doc(parsing_nlp):
    realized = parsing_nlp("Two geese flew to Lisbon.\n\nThey never came back.")._.realized_doc
    assert ">nsubj<" in displacy.render(realized, style="dep")
    assert "Lisbon" in [entity.text for entity in realized.ents]
    assert len(list(realized.sents)) == 2


@pytest.mark.parametrize(
    "first, second",
    [
        ("I can't go.", "I can not go."),
        ("We'll stay.", "We will stay."),
        ("Let's go.", "Let us go."),
        ("He ate an apple.", "He ate a apple."),
    ],
)
def test_a_contraction_or_an_article_leaves_no_trace(parsing_nlp, first, second):
    trees = [read_doc(parsing_nlp(text)).sentences[0].tree for text in (first, second)]
    assert trees[0].words == trees[1].words


def test_a_round_trip_shows_the_model_nothing_but_the_tree(parsing_nlp, components):
    seen = []

    class Spy:
        place, stage = components.orderer.place, components.orderer.stage

        def realize(self, items):
            seen.extend((i.tree, i.order, i.forms, i.gaps, i.pinned) for i in items)
            components.orderer.realize(items)

    doc = parsing_nlp("People said “no” (twice).")
    regenerate([doc], Components(Spy(), *components[1:]))
    ((tree, *others),) = seen
    assert others == [None] * 4
    opening, closing = (word[:4] for word in tree.words if "Quot" in word.feats)
    assert opening == closing
    assert "PunctSide" not in str(tree.words)
    assert all(word.lemma == word.lemma.lower() for word in tree.words)
