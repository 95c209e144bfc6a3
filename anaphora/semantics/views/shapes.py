"""The pieces of SVG that every panel of the drawing is made of."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from anaphora.semantics.views.layers import Arc, Node, layered

LETTER = 7.9
"""An ample width for a character of the drawing's 14 px type."""
_ROW, _HALF_HEIGHT = 52, 13
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Panel(NamedTuple):
    title: str
    width: float
    height: float
    shapes: list[str]


class Label(NamedTuple):
    """A node. `kind` is its CSS class: `box`, `oval` or `word`."""

    text: str
    kind: str
    fill: str = "white"

    @property
    def width(self) -> float:
        return len(self.text) * LETTER * (0.9 if self.kind == "oval" else 1) + 20


def escaped(words: str) -> str:
    return escape(_NOT_XML.sub(" ", words), quote=False)


def text(x: float, y: float, words: str, style: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" class="{style}">{escaped(words)}</text>'


def label(x: float, y: float, node: Label) -> str:
    corner = _HALF_HEIGHT if node.kind == "oval" else 2
    return (
        f'<rect x="{x - node.width / 2:.0f}" y="{y - _HALF_HEIGHT:.0f}" width="{node.width:.0f}" '
        f'height="{2 * _HALF_HEIGHT}" rx="{corner}" fill="{node.fill}" class="{node.kind}"/>'
    ) + text(x, y + 5, node.text, "middle role" if node.kind == "oval" else "middle")


def network(
    title: str, labels: Mapping[Node, Label], arcs: Mapping[Arc, str], hang: bool = False
) -> Panel:
    """A directed graph. `arcs` gives each arc's CSS classes."""
    layout = layered({node: each.width for node, each in labels.items()}, list(arcs), hang)
    shapes = [f'<path d="{_curve(layout.routes[arc])}" class="{arcs[arc]}"/>' for arc in arcs]
    shapes += [label(x, _y(row), labels[node]) for node, (x, row) in layout.places.items()]
    return Panel(title, layout.width, _y(layout.rows - 1) + _HALF_HEIGHT, shapes)


def _y(row: int) -> float:
    return _HALF_HEIGHT + row * _ROW


def _curve(route: Sequence[tuple[float, int]]) -> str:
    (x1, row1), *bends, (x2, row2) = route
    down = _HALF_HEIGHT if row1 < row2 else -_HALF_HEIGHT
    # Leaning keeps apart the arcs that meet at one node.
    start = x1 + max(-12, min(12, (route[1][0] - x1) / 5)), _y(row1) + down
    end = x2 + max(-12, min(12, (route[-2][0] - x2) / 5)), _y(row2) - down
    corners = [(x, _y(row) + side) for x, row in bends for side in (-down, down)]
    path = f"M{start[0]:.0f},{start[1]:.0f}"
    for (x, y), (next_x, next_y) in pairwise([*corners, end]):
        path += f" Q{x:.0f},{y:.0f} {(x + next_x) / 2:.0f},{(y + next_y) / 2:.0f}"
    return f"{path} L{end[0]:.0f},{end[1]:.0f}"
