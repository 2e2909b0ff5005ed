import pytest
import spacy
from editing.shorthand import draft_of, ud_doc

from spacy_realizer import Draft, EditError, realize_drafts

SLEEPS = "The DT det 3 | old JJ amod 3 | cat NN nsubj 4 | sleeps/sleep VBZ root 0 | . . punct 4"


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda draft, doc: draft.passive(), "has no object"),
        (lambda draft, doc: draft.tense("pluperfect"), "is no tense"),
        (lambda draft, doc: draft.negate(at=doc[2]), "is no verb"),
        (lambda draft, doc: draft.set(doc[1], Degree="Cmp"), "an earlier edit removed it"),
        (lambda draft, doc: draft.add("very", "ADV", "advmod", doc[1]), "removed it"),
        (lambda draft, doc: draft.remove(doc.copy()[2]), "from another Doc"),
        (lambda draft, doc: draft.remove(doc[3]), "is the root"),
        (lambda draft, doc: draft.remove(doc[2:2]), "Span is empty"),
        (lambda draft, doc: draft.remove("cat"), "is no word"),
        (lambda draft, doc: draft.remove(Draft(doc.vocab).add("go", "VERB")), "another draft"),
        (lambda draft, doc: draft.set(doc[2], number="Plur"), "Did you mean Number"),
        (lambda draft, doc: draft.set(doc[2], Number="Plural"), "no value of Number"),
        (lambda draft, doc: draft.set(doc[2], Number="Plur", Tense="Past"), "tagged NOUN"),
        (lambda draft, doc: draft.set(doc[3], Voice="Pass"), r"Use passive\(\)"),
        (lambda draft, doc: draft.replace(doc[2], " "), "Give some text"),
        (lambda draft, doc: draft.add("big", "Adjective", "amod", doc[2]), "no part of speech"),
        (lambda draft, doc: draft.add("big", "ADJ", "amod", doc[2], Size="L"), "no known feature"),
        (lambda draft, doc: draft.add("big", "ADJ", head=doc[2]), "needs a relation"),
        (lambda draft, doc: draft.add("run", "VERB"), "needs a head"),
    ],
)
def test_a_refusal_says_why_and_leaves_the_draft_as_it_was(nlp, edit, reason):
    doc = ud_doc(nlp.vocab, SLEEPS)
    draft = Draft(doc).remove(doc[1])
    with pytest.raises(EditError, match=reason):
        edit(draft, doc)
    assert draft.realize(nlp).text == "The cat sleeps."


@pytest.mark.parametrize(
    ("text", "edit", "reason"),
    [
        ("The car keys.", "past", "fragment"),
        ("A sports car.", "negate", "fragment"),
        ("Close the door.", "question", "imperative"),
        ("She has a car.", "passive", "has none in English"),
        ("He hurt himself.", "passive", "refers back"),
        ("The window was broken.", "active", "no phrase with 'by'"),
        ("Who wrote the book?", "statement", "question with 'who'"),
        ("I think he left.", "question left", "subordinate clause"),
    ],
)
def test_a_clause_without_the_form_is_refused(parsing_nlp, text, edit, reason):
    with pytest.raises(EditError, match=reason):
        draft_of(parsing_nlp(text), edit)


def test_french_has_no_clause_changes_and_needs_its_own_pipeline(nlp):
    doc = ud_doc(spacy.blank("nl").vocab, "Hij PRP nsubj 2 | slaapt/slapen VBZ root 0")
    with pytest.raises(EditError, match="are for English"):
        Draft(doc).negate()
    with pytest.raises(EditError, match="language is 'nl'"):
        Draft(doc).realize(nlp)


def test_a_draft_needs_a_parse(nlp):
    with pytest.raises(EditError, match=r"Draft\(nlp\(text\)\)"):
        Draft("The cat sleeps.")
    with pytest.raises(EditError, match="pars"):
        Draft(nlp.make_doc("The cat sleeps."))
    with pytest.raises(EditError, match="no words"):
        Draft(nlp.vocab).negate()


def test_realizing_needs_drafts_and_the_components(nlp):
    doc = ud_doc(nlp.vocab, SLEEPS)
    with pytest.raises(ValueError, match="add_pipe"):
        Draft(doc).realize(spacy.blank("en"))
    with pytest.raises(EditError, match="takes Drafts"):
        realize_drafts(nlp, [doc])
