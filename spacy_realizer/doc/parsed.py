"""Read a Doc as the components do: a parser's keeps its spelling and the scope of its quotes."""

from collections.abc import Collection
from itertools import pairwise

import numpy
from spacy.tokens import Doc

from ..morphology.pairs import may_pair
from .reading import DocView, Mending, ViewCache, read_view
from .written import WrittenSentence


def _read(doc: Doc, array: numpy.ndarray, keep_order: Collection[str]) -> DocView:
    # A Doc that was built from a list of words has no spacing, and no tensor until it is parsed.
    if doc.has_unknown_spaces and not doc.tensor.size:
        return read_view(doc, array, keep_order, Mending.MARKS)
    view = read_view(doc, array, keep_order, Mending.CAPITALS)
    if view.is_parsed:
        for sentence in view.sentences:
            WrittenSentence(doc, view, sentence).annotate()
        for sentence, following in pairwise(view.sentences):
            end = sentence.end
            if following.start == end and not view.space_after[end - 1]:
                sentence.is_glued = may_pair(view.texts[end - 1]) or may_pair(view.texts[end])
    return view


read_parsed = ViewCache(_read)
