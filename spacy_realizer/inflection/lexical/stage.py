"""The default inflector: the lexicon proposes forms, and a small context model chooses."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy
import torch
from spacy.util import registry
from thinc.api import Model
from torch import Tensor, nn
from torch.nn import functional

from ...lang.en.articles import set_articles
from ...lang.en.verb_forms import with_verb_forms
from ...memo import Memo
from ...morphology.agreement import Agreement
from ...morphology.bound_forms import LEFT, RIGHT, bound_key, learn_bound_forms
from ...morphology.casing import (
    CAPITAL,
    KEEP,
    N_CASES,
    UNKNOWN,
    UPPER,
    apply_case,
    find_case,
    with_lemma_case,
)
from ...neural.embedding import FeatureEmbedding, drop
from ...neural.features import spelling_features, tag_features
from ...neural.forest import Forest, Ints
from ...neural.layers import Linear
from ...neural.stage import Stage
from ...neural.window import OUTSIDE, WindowEncoder, neighbours
from ...neural.wrapper import wrap
from ...realization import Gold, Realization
from ...tree import Word
from ..tables import TableRow
from .bases import Bases
from .choices import Choices, Options
from .learning import learn_lexicon
from .lexicon import Candidate, Lexicon, split_marks
from .suffix_rules import find_script
from .tracing import trace_forms

_OFFSETS = (0, -2, -1, 1, 2)
PREVIOUS, NEXT = _OFFSETS.index(-1), _OFFSETS.index(1)
_WITHOUT_HOST = 30.0  # the penalty for `'s` with no word to lean on
_SURE = 0.75  # the probability from which a capital is added
# Treebanks have these in capitals only in headlines, which a tree does not tell from fragments.
_NO_ACRONYMS = frozenset({"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ", "VERB"})
_LONGEST_ACRONYM = 3  # letters, of an English noun whose lemma has no capitals: `pm`, `ipo`
_SHARE_WITHOUT_ORDER = 0.05

Orders = Sequence[Sequence[int] | None]


def _describe_word(word: Word) -> list[str]:
    # XPOS only stands in for missing features: after an edit it is stale.
    lemma, upos, xpos, feats, deprel = word
    tags = tag_features(upos, "" if feats else xpos, feats, deprel)
    return [*spelling_features(lemma), *tags, f"last={lemma[-1:].lower()}"]


def _describe_candidate(candidate: Candidate) -> list[str]:
    lemma, form, source, cell = candidate
    script = ">".join(find_script(lemma, form))
    return [f"form={lemma}>{form}", f"script={script}", f"source={source}", f"cell={cell}"]


class Inflector(Stage):
    architecture = "spacy_realizer.Inflector.v1"
    writes = "forms"

    def __init__(self, *, width: int, hidden: int, rows: int, **more: int) -> None:
        super().__init__(width=width, hidden=hidden, rows=rows, **more)
        self.words = FeatureEmbedding(_describe_word, width, max_rows=rows)
        self.candidates = FeatureEmbedding(_describe_candidate, width, max_rows=rows)
        self.encoder = WindowEncoder(slots=len(_OFFSETS) + 2, width=width, hidden=hidden)
        self.without_order = nn.Parameter(torch.zeros(hidden))
        self.to_query = Linear(hidden, width)
        self.to_case = Linear(hidden, N_CASES)
        self.transition = Linear(width, width)
        self.lexicon = Lexicon()
        self.bases = Bases(self.lexicon)
        self.bound: dict[str, int] = {}
        self.agreement = Agreement()
        self._known = Memo()  # by word: its Options

    def fit(
        self, golds: Sequence[Gold], lang: str, *, table: Iterable[TableRow] = (), **_: Any
    ) -> None:
        super().fit(golds, lang)
        self.agreement = self._learn_agreement(golds)
        self.bound = learn_bound_forms(golds)
        words = self._learn_forms(golds, table)
        self.bases, self._known = Bases(self.lexicon), Memo()
        candidates: Counter[Candidate] = Counter()
        for options, count in zip(self._options(list(words)), words.values()):
            if len(options.candidates) > 1:
                candidates.update(dict.fromkeys(options.candidates, count))
        self.words.fit(words)
        self.candidates.fit(candidates)

    def tables(self) -> dict[str, Any]:
        tables = {**super().tables(), "lexicon": self.lexicon.to_json(), "bound": self.bound}
        return tables | ({"agreement": self.agreement.to_json()} if self.agreement else {})

    def load_tables(self, tables: dict[str, Any]) -> None:
        super().load_tables(tables)
        self.lexicon, self._known = Lexicon.from_json(tables["lexicon"]), Memo()
        self.bases, self.bound = Bases(self.lexicon), tables["bound"]
        self.agreement = Agreement.from_json(tables.get("agreement", {}))

    def knows(self, word: Word) -> bool | None:
        return self.lexicon.knows(word.lemma) or self.words.has(f"word={word.lemma.lower()}")

    def loss(self, golds: Sequence[Gold], dropout: float) -> Tensor:
        forest = Forest([gold.tree for gold in golds])
        unordered = (torch.rand(len(golds)) < _SHARE_WITHOUT_ORDER * bool(dropout)).tolist()
        orders = [None if skip else gold.order for gold, skip in zip(golds, unordered)]
        forest.words = self._read_words(forest, orders, noisy=dropout > 0)
        hidden, window = self._encode(forest, orders, dropout)
        forms = [form for gold in golds for form in gold.forms]
        cases = torch.tensor([find_case(w.lemma, form) for w, form in zip(forest.words, forms)])
        cases[torch.tensor(unordered)[forest.sentences]] = UNKNOWN
        loss = functional.cross_entropy(self.to_case(hidden), cases, reduction="sum")
        options = self._options(forest.words)
        if choices := self._choices(forest, options, hidden, window, dropout):
            targets = torch.tensor([options[n].find(forms[n]) for n in choices.nodes.tolist()])
            scores = choices.scores_after(targets.clamp(min=0))
            loss = loss + functional.cross_entropy(scores, targets, reduction="sum")
        return loss / len(forest)

    @torch.inference_mode()
    def decide(self, batch: Sequence[Realization], **_: Any) -> None:
        forest = Forest([item.tree for item in batch])
        orders = [item.order for item in batch]
        forest.words = self._read_words(forest, orders)
        hidden, window = self._encode(forest, orders)
        options = self._options(forest.words)
        forms = [option.forms[0] for option in options]
        starts = forest.starts.tolist()
        pinned = {
            s + n: f for s, item in zip(starts, batch) for n, f in (item.pinned or {}).items()
        }
        if choices := self._choices(forest, options, hidden, window):
            wanted = _stressed(batch, starts) | pinned
            # A `not` that is given comes too late for the word before it to shun `ca` and `wo`.
            whole = {window[n, PREVIOUS] for n, form in wanted.items() if form.lower() == "not"}
            chosen, scores = choices.choose(wanted, options, whole)
            for node, index in zip(choices.nodes.tolist(), chosen.tolist()):
                forms[node] = options[node].forms[index]
        case_probs = self.to_case(hidden).softmax(dim=1).numpy(force=True)
        cases = (case_probs >= _SURE).argmax(axis=1)  # KEEP is the first, and stands if none is
        cases[numpy.array([order is None for order in orders])[forest.sentences]] = KEEP
        for node in (cases == UPPER).nonzero()[0].tolist():
            if not self._may_be_acronym(forest.words[node]):
                cases[node] = KEEP
        for node, form in pinned.items():
            forms[node], cases[node] = form, KEEP
        firsts = _first_words(forest, orders)
        cases[firsts] = numpy.where(cases[firsts] == KEEP, CAPITAL, cases[firsts])
        for node in cases.nonzero()[0].tolist():
            forms[node] = apply_case(cases[node], forest.words[node].lemma, forms[node])
        for item, own_forms in zip(batch, forest.split(forms)):
            if self.lang == "en":
                set_articles(item.tree.words, item.order, own_forms, item.pinned or ())
            item.forms = own_forms
        if any(item.trace for item in batch):
            log_probs = choices.log_probs(scores) if choices else {}
            trace_forms(batch, options, log_probs, cases.tolist(), case_probs.tolist(), self.lang)

    def revise(self, item: Realization) -> bool:
        """Suit the articles to capitals that were put back: `a US`. Returns whether one changed."""
        assert item.forms is not None
        before, forms = item.forms, list(item.forms)
        if self.lang == "en":
            set_articles(item.tree.words, item.order, forms, item.pinned or ())
        item.forms = forms
        for node, form in enumerate(forms) if item.trace else ():
            if item.trace and form != before[node]:
                item.trace.forms[node] = [item.trace.forms[node][0]._replace(value=form)]
        return forms != before

    def _may_be_acronym(self, word: Word) -> bool:
        """English web text shouts ordinary words, and nothing in a tree says when."""
        if self.lang == "en" and word.upos in ("ADJ", "ADV", "INTJ", "NOUN"):
            is_short = sum(map(str.isalpha, word.lemma)) <= _LONGEST_ACRONYM
            return word.upos == "NOUN" and is_short
        return word.upos not in _NO_ACRONYMS

    def _learn_agreement(self, golds: Sequence[Gold]) -> Agreement:
        return Agreement.learn(gold.tree for gold in golds)

    def _learn_forms(self, golds: Sequence[Gold], table: Iterable[TableRow]) -> Counter[Word]:
        """Learn all that proposes forms. Returns the words that the network will be trained on."""
        uses = Counter(pair for gold in golds for pair in zip(gold.tree.words, gold.forms))
        self.lexicon = learn_lexicon(uses, table)
        return Counter(word for gold in golds for word in gold.tree.words)

    def _read_words(self, forest: Forest, orders: Orders, noisy: bool = False) -> list[Word]:
        if self.lang == "en":
            return [word for tree in forest.trees for word in with_verb_forms(tree)]
        return forest.words

    def _resolve(self, word: Word) -> Word | Candidate:
        return self.bases.resolve(word)

    def _propose(self, words: list[Word]) -> list[list[Candidate]]:
        found = [self.lexicon.candidates(word) for word in words]
        return list(map(_without_apostrophes, words, found)) if self.lang == "en" else found

    def _queries(
        self, forest: Forest, options: list[Options], nodes: Ints, hidden: Tensor, window: Ints
    ) -> tuple[Tensor, list[float]]:
        """Return (nodes, width), to be multiplied with the vectors of their candidates.

        Also returns a score to add for each candidate, all in one row, or none.
        """
        return self.to_query(hidden.index_select(0, torch.as_tensor(nodes))), []

    def _options(self, words: list[Word]) -> list[Options]:
        known = {word: self._known.get(word) for word in dict.fromkeys(words)}
        new = [word for word, options in known.items() if options is None]
        resolved = [self._resolve(word) for word in new]
        proposals = iter(self._propose([word for word in resolved if isinstance(word, Word)]))
        for word, own in zip(new, resolved):
            candidates = next(proposals) if isinstance(own, Word) else [own]
            forms = [with_lemma_case(word.lemma, c.form) for c in candidates]
            bound = [self.bound.get(bound_key(f, word.upos), 0) for f in forms] if forms[1:] else []
            known[word] = Options(candidates, tuple(forms), tuple(bound))
            self._known.put(word, known[word])
        return [known[word] for word in words]

    def _encode(self, forest: Forest, orders: Orders, dropout: float = 0.0) -> tuple[Tensor, Ints]:
        """Read each word with its neighbours, head and subject. Also returns that window."""
        order = forest.join(o or range(len(tree)) for o, tree in zip(orders, forest.trees))
        window = neighbours(forest, order, _OFFSETS)
        unordered = numpy.array([o is None for o in orders])[forest.sentences]
        window[unordered, 1:] = OUTSIDE
        heads = numpy.where(forest.depths > 0, forest.heads, OUTSIDE)
        window = numpy.column_stack([window, heads, _subjects(forest)])
        sparse = forest.sparse_rates() if dropout else None
        vectors = self.words(forest.words, noisy=dropout > 0, sparse=sparse)
        hidden = self.encoder(vectors, window, forest, dropout)
        if None in orders or torch.is_grad_enabled():
            hidden = hidden + torch.as_tensor(unordered)[:, None] * self.without_order
        return drop(hidden.relu(), dropout), window

    def _choices(
        self,
        forest: Forest,
        options: list[Options],
        hidden: Tensor,
        window: Ints,
        dropout: float = 0.0,
    ) -> Choices | None:
        open_nodes = [node for node, option in enumerate(options) if option.forms[1:]]
        if not open_nodes:
            return None
        nodes, own = numpy.array(open_nodes), [options[node] for node in open_nodes]
        counts = numpy.array([len(option.forms) for option in own])
        is_real = numpy.arange(counts.max()) < counts[:, None]
        rows = is_real.cumsum().reshape(is_real.shape) - 1  # padding repeats the last candidate
        candidates = [candidate for option in own for candidate in option.candidates]
        vectors = self.candidates(candidates, noisy=dropout > 0)
        vectors = vectors.index_select(0, torch.as_tensor(rows.ravel())).view(*rows.shape, -1)
        queries, evidence = self._queries(forest, options, nodes, hidden, window)
        bound = numpy.array([sides for option in own for sides in option.bound])[rows]
        before, after = window[nodes, PREVIOUS], window[nodes, NEXT]
        missing = LEFT * (before == OUTSIDE) + RIGHT * (after == OUTSIDE)
        prior = -_WITHOUT_HOST * (bound & missing[:, None] > 0)
        if evidence:
            prior += numpy.array(evidence)[rows]
        prior = numpy.where(is_real, prior, -1e4).astype(numpy.float32)
        scores = vectors.bmm(queries.unsqueeze(2)).squeeze(2) + torch.as_tensor(prior)
        choice_of = numpy.full(len(options) + 1, OUTSIDE)
        choice_of[nodes] = numpy.arange(len(nodes))
        previous = choice_of[before]
        followers = (previous != OUTSIDE).nonzero()[0]
        transitions = None
        if len(followers):
            first, second = (
                vectors.index_select(0, torch.as_tensor(i))
                for i in (previous[followers], followers)
            )
            transitions = self.transition(first).bmm(second.mT)
        return Choices(nodes, scores, followers, previous[followers], transitions)


def _without_apostrophes(word: Word, candidates: list[Candidate]) -> list[Candidate]:
    """An English corpus may have a plural only as `NGO's`. That suits letters alone: `p's`."""
    if word.upos not in ("NOUN", "PROPN") or len(word.lemma) < 2 or split_marks(word.feats)[1]:
        return candidates
    found: dict[str, Candidate] = {}
    for own in candidates:
        form = own.lemma + "s" if own.form == own.lemma + "'s" else own.form
        found.setdefault(form, own._replace(form=form))
    return list(found.values())


def _subjects(forest: Forest) -> Ints:
    """Each node's subject or, for an auxiliary or a conjunct without one, its head's."""
    nodes = numpy.flatnonzero([word.deprel.startswith("nsubj") for word in forest.words])
    subjects = numpy.full(len(forest), OUTSIDE)
    subjects[forest.heads[nodes]] = nodes
    return numpy.where(subjects == OUTSIDE, subjects[forest.heads], subjects)


def _stressed(batch: Sequence[Realization], starts: list[int]) -> dict[int, str]:
    """Texts with capitals of their own, which another form could not carry: `NOT`, but `n't`."""
    return {
        start + node: text
        for start, item in zip(starts, batch)
        if item.spelling and item.order
        for node, text in enumerate(item.spelling.texts)
        if text[:1].isupper() and node not in item.spelling.initials
    }


def _first_words(forest: Forest, orders: Orders) -> list[int]:
    """The node that opens each ordered sentence, not counting quotes and brackets."""
    firsts = []
    for start, order in zip(forest.starts.tolist(), orders):
        for node in order or ():
            if any(map(str.isalnum, forest.words[start + node].lemma)):
                firsts.append(start + node)
                break
    return firsts


@registry.architectures(Inflector.architecture)
def build_inflector(width: int = 48, hidden: int = 128, rows: int = 16000) -> Model:
    """`rows` is the most word features that get a vector."""
    return wrap(Inflector(width=width, hidden=hidden, rows=rows))
