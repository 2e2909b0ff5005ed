"""The inflector for rich morphology: the lexicon inflector with a transducer and more context."""

import copy
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import pairwise
from typing import Any

from spacy.util import registry
from thinc.api import Model
from torch import Tensor

from ...morphology.nouns import Nouns
from ...morphology.onsets import onset
from ...neural.embedding import FeatureEmbedding
from ...neural.forest import Forest, Ints
from ...neural.window import OUTSIDE
from ...neural.wrapper import wrap
from ...realization import Gold
from ...tree import Tree, Word, make_word, split_feats
from ..tables import TableRow
from .aliases import Aliases
from .choices import Options
from .cues import Cues, with_feature
from .edit_transducer import Attestation, EditTransducer
from .guessing import Guesser, find_silent
from .learning import learn_lexicon
from .lexicon import BY_RULE, Candidate, Lexicon
from .sandhi import Sandhi
from .stage import NEXT, PREVIOUS, Inflector, Orders

# Trees that people build or edit lack XPOS and some features, and leave more to choose from.
_SHARE_WITHOUT_XPOS = 0.15
_SHARE_WITH_FEW_FEATS = 0.05
_FEATURE_DROP_RATE = 0.3


def _describe_sounds(sounds: tuple[str, str, str]) -> list[str]:
    before, after, place = sounds
    return [f"before={before}", f"after={after[:1]}", f"onset={after}", f"place={place}"]


class RichInflector(Inflector):
    architecture = "spacy_realizer.Inflector.v2"

    def __init__(self, *, transducer_width: int, transducer_steps: int, **sizes: int) -> None:
        super().__init__(
            **sizes, transducer_width=transducer_width, transducer_steps=transducer_steps
        )
        self.sounds = FeatureEmbedding(_describe_sounds, sizes["width"], max_rows=1000)
        self.transducer = EditTransducer(transducer_width)
        self.cues = Cues()
        self.nouns = Nouns()
        self.aliases = Aliases()
        self.sandhi = Sandhi()
        self.onsets: dict[str, str] = {}
        self.guesser = Guesser(self.lexicon, self.transducer, "")

    def fit(
        self,
        golds: Sequence[Gold],
        lang: str,
        *,
        onsets: Mapping[str, str] | None = None,
        **data: Any,
    ) -> None:
        self.onsets = dict(onsets or {})
        super().fit(golds, lang, **data)
        forms = Counter(form for gold in golds for form in gold.forms)
        sounds: Counter[tuple[str, str, str]] = Counter()
        for form, count in forms.items():
            sounds[form[-1:].lower(), onset(form, self.onsets), ""] += count
        sounds.update({("", "", place): len(golds) for place in ("odd", "even")})
        self.sounds.fit(sounds)

    def tables(self) -> dict[str, Any]:
        return {
            **super().tables(),
            "lexicon": self.lexicon.to_json(packed=True),
            "cues": self.cues.to_json(),
            "nouns": self.nouns.to_json(),
            "aliases": self.aliases.table,
            "onsets": self.onsets,
            "sandhi": self.sandhi.counts,
            "alphabet": self.transducer.alphabet,
            "silent": self.guesser.silent,
        }

    def load_tables(self, tables: dict[str, Any]) -> None:
        super().load_tables(tables)
        self.cues, self.onsets = Cues.from_json(tables["cues"]), tables["onsets"]
        self.nouns = Nouns.from_json(tables["nouns"])
        self.aliases, self.sandhi = Aliases.from_json(tables["aliases"]), Sandhi(tables["sandhi"])
        self.transducer.set_alphabet(tables["alphabet"])
        self.guesser = Guesser(self.lexicon, self.transducer, tables["silent"])

    def _learn_forms(self, golds: Sequence[Gold], table: Iterable[TableRow]) -> Counter[Word]:
        table, self.lexicon = list(table), Lexicon()
        self.cues, self.nouns = Cues.learn(golds), Nouns.learn([gold.tree for gold in golds])
        read = [(gold, self._read(gold.tree, gold.order)) for gold in golds]
        uses = Counter(pair for gold, words in read for pair in zip(words, gold.forms))
        self.aliases = Aliases.learn(uses)
        onset_of = cache(partial(onset, respellings=self.onsets))
        self.sandhi = Sandhi.learn(
            (words[node], gold.forms[node].lower(), onset_of(gold.forms[after]))
            for gold, words in read
            for node, after in pairwise(gold.order)
        )
        self.lexicon = learn_lexicon(uses, table, whole=True)
        rows = [(w.lemma, w.upos, w.feats, form) for w, form in uses if "Typo=" not in w.feats]
        attestations = list(
            dict.fromkeys(
                Attestation(lemma.lower(), upos, feats, form.lower())
                for lemma, upos, feats, form in (*rows, *table)
                if any(map(str.isalnum, lemma))
            )
        )
        self.transducer.fit(attestations, self.settings["transducer_steps"])
        self.guesser = Guesser(self.lexicon, self.transducer, find_silent(attestations))
        return Counter(word for g in golds for word in self._read(g.tree, g.order, noisy=True))

    def _read_words(self, forest: Forest, orders: Orders, noisy: bool = False) -> list[Word]:
        return [
            w for tree, order in zip(forest.trees, orders) for w in self._read(tree, order, noisy)
        ]

    def _read(self, tree: Tree, order: Sequence[int] | None, noisy: bool = False) -> list[Word]:
        """The words with all that decides their form among their features."""
        given, completed = tree.words, copy.copy(tree)
        completed.words = tuple(
            self.aliases.with_features(self.nouns.with_lexical(w)) for w in given
        )
        words = list(self.agreement.complete(completed))
        for node, word in enumerate(words):
            # `della` agrees with its noun. That is no reason to make up a feminine of `dietro`.
            if word.upos == "ADP" and word is not given[node] and self._is_unattested(word):
                words[node] = given[node]
        self.nouns.govern(words, tree.heads)
        words = [self.aliases.resolve(word, self.lexicon) for word in words]
        draw = random.random() if noisy else 1.0
        if draw < _SHARE_WITHOUT_XPOS:
            rate = _FEATURE_DROP_RATE * (draw < _SHARE_WITH_FEW_FEATS)
            given = tuple(word._replace(xpos="") for word in given)
            words = [_thinned(word, rate) for word in words]
        for node, feature in self.cues.find(given, tree.heads, order):
            words[node] = with_feature(words[node], feature)
        return words

    def _is_unattested(self, word: Word) -> bool:
        """No word is while the lexicon is being learned, or `de` would not be seen beside `du`."""
        return bool(self.lexicon.cells) and self.lexicon.candidates(word)[0].source == BY_RULE

    def _propose(self, words: list[Word]) -> list[list[Candidate]]:
        return self.guesser.propose(words)

    def _queries(
        self, forest: Forest, options: list[Options], nodes: Ints, hidden: Tensor, window: Ints
    ) -> tuple[Tensor, list[float]]:
        # A neighbour's form counts, not its lemma: `je vais`, but `j'irai`.
        sounds = [
            (
                "" if before == OUTSIDE else options[before].candidates[0].form[-1:],
                "" if after == OUTSIDE else onset(options[after].candidates[0].form, self.onsets),
                _place_in_pair(forest, window, node),
            )
            for node, (before, after) in zip(
                nodes.tolist(), window[nodes][:, [PREVIOUS, NEXT]].tolist()
            )
        ]
        evidence = [
            ratio
            for node, (_, after, _) in zip(nodes.tolist(), sounds)
            for ratio in self.sandhi.evidence(
                forest.words[node], [c.form for c in options[node].candidates], after
            )
        ]
        queries, _ = super()._queries(forest, options, nodes, hidden, window)
        return queries + self.sounds(sounds), evidence


def _thinned(word: Word, rate: float) -> Word:
    feats = "|".join(feature for feature in split_feats(word.feats) if random.random() >= rate)
    return make_word(word.lemma, word.upos, "", feats, word.deprel)


def _place_in_pair(forest: Forest, window: Ints, node: int) -> str:
    """Czech has one lemma for the quotes `„` and `“`."""
    word, count = forest.words[node], 1
    if word.upos != "PUNCT":
        return ""
    while (node := window[node, PREVIOUS]) != OUTSIDE:
        count += forest.words[node].lemma == word.lemma
    return "odd" if count % 2 else "even"


@registry.architectures(RichInflector.architecture)
def build_rich_inflector(
    width: int = 48,
    hidden: int = 128,
    rows: int = 8000,
    transducer_width: int = 128,
    transducer_steps: int = 3000,
) -> Model:
    """The transducer is trained on word types when the component is initialized."""
    return wrap(
        RichInflector(
            width=width,
            hidden=hidden,
            rows=rows,
            transducer_width=transducer_width,
            transducer_steps=transducer_steps,
        )
    )
