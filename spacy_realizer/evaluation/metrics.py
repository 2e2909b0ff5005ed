"""BLEU, NIST and DIST as the surface realization shared tasks computed them."""

from collections.abc import Sequence

Tokens = Sequence[str]


def tokenize(text: str) -> list[str]:
    return text.lower().split()


def bleu(outputs: Sequence[Tokens], references: Sequence[Tokens]) -> float:
    # nltk takes half a second to import, which every spacy.load would pay.
    from nltk.translate.bleu_score import SmoothingFunction, corpus_bleu

    smoothing = SmoothingFunction().method2
    return 100.0 * corpus_bleu([[r] for r in references], outputs, smoothing_function=smoothing)


def nist(outputs: Sequence[Tokens], references: Sequence[Tokens]) -> float:
    from nltk.translate.nist_score import corpus_nist

    # NLTK divides by the number of n-grams, so n cannot exceed the longest output.
    n = min(4, max(map(len, outputs)))
    return corpus_nist([[r] for r in references], outputs, n) if n and any(references) else 0.0


def dist(outputs: Sequence[Tokens], references: Sequence[Tokens]) -> float:
    """1 - Σ token edits / Σ max(lengths), in percent."""
    from nltk.metrics.distance import edit_distance

    edits = sum(edit_distance(o, r) for o, r in zip(outputs, references) if o != r)
    return 100 - percent(edits, sum(max(len(o), len(r)) for o, r in zip(outputs, references)))


def percent(count: int, total: int) -> float:
    return 100 * count / total if total else 0.0


def bleu_of_texts(outputs: Sequence[str], references: Sequence[str]) -> float:
    return bleu([tokenize(text) for text in outputs], [tokenize(text) for text in references])


def exact(outputs: Sequence[str], references: Sequence[str]) -> float:
    """The share of sentences that are exactly right. Any run of whitespace counts as a space."""
    return percent(sum(o.split() == r.split() for o, r in zip(outputs, references)), len(outputs))


def score_texts(outputs: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    tokens = [tokenize(text) for text in outputs], [tokenize(text) for text in references]
    return {
        "bleu": bleu(*tokens),
        "nist": nist(*tokens),
        "dist": dist(*tokens),
        "exact": exact(outputs, references),
    }
