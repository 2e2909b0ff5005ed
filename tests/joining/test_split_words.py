"""A `goeswith` part whose head holds the whole word."""

import conllu
from helpers import make_doc

ROWS = """\
1	Fish	fish	NOUN	NNS	Number=Plur	2	nsubj	_	_
2	swam	swim	VERB	VBD	Tense=Past|VerbForm=Fin	0	root	_	_
3	a	{}	ADV	RB	_	2	advmod	_	_
4	plenty	_	X	GW	_	3	goeswith	_	SpaceAfter=No
5	.	.	PUNCT	.	_	2	punct	_	_
"""


def realize(cli, lemma, output_format):
    return cli("realize", "-", "--format", output_format, stdin=ROWS.format(lemma).encode()).out


def test_the_part_is_not_written_again(cli):
    assert realize(cli, "aplenty", "text") == "Fish swam aplenty.\n"
    assert realize(cli, "aplenty", "tokens") == "Fish swam aplenty .\n"


def test_it_keeps_its_row(cli):
    (sentence,) = conllu.parse(realize(cli, "aplenty", "conllu"))
    rows = [(token["id"], token["form"]) for token in sentence]
    assert rows[2:5] == [((3, "-", 4), "aplenty"), (3, "aplenty"), (4, "plenty")]


def test_a_part_that_its_head_lacks_is_written(cli):
    assert realize(cli, "galore", "text").count("plenty") == 1


def test_it_keeps_its_index(nlp):
    rows = ["any anyone PRON _ 2 nsubj", "one _ X _ 0 goeswith", "go go VERB VerbForm=Inf 2 root"]
    doc = nlp(make_doc(nlp.vocab, rows))
    assert doc._.realized_text == doc._.realized_doc.text == "Anyone go"
    assert [token._.realized_index for token in doc] == [0, 1, 2]
