"""The spellings of fused words, learned from multiword tokens."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from os.path import commonprefix

from ..realization import Gold

_ENDING = 3
_MIN_SUPPORT = 2


def learn_fusions(golds: Iterable[Gold]) -> dict[str, str]:
    """Map tab-separated words to their spelling.

    A key that starts with a tab holds only the end of the first word, and serves any word that ends
    so: from `dare lo` and `fare lo` to `parlarlo`.
    """
    exact: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for gold in golds:
        if any(gap.strip() for gap in gold.gaps):
            answer = gold.given("order", "forms", "gaps")
            forms = answer.ordered_forms()
            for start, end, text, _ in answer.tokens():
                if end - start > 1:
                    exact["\t".join(forms[start:end]).lower()][text.lower()] += 1
    table = {key: spellings.most_common(1)[0][0] for key, spellings in exact.items()}
    general: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for key, spelling in table.items():
        stem = key.partition("\t")[0][:-_ENDING]
        if stem and commonprefix([stem, spelling]) == stem:
            general["\t" + key[len(stem) :]][spelling[len(stem) :]] += 1
    for key, spellings in general.items():
        spelling, count = spellings.most_common(1)[0]
        if count >= _MIN_SUPPORT:
            table[key] = spelling
    return table


def fuse(table: dict[str, str], forms: Sequence[str]) -> str | None:
    """Spell these words as one, if the table knows how."""
    key = "\t".join(forms).lower()
    spelling = table.get(key)
    stem = forms[0].lower()[:-_ENDING]
    if spelling is None and stem and (ending := table.get("\t" + key[len(stem) :])):
        spelling = stem + ending
    if spelling is None or not forms[0][0].isupper():
        return spelling
    return spelling.upper() if all(map(str.isupper, forms)) else spelling.capitalize()
