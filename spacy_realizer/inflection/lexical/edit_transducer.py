"""A character transducer, for the forms that the lexicon has not seen.

It walks through its source and copies, deletes or inserts one character at a time. The source is
the lemma or another form of it, which shows a changing stem. One GRU reads the source backwards;
the decoder has passed everything to the left.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...morphology.alignment import align
from ...morphology.casing import UNKNOWN
from ...neural.embedding import FeatureEmbedding, drop
from ...tree import split_feats

MAX_LENGTH = 64  # of a source
_MAX_INSERTS = 16
_MAX_CHARACTERS = 250
_MIN_TYPES = 300  # on fewer, suffix rules do better

_COPY, _DELETE, _FIRST_INSERT = range(3)  # copying the end of the source ends the form
_END, _RARE, _FIRST_CHARACTER = range(3)

_BATCH_SIZE = 64
_MAX_EPOCHS = 40
_LEARN_RATE = 0.005
_DROPOUT = 0.1
_SHARE_RARE = 0.01  # of the characters in training, so that an unknown one is copied
_SHARE_FROM_FORMS = 0.4


class Task(NamedTuple):
    source: str
    upos: str
    feats: str
    source_feats: str | None = None  # None for a lemma


class Attestation(NamedTuple):
    lemma: str
    upos: str
    feats: str
    form: str


def _describe(tags: tuple[str, str, str | None]) -> list[str]:
    upos, feats, source_feats = tags
    wanted = split_feats(feats)
    names = [f"upos={upos}", *(f"to={feature}" for feature in wanted)]
    if source_feats is None:
        return names
    own = split_feats(source_feats)
    changes = [f"from={f}" for f in own if f not in wanted]
    return [*names, "form", *changes, *(f"new={f}" for f in wanted if f not in own)]


class EditTransducer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.width = width
        self.tags = FeatureEmbedding(_describe, width, max_rows=2000)
        self.mix_tags = nn.Linear(width, width)
        self.encoder = nn.GRU(width // 4, width, batch_first=True)
        self.norm = nn.LayerNorm(width)
        self.decoder = nn.GRU(width, width, batch_first=True)
        self.combine = nn.Linear(width, width)
        self.set_alphabet("")

    @property
    def trained(self) -> bool:
        return bool(self.alphabet)

    def set_alphabet(self, alphabet: str) -> None:
        self.alphabet = alphabet
        self._index = {character: i for i, character in enumerate(alphabet)}
        self.characters = nn.Embedding(_FIRST_CHARACTER + len(alphabet), self.width // 4)
        self.actions = nn.Embedding(_FIRST_INSERT + len(alphabet), self.width)
        self.output = nn.Linear(self.width, _FIRST_INSERT + len(alphabet))
        nn.init.normal_(self.actions.weight, std=0.5)

    def fit(self, attestations: Sequence[Attestation], steps: int) -> None:
        """Train on word types: frequent words are the irregular ones."""
        counts = Counter(c for a in attestations for c in sorted({*a.lemma, *a.form}))
        self.set_alphabet("".join(c for c, n in counts.most_common(_MAX_CHARACTERS) if n > 1))
        oracle = cache(self._oracle)
        examples = _Examples([a for a in attestations if oracle(a.lemma, a.form)])
        if len(examples.attestations) < _MIN_TYPES or not steps:
            self.set_alphabet("")
            return
        self.tags.fit(task[1:] for _ in range(2) for task, _ in examples.epoch())
        steps = min(steps, _MAX_EPOCHS * len(examples.attestations) // _BATCH_SIZE)
        optimizer = torch.optim.AdamW(self.parameters(), betas=(0.9, 0.98), fused=True)
        for step, batch in zip(range(steps), examples.batches()):
            rate = _LEARN_RATE * min((step + 1) / 50, 1 - step / steps)
            optimizer.param_groups[0]["lr"] = rate
            usable = [(t, actions) for t, form in batch if (actions := oracle(t.source, form))]
            if usable:
                self._loss(*zip(*usable)).backward()
                assert self.tags.table.grad is not None
                self.tags.table.grad = self.tags.table.grad.to_dense()
                nn.utils.clip_grad_norm_(self.parameters(), 1.0)
                optimizer.step()
                optimizer.zero_grad()

    @torch.no_grad()
    def transduce(self, tasks: Sequence[Task]) -> list[tuple[str, float]]:
        """Return each task's likeliest form, by greedy search, with its probability."""
        context, tags = self._encode(tasks)
        ends = torch.tensor([len(task.source) for task in tasks])
        history = torch.zeros(len(tasks), context.shape[1] + _MAX_INSERTS, dtype=torch.long)
        totals = torch.zeros(len(tasks))
        rows = torch.arange(len(tasks))  # of the unfinished tasks, like the next three
        pointers, last = torch.zeros_like(rows), torch.zeros_like(rows)
        state = context.new_zeros(1, len(tasks), self.width)
        for step in range(history.shape[1]):
            inputs = context[rows, ends[rows] - pointers] + tags[rows] + self.actions(last)
            state = self.decoder(inputs[:, None], state)[1]
            scores = self._score(state[0], inputs).log_softmax(dim=1)
            at_end = pointers == ends[rows]
            scores[at_end, _DELETE] = -torch.inf
            scores[step - pointers >= _MAX_INSERTS, _FIRST_INSERT:] = -torch.inf
            best, last = scores.max(dim=1)
            history[rows, step] = last
            totals[rows] += best
            going = ~(at_end & (last == _COPY))
            pointers = pointers + (last < _FIRST_INSERT)
            rows, pointers, last, state = rows[going], pointers[going], last[going], state[:, going]
            if not len(rows):
                break
        forms = [self._apply_actions(t.source, row) for t, row in zip(tasks, history.tolist())]
        return list(zip(forms, totals.exp().tolist()))

    def _apply_actions(self, source: str, actions: list[int]) -> str:
        """Returns "" for a form that has run away."""
        form, pointer = "", 0
        for step, action in enumerate(actions):
            if action >= _FIRST_INSERT:
                form += self.alphabet[action - _FIRST_INSERT]
            elif pointer == len(source):
                return form if step - pointer < _MAX_INSERTS else ""
            else:
                form += source[pointer] * (action == _COPY)
                pointer += 1
        return ""

    def _oracle(self, source: str, form: str) -> list[int]:
        """The actions that write `form`, or none if it is out of reach."""
        if max(len(source), len(form)) > MAX_LENGTH:
            return []
        pairs = align(source, form)
        inserted = [new for old, new in pairs if not old]
        if len(inserted) >= _MAX_INSERTS or not self._index.keys() >= set(inserted):
            return []
        actions = [
            _COPY if old == new else _DELETE if old else _FIRST_INSERT + self._index[new]
            for old, new in pairs
        ]
        return [*actions, _COPY]

    def _loss(self, tasks: Sequence[Task], actions: Sequence[list[int]]) -> Tensor:
        context, tags = self._encode(tasks, noisy=True)
        targets = _pad(actions, UNKNOWN)  # (tasks, steps)
        last = functional.pad(targets[:, :-1].clamp(min=0), (1, 0), value=_COPY)
        pointers = (last < _FIRST_INSERT).cumsum(dim=1) - 1
        ends = torch.tensor([len(task.source) for task in tasks])[:, None]
        remaining = (ends - pointers).clamp(min=0)[:, :, None].expand(-1, -1, self.width)
        inputs = drop(context.gather(1, remaining), _DROPOUT) + tags[:, None] + self.actions(last)
        scores = self._score(drop(self.decoder(inputs)[0], _DROPOUT), inputs)
        return functional.cross_entropy(scores.flatten(0, 1), targets.flatten())

    def _encode(self, tasks: Sequence[Task], noisy: bool = False) -> tuple[Tensor, Tensor]:
        """Return (tasks, characters that remain, width) for the sources, and (tasks, width)."""
        index = self._index.get
        backwards = [
            [_END, *(_FIRST_CHARACTER + index(c, _RARE - _FIRST_CHARACTER) for c in t.source[::-1])]
            for t in tasks
        ]
        characters = _pad(backwards, _END)
        if noisy:
            hidden = (torch.rand(characters.shape) < _SHARE_RARE) & (characters != _END)
            characters = characters.masked_fill(hidden, _RARE)
        tags = self.tags([task[1:] for task in tasks])
        tags = tags + self.mix_tags(tags.relu())
        return self.norm(self.encoder(self.characters(characters), tags[None].tanh())[0]), tags

    def _score(self, states: Tensor, inputs: Tensor) -> Tensor:
        return self.output((self.combine(states) + inputs).relu())


class _Examples:
    """Each attested form as a task, from its lemma or from another of its lemma's forms."""

    def __init__(self, attestations: list[Attestation]) -> None:
        self.attestations = attestations
        self.paradigms = defaultdict(list)
        for attestation in attestations:
            self.paradigms[attestation[:2]].append(attestation)
        self.rng = random.Random(0)

    def epoch(self) -> Iterator[tuple[Task, str]]:
        for lemma, upos, feats, form in self.attestations:
            other = self.rng.choice(self.paradigms[lemma, upos])
            if other.feats != feats and self.rng.random() < _SHARE_FROM_FORMS:
                yield Task(other.form, upos, feats, other.feats), form
            else:
                yield Task(lemma, upos, feats), form

    def batches(self) -> Iterator[list[tuple[Task, str]]]:
        """Tasks of about the same length go together, which spares padding."""
        while True:
            ranked = sorted(self.epoch(), key=lambda e: len(e[1]) + 3 * self.rng.random())
            starts = range(0, len(ranked), _BATCH_SIZE)
            for start in self.rng.sample(starts, len(starts)):
                yield ranked[start : start + _BATCH_SIZE]


def _pad(rows: Sequence[list[int]], value: int) -> Tensor:
    length = max(map(len, rows))
    return torch.tensor([row + [value] * (length - len(row)) for row in rows])
