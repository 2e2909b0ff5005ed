"""An explanation as HTML that needs no script and no other file."""

from collections.abc import Iterable, Iterator
from html import escape

from spacy.displacy import DependencyRenderer

from . import wording
from .report import DOUBTFUL, Report

STYLE = """<style>
.realizer { font: 15px/1.5 system-ui, sans-serif; color: #1a1a1a; background: #fff; padding: 1em; }
.realizer .about { color: #666; margin: 0; }
.realizer .sentence { font-size: 1.5em; margin: 0.2em 0; }
.realizer mark { color: inherit; border-radius: 0.2em; }
.realizer .tree { overflow-x: auto; }
.realizer .differs { color: #b3261e; }
.realizer summary { cursor: pointer; font-weight: 600; margin-top: 0.6em; }
.realizer table { border-collapse: collapse; }
.realizer th, .realizer td { text-align: start; vertical-align: top; padding: 0.2em 1em 0.2em 0;
  border: 0; border-bottom: 1px solid #ddd; }
.realizer th { color: #666; font-weight: 400; }
.realizer + .realizer { border-top: 2px solid #ddd; }
</style>"""

_HEAD = """<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>spacy_realizer: explanation</title>"""

_WIDEST_TREE = 200  # words; displaCy's drawing of more is slow, and of no use
_TURNED = "transform-box: fill-box; transform-origin: center; transform: rotate(180deg); "


def page(reports: Iterable[Report]) -> Iterator[str]:
    yield f"{_HEAD}{STYLE}</head><body>\n"
    yield from map(section, reports)
    yield "</body></html>\n"


def section(report: Report) -> str:
    confidence = escape(wording.percent(report["confidence"]))
    about = f"Sentence <bdi>{as_html(report['id'])}</bdi>, confidence {confidence}"
    parts = [f'<p class="about">{about}</p>', sentence(report)]
    if report.get("gold") == report["text"]:
        parts.append('<p class="about">The same as gold.</p>')
    elif "gold" in report:
        gold = f'<bdi dir="{_direction(report)}">{as_html(report["gold"])}</bdi>'
        parts.append(f'<p class="differs">Gold: {gold}</p>')
    tree = tree_svg(report) or "The tree is too large to draw."
    parts += [f'<div class="tree" dir="{_direction(report)}">{tree}</div>', decisions(report)]
    return f'<section class="realizer">{"".join(parts)}</section>\n'


def sentence(report: Report) -> str:
    """The closer the call, the darker the word."""
    pieces = []
    for text, space, certainty in wording.sentence_pieces(report):
        text = escape(text)
        if certainty < DOUBTFUL:
            shade = f"background: rgba(255, 180, 0, {min(0.9, 1.6 * (1 - certainty)):.2f})"
            text = f'<mark style="{shade}" title="certainty {certainty:.0%}">{text}</mark>'
        pieces += [text, space]
    return f'<p class="sentence" dir="{_direction(report)}">{"".join(pieces)}</p>'


def tree_svg(report: Report) -> str | None:
    """displaCy escapes a word's text, but not its tag or an arc's label."""
    words = report["words"]
    if len(words) > _WIDEST_TREE:
        return None
    parsed = {
        "words": [{"text": wording.visible(w["form"]), "tag": as_html(w["upos"])} for w in words],
        "arcs": [
            {
                "start": min(i, word["head"]),
                "end": max(i, word["head"]),
                "label": as_html(word["deprel"]),
                "dir": "left" if i < word["head"] else "right",
            }
            for i, word in enumerate(words)
            if word["head"] is not None
        ],
        "settings": {"lang": "und", "direction": _direction(report)},
    }
    distance = min(220, max(105, 9 * max(len(word["form"]) for word in words)))
    options = {"compact": True, "distance": distance, "word_spacing": 30, "offset_x": distance // 2}
    renderer = DependencyRenderer(options)
    svg = renderer.render([parsed])
    if _direction(report) == "rtl":  # labels would be upside down: only Firefox obeys `side`
        svg = svg.replace(' side="right"', "").replace(
            '"1.25em" style="', f'"-0.5em" style="{_TURNED}'
        )
    unused = distance * renderer.highest_level // 3  # compact arcs get the room of round ones
    height = renderer.height - unused
    size = f'height="{height}" viewBox="0 {unused} {renderer.width} {height}"'
    svg = svg.replace(f'height="{renderer.height}"', size, 1)
    return svg.replace(f"height: {renderer.height}px", f"height: {height}px", 1)


def decisions(report: Report) -> str:
    return "".join(map(_table, wording.tables(report, all_pairs=True)))


def _table(table: wording.Table) -> str:
    rows = ["<tr>", *(f"<th>{column}</th>" for column in table.columns), "</tr>"]
    for cells, differs in table.rows:
        rows.append('<tr class="differs">' if differs else "<tr>")
        rows += [*(f"<td><bdi>{escape(cell)}</bdi></td>" for cell in cells), "</tr>"]
    return f"<details open><summary>{table.title}</summary><table>{''.join(rows)}</table></details>"


def as_html(text: str) -> str:
    return escape(wording.visible(text))


def _direction(report: Report) -> str:
    return "rtl" if wording.is_right_to_left(report["text"]) else "ltr"
