"""How well paradigms are learned, for the tables of docs/languages.md.

    python benchmarks/lexicons.py TABLE.tsv.gz
    python benchmarks/lexicons.py OTHER.tsv.gz --model models/fr

The first holds out a tenth of the table's lemmas, and learns from the rest. The second asks a model
for the table's forms of the language's commonest lemmas. Any variant in the table counts as right.
"""

import random
from collections import Counter, defaultdict
from pathlib import Path

from spacy_realizer.cli import run_script
from spacy_realizer.inflection.paradigms.learning import learn_paradigms
from spacy_realizer.inflection.paradigms.listing import Listing
from spacy_realizer.inflection.tables import TableRow, read_table
from spacy_realizer.pipeline.loading import load_components
from spacy_realizer.realization import Realization
from spacy_realizer.tree import NO_HEAD, Tree, Word, make_word

EVERYDAY = 500  # lemmas of each word class

Wanted = dict[Word, set[str]]


def wanted_forms(rows: list[TableRow], lemmas: set[tuple[str, str]]) -> Wanted:
    wanted = defaultdict(set)
    for lemma, upos, feats, form in rows:
        if (lemma, upos) in lemmas:
            wanted[make_word(lemma, upos, "", feats, "root")].add(form.lower())
    return wanted


def held_out(rows: list[TableRow]) -> tuple[Wanted, list[str]]:
    def spelling(lemma: str) -> str:  # a table may list both
        return lemma.lower().replace("ё", "е").replace("œ", "oe")

    lemmas = {row[:2] for row in rows}
    spellings = sorted({spelling(lemma) for lemma, _ in lemmas})
    hidden = set(random.Random(0).sample(spellings, len(spellings) // 10))
    tested = {item for item in lemmas if spelling(item[0]) in hidden}
    paradigms = learn_paradigms(Listing(row for row in rows if row[:2] not in tested))
    wanted = wanted_forms(rows, tested)
    return wanted, [next((p.form for p in paradigms.propose(word)), "") for word in wanted]


def everyday(rows: list[TableRow], model: str) -> tuple[Wanted, list[str]]:
    from wordfreq import word_frequency

    inflector = load_components(model).inflector
    lemmas = {row[:2] for row in rows}
    ranked = sorted(lemmas, key=lambda item: (-word_frequency(item[0], inflector.vocab.lang), item))
    tested = set()
    for upos in {upos for _, upos in lemmas}:
        tested.update([item for item in ranked if item[1] == upos][:EVERYDAY])
    wanted = wanted_forms(rows, tested)
    items = [Realization(Tree.build([word], [NO_HEAD])[0]) for word in wanted]
    inflector.realize(items)
    return wanted, [item.forms[0].lower() for item in items]


def main(table: Path, model: str | None = None, errors: int = 0) -> None:
    """`errors` is the number of wrong forms to show, drawn at random."""
    rows = list(read_table(table))
    wanted, forms = everyday(rows, model) if model else held_out(rows)
    wrong = [(word, form) for word, form in zip(wanted, forms) if form not in wanted[word]]
    totals, misses = Counter(w.upos for w in wanted), Counter(w.upos for w, _ in wrong)
    totals["all"], misses["all"] = len(wanted), len(wrong)
    for upos, total in sorted(totals.items()):
        print(f"{upos}: {100 - 100 * misses[upos] / total:.1f}% of {total:,} forms")
    for word, form in sorted(random.Random(0).sample(wrong, min(errors, len(wrong)))):
        print(word.lemma, word.feats, form, "for", "/".join(sorted(wanted[word])))


if __name__ == "__main__":
    run_script(main)
