"""Turn a table of sales into a short report, with a paragraph for each shop.

    python examples/sales_report.py examples/sales.csv

The columns are shop, manager, product, sold and returned. A product is a noun in the singular.
"""

import csv
import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from spacy_realizer import Draft, realize_drafts
from spacy_realizer.build import clause, coordinate, literal, noun, preposition, relative


class Sale(NamedTuple):
    shop: str
    manager: str
    product: str
    sold: int
    returned: int


def read_sales(path: str) -> Iterator[Sale]:
    with open(path, encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="")
        if missing := [name for name in Sale._fields if name not in (rows.fieldnames or ())]:
            raise ValueError(f"it has no column for {', '.join(missing)}")
        for row in rows:
            *texts, sold, returned = (row[name].strip() for name in Sale._fields)
            if not (all(texts) and sold.isdecimal() and returned.isdecimal()):
                raise ValueError(f"line {rows.line_num} needs three names and two whole numbers")
            yield Sale(*texts, int(sold), int(returned))


def describe(sales: list[Sale]) -> Iterator[Draft]:
    place, manager = preposition("in", literal(sales[0].shop)), literal(sales[0].manager)
    sold = [noun(sale.product, count=sale.sold) for sale in sales if sale.sold]
    if not sold:
        yield clause(noun("shop", place, det="the"), "make", noun("sale", det="a")).negate()
        return
    yield clause(noun("shop", place, det="the"), "sell", coordinate(*sold))
    customers = noun("customer", det=manager, Number="Plur")
    if returned := [noun(sale.product, count=sale.returned) for sale in sales if sale.returned]:
        yield clause(customers, "send back", coordinate(*returned)).passive()
    else:
        goods = noun("item", relative("sell").passive().tense("past"), det="every")
        yield clause(customers, "keep", goods)


def main(path: str) -> None:
    shops = defaultdict(list)
    try:
        for sale in read_sales(path):
            shops[sale.shop].append(sale)
    except (OSError, ValueError, csv.Error) as error:
        sys.exit(f"Cannot read {path}: {error}.")
    for sales in shops.values():
        drafts = [draft.tense("past") for draft in describe(sales)]
        print(*(doc.text for doc in realize_drafts(None, drafts)))
        for doubt in (doubt for draft in drafts for doubt in draft.doubts):
            print(f"Check {sales[0].shop}: {doubt.reason}", file=sys.stderr)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
