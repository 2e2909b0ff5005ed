"""Which features agree over which relations, learned from a treebank.

The tree says where a word could find a controller: in its head, in the subject of its clause or,
for a relative pronoun, in its antecedent. The treebank says which features do pass over each kind
of link, by Cohen's kappa: the share of pairs that agree, corrected for chance.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..memo import Memo
from ..tree import NO_HEAD, Tree, Word, make_word, parse_feats, split_feats
from .endings import START, by_ending, find_endings

FEATURES = ("Number", "Person", "Case", "Gender", "Animacy", "Definite", "NounClass")
LEXICAL = ("Animacy", "Gender", "NounClass")  # a noun brings these with it
HEAD, SUBJECT, ANTECEDENT = "head", "subject", "antecedent"

# Beside those of UD, the relations of spaCy's English and German pipelines.
_SUBJECTS = ("nsubj", "nsubjpass", "sb")
_AUXILIARIES = ("aux", "auxpass", "cop")
_SHARES_SUBJECT = ("conj", "xcomp", "acomp", "advcl", "cd", "cj")
_RELATIVE_CLAUSES = ("acl", "relcl", "rc")

_PERSONAL = ("Person", "Number", "Gender")

_MIN_PAIRS = 15
_LIKELY = 0.5  # the kappa from which an edit keeps up an agreement that it finds
_SURE = 0.75  # and from which a missing feature is filled in
_NEVER = 0.02  # the share of words that have a feature, below which their kind is without it
_INHERENT = 0.9  # the share of lemmas with one value, from which a feature belongs to the lemma
_USUAL = 0.7  # the share of a noun's uses that settles its gender
_MIN_AGAINST_LEXICON = 8  # and their number, where a lexicon gives another
_CACHE_SIZE = 2**16

_Values = dict[str, Counter[str]]  # by lemma: the uses of each value of one feature


class Link(NamedTuple):
    """A way by which a word may agree with another."""

    controller: int
    route: str  # HEAD, SUBJECT or ANTECEDENT
    role: str  # the word's relation, or "predicate" if it has the subject itself
    context: str  # the head's UPOS, or the auxiliaries: `être` and `avoir` differ


def overlap(first: str, second: str) -> bool:
    """Whether two values agree. `Fem,Neut` agrees with `Fem`."""
    return first == second or not set(first.split(",")).isdisjoint(second.split(","))


class Links:
    """The possible controllers of the words of one sentence, which may be in any order."""

    def __init__(self, words: Sequence[Word], heads: Sequence[int]) -> None:
        self.words, self.heads = words, heads
        self.relations = [word.deprel.partition(":")[0] for word in words]
        self.subjects: dict[int, int] = {}
        self.auxiliaries: dict[int, list[str]] = {}
        self.conjuncts: dict[int, list[int]] = {}
        for node, relation in enumerate(self.relations):
            if relation in _SUBJECTS:
                self.subjects[heads[node]] = node
            elif relation in _AUXILIARIES:
                self.auxiliaries.setdefault(heads[node], []).append(words[node].lemma.lower())
            elif relation in ("conj", "cd"):
                self.conjuncts.setdefault(heads[node], []).append(node)

    def of(self, node: int) -> Iterator[Link]:
        """Yield the word's links, with the one that counts most first."""
        word, head, relation = self.words[node], self.heads[node], self.relations[node]
        if (antecedent := self._antecedent(node)) is not None:
            # Some treebanks do not mark relative pronouns. There each lemma has to prove itself.
            yield Link(antecedent, ANTECEDENT, "" if _is_relative(word) else word.lemma, "")
        is_auxiliary = relation in _AUXILIARIES and head != NO_HEAD
        if (subject := self._subject(head if is_auxiliary else node)) is not None:
            role = "predicate" if node in self.subjects else relation
            context = "" if is_auxiliary else self._auxiliaries_of(node)
            yield Link(subject, SUBJECT, role, context)
        if head != NO_HEAD and relation not in _SUBJECTS and node not in self.subjects:
            yield Link(head, HEAD, word.deprel, self.words[head].upos)

    def offered(self, link: Link, words: Sequence[Word]) -> Mapping[str, str]:
        """The values that a link's controller has among `words`."""
        values = _offered(words[link.controller])
        if link.route == HEAD or link.controller not in self.conjuncts:
            return values
        others = [_offered(words[node]) for node in self.conjuncts[link.controller]]
        shared = {k: v for k, v in values.items() if all(o.get(k) == v for o in others)}
        return {**shared, "Number": "Plur"}

    def _subject(self, node: int) -> int | None:
        while node not in self.subjects:
            if self.relations[node] not in _SHARES_SUBJECT or self.heads[node] == NO_HEAD:
                return None
            node = self.heads[node]
        subject = self.subjects[node]
        antecedent = self._antecedent(subject) if _is_relative(self.words[subject]) else None
        return subject if antecedent is None else antecedent

    def _auxiliaries_of(self, node: int) -> str:
        while node not in self.auxiliaries and node not in self.subjects:
            node = self.heads[node]
        return "+".join(sorted(set(self.auxiliaries.get(node, ()))))

    def _antecedent(self, node: int) -> int | None:
        word, clause = self.words[node], self.heads[node]
        unmarked = word.upos == "PRON" and "PronType" not in word.feats and word.lemma.isalpha()
        if clause == NO_HEAD or not (unmarked or _is_relative(word)):
            return None
        if self.relations[clause] in _RELATIVE_CLAUSES and self.heads[clause] != NO_HEAD:
            return self.heads[clause]
        return None


def _is_relative(word: Word) -> bool:
    return "Rel" in parse_feats(word.feats).get("PronType", "")


@lru_cache(maxsize=_CACHE_SIZE)
def _offered(word: Word) -> Mapping[str, str]:
    values = {name: value for name, value in parse_feats(word.feats).items() if name in FEATURES}
    return {"Person": "3", **values} if word.upos in ("NOUN", "PROPN") else values


def _keys(link: Link, word: Word) -> tuple[str, str]:
    """The name of a rule for this context, and that of the rule to fall back on."""
    general = f"{link.route} {link.role} {word.upos}"
    return f"{general} {link.context}", general


def _conditions(word: Word) -> list[str]:
    return [f"lemma={word.lemma.lower()}", *split_feats(word.feats)]


class Agreement:
    """The agreement rules of one language. `Agreement()` has none."""

    def __init__(
        self,
        rules: Mapping[str, Mapping[str, float]] | None = None,
        absent: Mapping[str, Iterable[str]] | None = None,
        endings: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        # By kind of link: each feature's kappa.
        self.rules = dict(rules or {})
        # By "UPOS feature": the lemmas and features that rule it out, as a plural does the gender
        # of a Russian adjective.
        self.absent = {key: frozenset(values) for key, values in (absent or {}).items()}
        # By "UPOS feature": the value that a lemma brings with it, by its longest listed ending.
        self.endings = dict(endings or {})
        self._fillable: defaultdict[str, set[str]] = defaultdict(set)
        for key, kappas in self.rules.items():
            self._fillable[key.split(" ")[2]].update(f for f in kappas if kappas[f] >= _SURE)
        self._lacks = Memo(self._lacks_features)

    def __bool__(self) -> bool:
        return bool(self.rules)

    @classmethod
    def learn(
        cls, trees: Iterable[Tree], listed: Mapping[str, Mapping[str, str]] | None = None
    ) -> "Agreement":
        """`listed` has, by feature and noun, the value that a lexicon gives."""
        listed = listed or {}
        uses: Counter[Word] = Counter()
        pairs: defaultdict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
        lacking: Counter[tuple[str, str]] = Counter()
        for tree in trees:
            uses.update(tree.words)
            links = Links(tree.words, tree.heads)
            for node, word in enumerate(tree.words):
                own = parse_feats(word.feats)
                for link in links.of(node) if own else ():
                    for name, value in links.offered(link, tree.words).items():
                        if name in own:
                            pairs[_keys(link, word)[0], name][value, own[name]] += 1
                        elif link.route == SUBJECT and link.context:
                            lacking[_keys(link, word)[0], name] += 1
        values = _values_of_lemmas(uses)
        inherent = _inherent_features(values)
        inherent.update(("NOUN", name) for name in listed)
        rules = _find_rules(pairs, inherent)
        _spare_bare_words(rules, pairs, lacking)
        targets = {(key.split(" ")[2], name) for key, kappas in rules.items() for name in kappas}
        agreeing = {name for _, name in targets}
        endings = {
            f"PRON {name}": _pronoun_values(values["PRON", name])
            for name in _PERSONAL
            if name in agreeing and ("PRON", name) in values
        }
        for name in sorted(name for upos, name in inherent if upos == "NOUN"):
            if name in agreeing or name in LEXICAL:
                endings[f"NOUN {name}"] = _noun_values(values["NOUN", name], listed.get(name, {}))
        return cls(rules, _find_absences(uses, targets), endings)

    def to_json(self) -> dict[str, Any]:
        absent = {key: sorted(conditions) for key, conditions in self.absent.items()}
        return {"rules": self.rules, "absent": absent, "endings": self.endings}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Agreement":
        return cls(data.get("rules"), data.get("absent"), data.get("endings"))

    def features(self, link: Link, word: Word, *, sure: bool = False) -> list[str]:
        """The features in which `word` tends to agree over a link or, with `sure`, has to."""
        specific, general = (self.rules.get(key, {}) for key in _keys(link, word))
        kappas, least = {**general, **specific}, _SURE if sure else _LIKELY
        return [name for name in FEATURES if kappas.get(name, 0) >= least]

    def allows(self, word: Word, name: str) -> bool:
        """Whether a word with this lemma and these features can have the feature `name`."""
        absent = self.absent.get(f"{word.upos} {name}")
        return absent is None or absent.isdisjoint(_conditions(word))

    def inherent(self, word: Word) -> dict[str, str]:
        """The features that come with a lemma: a noun's gender, or a pronoun's person."""
        lemma, found = word.lemma.lower(), {}
        for name in FEATURES:
            if value := by_ending(self.endings.get(f"{word.upos} {name}", {}), lemma):
                found[name] = value
        return found

    def complete(self, tree: Tree) -> Sequence[Word]:
        """The tree's words, with the features that they lack taken from their controllers."""
        if not self.rules:
            return tree.words
        nodes = [node for node, word in enumerate(tree.words) if self._lacks.get(word)]
        if not nodes:
            return tree.words
        words, links = list(tree.words), Links(tree.words, tree.heads)
        for node in nodes:  # in preorder, so a head is complete before its dependents
            words[node] = self.completed(node, links, words)
        return words

    def completed(self, node: int, links: Links, words: Sequence[Word]) -> Word:
        """One of `words`, with the features that it lacks."""
        word = words[node]
        for link in links.of(node):
            if names := self.features(link, word, sure=True):
                offered = links.offered(link, words)
                for name in names:
                    if name in offered and self._can_add(word, name):
                        feats = f"{word.feats}|{name}={offered[name]}".lstrip("|")
                        word = make_word(word.lemma, word.upos, word.xpos, feats, word.deprel)
        return word

    def _can_add(self, word: Word, name: str) -> bool:
        """An infinitive may agree, as in Portuguese, but never has to."""
        own = parse_feats(word.feats)
        return name not in own and own.get("VerbForm") != "Inf" and self.allows(word, name)

    def _lacks_features(self, word: Word) -> bool:
        return any(self._can_add(word, name) for name in self._fillable.get(word.upos, ()))


def _find_rules(
    pairs: Mapping[tuple[str, str], Counter[tuple[str, str]]], inherent: set[tuple[str, str]]
) -> dict[str, dict[str, float]]:
    """Keep the general rules that hold, and a context's own where it says otherwise."""
    pooled: defaultdict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
    for (key, name), counts in pairs.items():
        pooled[_general(key), name].update(counts)
    rules: dict[str, dict[str, float]] = {}
    for (key, name), counts in [*sorted(pooled.items()), *sorted(pairs.items())]:
        if (key.split(" ")[2], name) not in inherent and (kappa := _kappa(counts)) is not None:
            general = rules.get(_general(key), {}).get(name, 0)
            if any((kappa >= least) != (general >= least) for least in (_LIKELY, _SURE)):
                rules.setdefault(key, {})[name] = kappa
    return rules


def _spare_bare_words(
    rules: dict[str, dict[str, float]],
    pairs: Mapping[tuple[str, str], Counter[tuple[str, str]]],
    lacking: Counter[tuple[str, str]],
) -> None:
    """Fill in no feature that words mostly lack after some auxiliary, as in Portuguese `ter`."""
    for (key, name), count in sorted(lacking.items()):
        kappas = {**rules.get(_general(key), {}), **rules.get(key, {})}
        total = count + pairs.get((key, name), Counter()).total()
        if count >= max(_MIN_PAIRS, _SURE * total) and kappas.get(name, 0) >= _SURE:
            rules.setdefault(key, {})[name] = _LIKELY


def _general(key: str) -> str:
    return " ".join(key.split(" ")[:3])


def _kappa(counts: Counter[tuple[str, str]]) -> float | None:
    """(observed - chance) / (1 - chance), or None where the pairs are too few or too alike."""
    total = counts.total()
    offered: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    for (first, second), count in counts.items():
        offered[first] += count
        taken[second] += count
    observed = sum(count for pair, count in counts.items() if overlap(*pair))
    chance = sum(offered[a] * taken[b] for a in offered for b in taken if overlap(a, b)) / total
    if total < _MIN_PAIRS or total - chance < _MIN_PAIRS / 5:
        return None
    return round((observed - chance) / (total - chance), 2)


def _values_of_lemmas(uses: Counter[Word]) -> dict[tuple[str, str], _Values]:
    values: defaultdict[tuple[str, str], _Values] = defaultdict(lambda: defaultdict(Counter))
    for word, count in uses.items():
        if word.upos in ("NOUN", "PROPN", "PRON"):
            for name, value in parse_feats(word.feats).items():
                values[word.upos, name][word.lemma.lower()][value] += count
    return values


def _steady_value(counts: Counter[str], share: float = _INHERENT) -> str:
    """The value that a lemma nearly always has, or else the empty string."""
    value, count = counts.most_common(1)[0]
    return value if count >= share * counts.total() else ""


def _inherent_features(values: Mapping[tuple[str, str], _Values]) -> set[tuple[str, str]]:
    """Find features such as a noun's gender. They may match a neighbour's, but never follow it."""
    inherent = set()
    for (upos, name), lemmas in values.items():
        steady = [bool(_steady_value(c)) for c in lemmas.values() if c.total() >= _MIN_PAIRS]
        if upos != "PRON" and steady and sum(steady) >= _INHERENT * len(steady):
            inherent.add((upos, name))
    return inherent


def _pronoun_values(lemmas: _Values) -> dict[str, str]:
    values = {lemma: _steady_value(counts) for lemma, counts in sorted(lemmas.items())}
    return {START + lemma: value for lemma, value in values.items() if value}


def _noun_values(lemmas: _Values, listed: Mapping[str, str]) -> dict[str, str]:
    """Keep the fewest endings that give every noun its value."""
    values = dict(listed)
    for lemma, counts in sorted(lemmas.items()):
        if not values.get(lemma):
            values[lemma] = _steady_value(counts, _USUAL)
        elif counts.total() >= _MIN_AGAINST_LEXICON:
            values[lemma] = _steady_value(counts) or values[lemma]
    return find_endings(values)


def _find_absences(uses: Counter[Word], targets: set[tuple[str, str]]) -> dict[str, list[str]]:
    totals: Counter[tuple[str, str]] = Counter()
    present: Counter[tuple[str, str, str]] = Counter()
    for word, count in uses.items():
        for condition in _conditions(word):
            totals[word.upos, condition] += count
            for name in parse_feats(word.feats):
                present[word.upos, condition, name] += count
    absent: dict[str, list[str]] = {}
    for (upos, condition), total in sorted(totals.items()):
        for name in FEATURES if total >= _MIN_PAIRS else ():
            if (upos, name) in targets and present[upos, condition, name] <= _NEVER * total:
                absent.setdefault(f"{upos} {name}", []).append(condition)
    return absent
