"""An annotated parse tree as text, and as SVG in the manner of Figure 6.1."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from anaphora.thesis.sentences import Tree

_CHARACTER_WIDTH = 9
_GAP = 18
_ROW_HEIGHT = 52
_MARGIN = 24


def tree_text(tree: Tree) -> str:
    return "".join(f"{line}\n" for line in _lines(tree))


def _lines(tree: Tree) -> Iterator[str]:
    label, children = _parts(tree)
    if children and isinstance(children[0], str):
        antecedents = (_parts(child)[1][0] for child in children[1:])
        yield f"{label} {children[0]}" + "".join(f" → {each}" for each in antecedents)
        return
    yield label
    for index, child in enumerate(children, 1):
        first, rest = ("└─ ", "   ") if index == len(children) else ("├─ ", "│  ")
        for number, line in enumerate(_lines(child)):
            yield (rest if number else first) + line


class _Placed(NamedTuple):
    """A subtree whose root is at `centre`, and which ends at `right` and at row `bottom`."""

    centre: float
    right: float
    bottom: int
    shapes: list[str]


def tree_svg(tree: Tree, caption: str) -> str:
    placed = _place(tree, _MARGIN, 0, is_antecedent=False)
    width = max(placed.right, _MARGIN + len(caption) * _CHARACTER_WIDTH) + _MARGIN
    baseline = _top(placed.bottom + 1)
    size = f'width="{width:.0f}" height="{baseline + _MARGIN}"'
    shapes = "\n".join(placed.shapes)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        'font-family="Georgia, serif" font-size="16" text-anchor="middle">\n'
        '<rect width="100%" height="100%" fill="white"/>\n'
        f'{shapes}\n<text x="{width / 2:.0f}" y="{baseline}" fill="#555">{escape(caption)}</text>\n'
        "</svg>\n"
    )


def _place(tree: Tree, left: float, row: int, is_antecedent: bool) -> _Placed:
    label, children = _parts(tree)
    is_antecedent = is_antecedent or (label == "ant" and bool(children))
    right = left + len(label) * _CHARACTER_WIDTH + _GAP
    placed: list[_Placed] = []
    for child in children:
        start = placed[-1].right if placed else left
        placed.append(_place(child, start, row + 1, is_antecedent))
    centre = (placed[0].centre + placed[-1].centre) / 2 if placed else (left + right) / 2
    style = "" if children else ' font-weight="bold"'
    colour = "#b3261e" if is_antecedent else "#111"
    shapes = [
        f'<text x="{centre:.0f}" y="{_top(row)}" fill="{colour}"{style}>{escape(label)}</text>'
    ]
    for child_place in placed:
        shapes.append(
            f'<line x1="{centre:.0f}" y1="{_top(row) + 7}" x2="{child_place.centre:.0f}" '
            f'y2="{_top(row + 1) - 16}" stroke="#777"/>'
        )
        shapes += child_place.shapes
    bottom = max((each.bottom for each in placed), default=row)
    return _Placed(centre, max([right, *(each.right for each in placed)]), bottom, shapes)


def _top(row: int) -> int:
    return _MARGIN + 8 + row * _ROW_HEIGHT


def _parts(tree: Tree) -> tuple[str, list[Tree]]:
    return (tree, []) if isinstance(tree, str) else (str(tree[0]), tree[1:])
