"""A transformer over the nodes of a tree. It has no positions: attention is biased by the tree."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

from ...neural.embedding import FeatureEmbedding, drop
from ...neural.features import spelling_features, tag_features
from ...neural.forest import MAX_STEPS, N_RELATIONS, Forest, Ints, number_paths
from ...tree import Tree, Word

_FUNCTION_WORDS = frozenset({"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "PUNCT", "SCONJ"})
_SIZE_BINS = numpy.array([2, 3, 4, 5, 6, 8, 10, 13, 17, 23, 31, 45])
_MAX_COUNT = 7
_MAX_TWINS = 5
_STRUCTURE_ROWS = (len(_SIZE_BINS) + 1, _MAX_COUNT + 1, _MAX_COUNT + 1, _MAX_TWINS**2)

# Sentences are padded to the next of these lengths. Longer ones are cut into pieces, which keeps
# memory linear; in preorder a piece is mostly whole subtrees. torch's attention takes 16 values at
# a time and any others one by one, so 16 words cost less than half as much as 14.
_PADDED_LENGTHS = numpy.array([3, 7, 16, 32, 48, 64, 96, 128, 160])


def _describe_word(word: Word) -> list[str]:
    return spelling_features(word.lemma) + tag_features(*word[1:])


def _describe_dependent(word: Word) -> list[str]:
    """What a dependent tells about its head: `case:of` marks a whole phrase."""
    if word.upos in _FUNCTION_WORDS or word.lemma.lower().startswith(("wh", "how")):
        return [word.deprel, f"{word.deprel}:{word.lemma.lower()}"]
    return [word.deprel]


class _Bucket(NamedTuple):
    nodes: Tensor  # (pieces, length)
    bias: Tensor  # (layers, pieces, heads, length, length)


class TreeEncoder(nn.Module):
    def __init__(self, *, width: int, depth: int, heads: int, hidden: int, rows: int) -> None:
        super().__init__()
        self.words = FeatureEmbedding(_describe_word, width, max_rows=rows)
        self.dependents = FeatureEmbedding(_describe_dependent, width, max_rows=1500, min_count=10)
        self.structure = nn.Parameter(0.1 * torch.randn(sum(_STRUCTURE_ROWS), width))
        self.relation_bias = nn.Parameter(_initial_bias(depth, heads))
        self.layers = nn.ModuleList(_Layer(width, heads, hidden) for _ in range(depth))
        self.norm = nn.LayerNorm(width)

    def fit(self, trees: Sequence[Tree]) -> None:
        counts = Counter(word for tree in trees for word in tree.words)
        self.words.fit(counts)
        self.dependents.fit(counts)

    def forward(self, forest: Forest, dropout: float = 0.0) -> Tensor:
        """Return (nodes, width)."""
        noisy = dropout > 0
        sparse = forest.sparse_rates() if noisy else None
        vectors = self.words(forest.words, noisy=noisy, sparse=sparse)
        vectors = vectors + functional.embedding_bag(_structure(forest), self.structure, mode="sum")
        dependents = self.dependents(forest.words, noisy=noisy)
        vectors = drop(vectors.index_add(0, torch.as_tensor(forest.heads), dependents), dropout)
        buckets, slots = self._buckets(forest)
        for i, layer in enumerate(self.layers):
            vectors = layer(vectors, [(b.nodes, b.bias[i]) for b in buckets], slots, dropout)
        return self.norm(vectors)

    def _buckets(self, forest: Forest) -> tuple[list[_Bucket], Tensor]:
        """Pad sentences of similar length together. Also returns each node's slot among them."""
        longest = _PADDED_LENGTHS[-1]
        starts = forest.nodes[(forest.nodes - forest.roots) % longest == 0]
        lengths = numpy.diff(starts, append=len(forest))
        classes = _PADDED_LENGTHS.searchsorted(lengths)
        layers, heads, _ = self.relation_bias.shape
        table = functional.pad(self.relation_bias.flatten(0, 1), (0, 1), value=-1e4)
        buckets, slots, used = [], numpy.empty_like(forest.nodes), 0
        for c in numpy.unique(classes):
            chosen, steps = classes == c, numpy.arange(_PADDED_LENGTHS[c])
            is_real = steps < lengths[chosen, None]
            nodes = starts[chosen, None] + steps * is_real
            slots[nodes[is_real]] = used + numpy.flatnonzero(is_real)
            used += nodes.size
            up = forest.steps_up(nodes[:, :, None], nodes[:, None, :])
            relations = number_paths(up, up.swapaxes(1, 2))
            relations = numpy.where(is_real[:, None, :], relations, N_RELATIONS)
            bias = table.gather(1, torch.as_tensor(relations).view(1, -1).expand(len(table), -1))
            bias = bias.view(layers, heads, *relations.shape).transpose(1, 2)
            buckets.append(_Bucket(torch.as_tensor(nodes), bias))
        return buckets, torch.as_tensor(slots)


class _Layer(nn.Module):
    """A pre-norm transformer layer. Only attention sees padding."""

    def __init__(self, width: int, heads: int, hidden: int) -> None:
        super().__init__()
        self.heads = heads
        self.attention_norm = nn.LayerNorm(width)
        self.project = nn.Linear(width, 3 * width)
        self.merge = nn.Linear(width, width)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, hidden), nn.ReLU(True), nn.Linear(hidden, width)
        )

    def forward(
        self, vectors: Tensor, buckets: list[tuple[Tensor, Tensor]], slots: Tensor, dropout: float
    ) -> Tensor:
        projected = self.project(self.attention_norm(vectors))  # (nodes, 3 * width)
        padded = projected.index_select(0, torch.cat([nodes.flatten() for nodes, _ in buckets]))
        attended = []
        for (nodes, bias), rows in zip(buckets, padded.split([n.numel() for n, _ in buckets])):
            # Each is (pieces, heads, length, width / heads).
            query, key, value = rows.view(*nodes.shape, 3, self.heads, -1).permute(2, 0, 3, 1, 4)
            mixed = functional.scaled_dot_product_attention(query, key, value, bias)
            attended.append(mixed.transpose(1, 2).reshape(nodes.numel(), -1))
        vectors = vectors + drop(self.merge(torch.cat(attended).index_select(0, slots)), dropout)
        return vectors + drop(self.feed_forward(vectors), dropout)


def _structure(forest: Forest) -> Tensor:
    """Rows (nodes, 4) for subtree size, number of dependents, depth, and place among twins."""
    dependents = numpy.bincount(forest.heads[forest.depths > 0], minlength=len(forest))
    twins: Ints = numpy.zeros_like(forest.nodes)
    for start, tree in zip(forest.starts.tolist(), forest.trees):
        for run in tree.twins:
            for before, node in enumerate(run):
                after = min(len(run) - 1 - before, _MAX_TWINS - 1)
                twins[start + node] = min(before, _MAX_TWINS - 1) * _MAX_TWINS + after
    columns = [
        _SIZE_BINS.searchsorted(forest.sizes, side="right"),
        dependents.clip(max=_MAX_COUNT),
        forest.depths.clip(max=_MAX_COUNT),
        twins,
    ]
    return torch.as_tensor(numpy.stack(columns, axis=1) + numpy.cumsum([0, *_STRUCTURE_ROWS[:-1]]))


def _initial_bias(depth: int, heads: int) -> Tensor:
    """Start the heads on the parent, the children, the siblings and the descendants."""
    paths = [[(1, 0)], [(0, 1)], [(1, 1)], [(0, 1), (0, 2), (0, 3)]]
    bias = torch.zeros(depth, heads, MAX_STEPS + 1, MAX_STEPS + 1)
    for head in range(heads):
        for up, down in paths[head % len(paths)]:
            bias[:, head, up, down] = 4.0
    return bias.flatten(2)
