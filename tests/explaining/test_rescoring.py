"""Rescoring with distilgpt2."""

import pytest
import torch
from helpers import TREEBANK

from spacy_realizer import alternatives
from spacy_realizer.errors import InputError
from spacy_realizer.explaining.rescoring import load_language_model

pytest.importorskip("transformers", reason="needs the extra [lm]")

NAME = "distilbert/distilgpt2"


@pytest.fixture(scope="module")
def model():
    try:
        return load_language_model(NAME)
    except InputError as error:
        pytest.skip(f"needs {NAME} from Hugging Face: {error}")


def test_padding_does_not_change_a_score(model):
    texts = ["Owls hunt.", "The old owl hunts in the barn at night."]
    ids = torch.tensor([[model.start, *model.tokenizer.encode(texts[0])]])
    alone = -model.model(ids, labels=ids).loss.item() * (ids.shape[1] - 1)
    assert model.log_probs(texts)[0] == pytest.approx(alone, abs=1e-2)


def test_a_text_past_the_context_is_not_read(model):
    assert model.log_probs(["owl " * 2000]) == [-float("inf")]


def test_it_only_reorders_the_alternatives(model, parsing_nlp):
    doc = parsing_nlp("The flag is red, white and blue. She bought a small old wooden box.")
    plain = alternatives(parsing_nlp, doc)
    rescored = alternatives(parsing_nlp, doc, rescore=NAME, rescore_weight=100)
    for before, after in zip(plain, rescored):
        texts = [alternative.text for alternative in after]
        assert sorted(texts) == sorted(alternative.text for alternative in before)
        log_probs = model.log_probs(texts)
        assert log_probs[0] == max(log_probs)
    assert [[a.text for a in r] for r in plain] != [[a.text for a in r] for r in rescored]
    assert alternatives(parsing_nlp, doc, rescore=NAME, rescore_weight=0) == plain


def test_the_first_alternative_is_what_realize_gives(model, cli):
    best = cli("realize", TREEBANK, "--rescore", NAME).out.splitlines()
    rows = [
        r.split("\t")
        for r in cli("realize", TREEBANK, "--rescore", NAME, "--n-best", 9).out.splitlines()
    ]
    assert [row[-1] for row in rows if row[1] == "1"] == best and len(best) == 12


def test_a_folder_without_a_model_is_refused(cli, tmp_path):
    result = cli("realize", TREEBANK, "--rescore", tmp_path)
    assert result.code == 2 and "Name a causal model" in result.err


def test_a_masked_model_is_refused(model, cli, tmp_path):
    from transformers import RobertaConfig, RobertaForMaskedLM

    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    config = RobertaConfig(vocab_size=len(model.tokenizer), num_hidden_layers=1, **sizes)
    torch.manual_seed(0)
    RobertaForMaskedLM(config).save_pretrained(tmp_path)
    model.tokenizer.save_pretrained(tmp_path)
    result = cli("realize", TREEBANK, "--rescore", tmp_path)
    assert result.code == 2 and "is a masked one" in result.err
