"""Put the lexicon's guesses to a vote with the transducer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from ...morphology.addresses import is_address
from ...tree import Word, parse_feats, split_feats
from .edit_transducer import MAX_LENGTH, Attestation, EditTransducer, Task
from .lexicon import BY_RULE, MARKED, TRANSDUCED, Candidate, Lexicon

# Votes, beside the transducer's probabilities from the lemma and from its nearest known form.
_RULE_VOTE = 0.15
_SEEN_VOTE = 0.9  # for a form that was seen with other features

_BATCH_SIZE = 512
_MIN_SILENT = 20
_SILENT_SHARE = 0.9
_NOT_IN_THREES = re.compile(r"\d{4}[.,]\d|\d[.,](?!\d{3}(?!\d))\d")

Ballot = dict[str, float]  # the votes for each form


class Guesser:
    """`silent` are the characters of lemmas that forms do not have: `#`, `_`, Arabic vowels."""

    def __init__(self, lexicon: Lexicon, transducer: EditTransducer, silent: str) -> None:
        self.lexicon, self.transducer, self.silent = lexicon, transducer, silent
        self._unmark = str.maketrans("", "", silent)
        self._bundles: dict[int, tuple[str, Counter[str]]] = {}
        for upos, bundles in lexicon.bundles.items():
            for feats, (cell, uses) in bundles.items():
                self._bundles.setdefault(cell, (upos, Counter()))[1][feats] = uses

    def propose(self, words: Sequence[Word]) -> list[list[Candidate]]:
        proposals = [self.lexicon.candidates(word) for word in words]
        nearest = cache(self._nearest_bundle)
        ballots: dict[tuple[int, int], Ballot] = {}
        voters: defaultdict[Task, list[Ballot]] = defaultdict(list)
        for i, (word, candidates) in enumerate(zip(words, proposals)):
            feats, marks = self.lexicon.bundle_of(word)
            for j, (lemma, form, source, cell) in enumerate(candidates):
                if source == MARKED or is_address(lemma) or not any(map(str.isalnum, lemma)):
                    continue
                if source == BY_RULE:
                    form = form.translate(self._unmark) or form
                    ballots[i, j] = {lemma if _is_misgrouped(lemma, form) else form: _RULE_VOTE}
                if cell < 0 or len(lemma) > MAX_LENGTH:
                    continue
                upos, bundle = self._bundles[cell][0], nearest(cell, feats)
                wanted = {**parse_feats(bundle), **parse_feats(feats)}
                if source != BY_RULE:
                    if wanted == parse_feats(bundle) or len(candidates) > 1:
                        continue
                    ballots[i, j] = {form: _SEEN_VOTE}
                target = "|".join(sorted(map("=".join, {**wanted, **parse_feats(marks)}.items())))
                voters[Task(lemma, upos, target)].append(ballots[i, j])
                if known := [
                    (_distance(nearest(c, target), target), c)
                    for c in self.lexicon.paradigms.get(lemma, ())
                    if self._bundles[c][0] == upos
                ]:
                    other = min(known)[1]
                    text = self.lexicon.cells[other].forms[lemma][0][1:]
                    if 0 < len(text) <= MAX_LENGTH:
                        task = Task(text, upos, target, nearest(other, target))
                        voters[task].append(ballots[i, j])
        self._vote(voters)
        for (i, j), ballot in ballots.items():
            old, form = proposals[i][j], max(ballot, key=ballot.__getitem__)
            if form != old.form:
                proposals[i][j] = old._replace(form=form, source=TRANSDUCED)
        return [_distinct(candidates) for candidates in proposals]

    def _vote(self, voters: dict[Task, list[Ballot]]) -> None:
        tasks = sorted(voters, key=lambda task: len(task.source)) if self.transducer.trained else []
        for start in range(0, len(tasks), _BATCH_SIZE):
            batch = tasks[start : start + _BATCH_SIZE]
            for task, (form, probability) in zip(batch, self.transducer.transduce(batch)):
                for ballot in voters[task] if _is_faithful(task.source, form) else ():
                    ballot[form.strip()] = ballot.get(form.strip(), 0) + probability

    def _nearest_bundle(self, cell: int, feats: str) -> str:
        bundles = self._bundles[cell][1]
        if feats in bundles:
            return feats
        own = set(split_feats(feats))
        return min(bundles, key=lambda b: (len(own.difference(split_feats(b))), -bundles[b]))


def find_silent(attestations: Iterable[Attestation]) -> str:
    totals: Counter[str] = Counter()
    lost: Counter[str] = Counter()
    for lemma, _, _, form in attestations:
        marks = {c for c in lemma if not c.isalnum()}
        totals.update(marks)
        lost.update(marks.difference(form))
    return "".join(c for c, n in lost.items() if n >= max(_MIN_SILENT, _SILENT_SHARE * totals[c]))


def _is_faithful(source: str, form: str) -> bool:
    """A number may be written `288,4` for `288.4`, but never get other digits or another value."""
    if _is_misgrouped(source, form):
        return False
    return bool(form.strip()) and [*filter(str.isdigit, source)] == [*filter(str.isdigit, form)]


def _is_misgrouped(number: str, form: str) -> bool:
    return number.isdigit() and bool(_NOT_IN_THREES.search(form))


def _distance(first: str, second: str) -> int:
    return len(parse_feats(first).items() ^ parse_feats(second).items())


def _distinct(candidates: list[Candidate]) -> list[Candidate]:
    found: dict[str, Candidate] = {}
    for candidate in candidates:
        found.setdefault(candidate.form, candidate)
    return list(found.values())
