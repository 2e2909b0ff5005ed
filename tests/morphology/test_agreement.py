import json
from itertools import product

import pytest

from spacy_realizer.morphology.agreement import Agreement
from spacy_realizer.tree import Tree, make_word


def tree(*rows):
    """Rows are `lemma UPOS FEATS head relation`, with the head -1 for the root."""
    fields = [row.split() for row in rows]
    words = [make_word(lemma, upos, "", feats, dep) for lemma, upos, feats, _, dep in fields]
    return Tree.build(words, [int(row[3]) for row in fields])[0]


def treebank():
    """A language whose adjectives lose their gender in the plural, and where `have` blocks."""
    kinds = list(product(("Masc", "Fem"), ("Sing", "Plur")))
    for (gender, number), (other_gender, other_number) in list(product(kinds, kinds)) * 4:
        own, other = f"Gender={gender}|Number={number}", f"Gender={other_gender}"
        adjective = own if number == "Sing" else "Number=Plur"
        for aux, participle in (("be", own), ("have", "Gender=Masc|Number=Sing")):
            yield tree(
                f"go VERB {participle}|VerbForm=Part -1 root",
                f"{aux} AUX Number={number}|Person=3|VerbForm=Fin 0 aux",
                f"noun{gender} NOUN {own} 0 nsubj",
                f"small ADJ {adjective} 2 amod",
                f"noun{other_gender} NOUN {other}|Number={other_number} 2 nmod",
            )
        person = 1 if gender == "Masc" else 2
        yield tree(
            "go VERB VerbForm=Inf -1 root",
            f"will AUX Number={number}|Person={person}|VerbForm=Fin 0 aux",
            f"we PRON Number={number}|Person={person} 0 nsubj",
        )


@pytest.fixture(scope="module")
def agreement():
    return Agreement.from_json(json.loads(json.dumps(Agreement.learn(treebank()).to_json())))


def completed(agreement, *rows):
    return {word.lemma: word.feats for word in agreement.complete(tree(*rows))}


def test_words_take_what_agrees_and_nothing_that_matches_by_chance(agreement):
    feats = completed(
        agreement, "cat NOUN Gender=Fem|Number=Sing -1 root", "big ADJ _ 0 amod", "x NOUN _ 0 nmod"
    )
    assert feats["big"] == "Gender=Fem|Number=Sing"
    assert feats["x"] == ""


def test_a_feature_that_is_there_stays(agreement):
    rows = "cat NOUN Gender=Fem|Number=Sing -1 root", "big ADJ Gender=Masc 0 amod"
    assert completed(agreement, *rows)["big"] == "Gender=Masc|Number=Sing"


def test_a_word_gets_no_feature_that_its_kind_never_has(agreement):
    rows = "cat NOUN Gender=Fem|Number=Plur -1 root", "big ADJ _ 0 amod"
    assert completed(agreement, *rows)["big"] == "Number=Plur"


@pytest.mark.parametrize(
    ("aux", "participle"),
    [("be", "Gender=Fem|Number=Plur|VerbForm=Part"), ("have", "VerbForm=Part")],
)
def test_the_subject_reaches_the_auxiliary_which_decides_for_the_participle(
    agreement, aux, participle
):
    feats = completed(
        agreement,
        "run VERB VerbForm=Part -1 root",
        f"{aux} AUX VerbForm=Fin 0 aux",
        "cat NOUN Gender=Fem|Number=Plur 0 nsubj",
    )
    assert feats[aux] == "Number=Plur|Person=3|VerbForm=Fin"
    assert feats["run"] == participle


@pytest.mark.parametrize(
    "rows",
    [
        ["cat NOUN Number=Sing 0 nsubj", "dog NOUN Number=Sing 2 conj"],
        ["who PRON PronType=Rel 0 nsubj"],
    ],
)
def test_coordination_is_plural_and_a_relative_pronoun_stands_for_its_noun(agreement, rows):
    noun = "man NOUN Number=Plur -1 root"
    clause = [f"run VERB VerbForm=Inf {len(rows) + 2} acl:relcl", "will AUX VerbForm=Fin 0 aux"]
    assert "Number=Plur" in completed(agreement, *clause, *rows, noun)["will"]


def test_an_empty_agreement_changes_nothing():
    bare = tree("cat NOUN Number=Plur -1 root", "big ADJ _ 0 amod")
    assert Agreement().complete(bare) == bare.words


def test_a_form_that_mostly_goes_without_a_feature_is_not_given_it():
    def trees():
        for number in ["Sing", "Plur"] * 20:
            subject = f"cat NOUN Number={number} 0 nsubj"
            yield tree(f"go VERB Number={number}|VerbForm=Inf -1 root", subject)
            for aux, feats in (("be", f"Number={number}|VerbForm=Part"), ("have", "VerbForm=Part")):
                yield tree(f"go VERB {feats} -1 root", f"{aux} AUX _ 0 aux", subject)

    agreement, cats = Agreement.learn(trees()), "cat NOUN Number=Plur 0 nsubj"
    assert completed(agreement, "run VERB VerbForm=Inf -1 root", cats)["run"] == "VerbForm=Inf"
    for aux, feats in (("be", "Number=Plur|VerbForm=Part"), ("have", "VerbForm=Part")):
        rows = "run VERB VerbForm=Part -1 root", f"{aux} AUX _ 0 aux", cats
        assert completed(agreement, *rows)["run"] == feats
