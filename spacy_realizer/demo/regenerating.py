"""Realize a sentence of the input from its tree alone."""

import random
from math import exp
from typing import NamedTuple

from ..explaining.api import Alternative, doc_subjects
from ..explaining.explanation import Subject, explain_subjects
from ..explaining.ranking import rank
from ..explaining.report import Report
from .reading import Excerpt

_ALTERNATIVES = 5
_LEAST_SHARE = 0.01  # of the best one's probability


class Regenerated(NamedTuple):
    lemmas: list[str]  # shuffled
    report: Report
    alternatives: list[Alternative]


def regenerate_sentence(sentence: Excerpt) -> list[Regenerated]:
    """Several, where the parser has cut the sentence up because of what cleaning takes out."""
    components, results = sentence.paragraph.language.components, []
    for subject in _subjects(sentence):
        lemmas = [word.lemma for word in subject.item.tree.words]
        random.Random(0).shuffle(lemmas)
        (report,) = explain_subjects(components, [subject])
        (ranking,) = rank(components, [subject.item], _ALTERNATIVES)
        alternatives = [
            Alternative(subject.with_tails(item).text(), score, exp(log_prob))
            for item, log_prob, score in ranking
            if exp(score - ranking[0].score) >= _LEAST_SHARE
        ]
        results.append(Regenerated(lemmas, report, alternatives))
    return results


def _subjects(sentence: Excerpt) -> list[Subject]:
    paragraph = sentence.paragraph
    if paragraph.tree is not None:
        return [paragraph.tree]
    own = paragraph.doc[sentence.start : sentence.end]
    doc = paragraph.doc_to_regenerate
    span = doc.char_span(own.start_char, own.end_char, alignment_mode="expand")
    assert span is not None
    return list(doc_subjects(paragraph.language.components, span, gold=True))
