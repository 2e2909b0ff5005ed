"""A sentence's tree as SVG, laid out by displaCy."""

from html import escape

from spacy.displacy import DependencyRenderer

from . import wording
from .report import Report

_LEVEL = 20  # pixels from one arc to the next above it
_LETTER = 7  # the width of one in a label, whose font is monospace
_BESIDE = 9  # an arc leaves its head this far from the middle, where the head's own arc arrives


class _Renderer(DependencyRenderer):
    """displaCy writes a label below its arc, over the next one, and lets low arcs miss their words
    in a deep tree. Here the label interrupts the line, and each arc ends at its word's middle.
    """

    def render_arrow(self, label: str, start: int, end: int, direction: str, i: int) -> str:
        left, right = (self.offset_x + word * self.distance for word in (start, end))
        tail, tip = (right - _BESIDE, left) if direction == "left" else (left + _BESIDE, right)
        if self.direction == "rtl":
            tail, tip = self.width - tail, self.width - tip
        bottom, middle = self.offset_y, (tail + tip) / 2
        top, width = bottom - _LEVEL * self.levels[start, end, label], _label_width(label)
        return (
            '<g class="displacy-arrow" fill="currentColor">'
            f'<path class="displacy-arc" d="M{tail},{bottom} V{top} H{tip} V{bottom}" '
            'fill="none" stroke="currentColor"/>'
            f'<path d="M{tip},{bottom + 2} l-4,-8 h8"/>'
            f'<rect x="{middle - width / 2}" y="{top - 7}" width="{width}" height="14" '
            f'fill="{self.bg}"/>'
            f'<text class="displacy-label" x="{middle}" y="{top}" dy="0.3em" text-anchor="middle" '
            f'font-family="monospace" font-size="11.5">{escape(label)}</text></g>'
        )


def tree_svg(report: Report) -> str:
    """displaCy escapes a word's text, but not its tag."""
    words = report["words"]
    arcs = [
        {
            "start": min(i, word["head"]),
            "end": max(i, word["head"]),
            "label": wording.visible(word["deprel"]),
            "dir": "left" if i < word["head"] else "right",
        }
        for i, word in enumerate(words)
        if word["head"] is not None
    ]
    parsed = {
        "words": [
            {"text": wording.visible(word["form"]), "tag": wording.as_html(word["upos"])}
            for word in words
        ],
        "arcs": arcs,
        "settings": {"lang": "und", "direction": wording.direction(report["text"])},
    }
    widths = [9 * len(word["form"]) + 8 for word in words]
    widths += [_label_width(arc["label"]) + 3 * _BESIDE for arc in arcs]
    distance = min(240, max(80, *widths))
    renderer = _Renderer({"distance": distance, "word_spacing": 22, "offset_x": distance // 2})
    svg = renderer.render([parsed]).strip()
    # displaCy has left room for its own arcs, which are higher.
    unused = renderer.offset_y - _LEVEL * renderer.highest_level - 10
    height = renderer.height - unused
    size = f'height="{height}" viewBox="0 {unused} {renderer.width} {height}"'
    svg = svg.replace(f'height="{renderer.height}"', size, 1)
    return svg.replace(f"height: {renderer.height}px", f"height: {height}px", 1)


def _label_width(label: str) -> int:
    return _LETTER * len(label) + 6 if label else 0
