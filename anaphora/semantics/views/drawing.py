"""The whole drawing, in the manner of the thesis's Figure 4.2."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle

from anaphora.errors import InputError
from anaphora.semantics.facts import Fact, TextFacts
from anaphora.semantics.views import panels
from anaphora.semantics.views.shapes import LETTER, Panel, text

MOST_SENTENCES = 100
_READINGS_DRAWN = 4
_PAGE, _MARGIN, _PADDING, _HEADER = 1560, 20, 18, 30
_FILLS = ["#ffe3a3", "#c9e7ff", "#cdeecb", "#fbd0d9", "#e0d6fb", "#c4efe9", "#ffd9bd", "#e9efb8"]
_STYLE = """
text { font: 14px Helvetica, Arial, sans-serif; fill: #1a1a1a; white-space: pre }
.middle { text-anchor: middle }
.role { font-size: 13px; font-style: italic }
.faint { font-size: 13px; fill: #5b6270 }
.halo { font-weight: bold; font-size: 13px; stroke: white; stroke-width: 4; paint-order: stroke }
.title { font-size: 13px; font-weight: bold; fill: #5b6270 }
.sentence { font: italic 21px Georgia, serif }
.term { font: 13px "DejaVu Sans Mono", Menlo, Consolas, monospace }
.variable { fill: #b3261e; font-weight: bold }
.box { stroke: #1a1a1a; stroke-width: 1.2 }
.oval { stroke: #8a909c }
.frame { fill: none; stroke: #d5d8de }
.arc, .link { fill: none; stroke: #5b6270; stroke-width: 1.2; stroke-linejoin: round }
.arc { marker-end: url(#arrow) }
.skipping { stroke-dasharray: 3 4 }
.event { fill: #b3261e; stroke: #b3261e }
.point { fill: white; stroke: #1a1a1a }
"""
_ARROW = (
    '<marker id="arrow" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="7" markerHeight="7" '
    'orient="auto"><path d="M0,1 L10,5 L0,9z" fill="#5b6270"/></marker>'
)


def meaning_svg(meaning: TextFacts) -> str:
    """Each sentence's graph and logical forms, then the text's timeline and hierarchy."""
    if (count := len(meaning.sentences)) > MOST_SENTENCES:
        raise InputError(f"a drawing holds at most {MOST_SENTENCES} sentences, not {count:,}")
    sections = [(heading, list(_rows(found))) for heading, found in _sections(meaning)]
    width = max([600, *(_row_width(row) for _, rows in sections for row in rows)])
    shapes, top = [], float(_MARGIN)
    for heading, rows in sections:
        for line in textwrap.wrap(heading, int(width / 10.5)):
            shapes.append(text(_MARGIN, top + 20, line, "sentence"))
            top += 30
        top += 6
        for row in rows:
            height = max(panel.height for panel in row) + _HEADER + 2 * _PADDING
            spare, left = (width - _row_width(row)) / len(row), float(_MARGIN)
            for panel in row:
                shapes.append(_framed(panel, left, top, _outer_width(panel) + spare, height))
                left += _outer_width(panel) + spare + _MARGIN
            top += height + _MARGIN
    size = f"{width + 2 * _MARGIN:.0f}", f"{top:.0f}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="0 0 {size[0]} {size[1]}" class="meaning">\n<style>{_scoped(_STYLE)}</style>\n'
        f'{_ARROW}\n<rect width="100%" height="100%" fill="white"/>\n'
        + "\n".join(shapes)
        + "\n</svg>\n"
    )


def _scoped(style: str) -> str:
    """In a page or a notebook, an SVG's style would apply to all that is around it."""
    rules = (rule.partition("{") for rule in style.strip().splitlines())
    return "\n".join(
        ", ".join(f".meaning {each.strip()}" for each in selectors.split(",")) + " {" + body
        for selectors, _, body in rules
    )


def _sections(meaning: TextFacts) -> Iterator[tuple[str, list[Panel]]]:
    colours = _colours(meaning)
    held: dict[int, dict[str, list[Fact]]] = defaultdict(lambda: defaultdict(list))
    for fact in meaning.facts:
        held[fact.sentence][fact.structure].append(fact)
    shared = []
    if meaning.held("hierarchy", "kind") or meaning.held("hierarchy", "instance"):
        shared.append(panels.hierarchy(meaning, colours))
    if meaning.events:
        shared.append(panels.timeline(meaning, colours))
    is_single = len(meaning.sentences) == 1
    for number, sentence in enumerate(meaning.sentences, 1):
        own = list(_sentence_panels(held[number], colours))
        yield sentence, own[:1] + shared + own[1:] if is_single else own
    if shared and not is_single:
        yield "The whole text", shared


def _sentence_panels(held: dict[str, list[Fact]], colours: panels.Colours) -> Iterator[Panel]:
    for structure, facts in held.items():
        if structure == "graph":
            yield panels.graph(facts, colours)
        elif structure == "logic":
            quasi, *forms = facts
            yield panels.terms("Quasi-logical form", [quasi], colours)
            for number, form in enumerate(forms[:_READINGS_DRAWN], 1):
                which = f" {number} of {len(forms)}" if len(forms) > 1 else ""
                yield panels.terms(f"Logical form{which}", [form], colours)
        elif structure not in ("hierarchy", "timeline"):
            yield panels.terms(structure, facts, colours)


def _colours(meaning: TextFacts) -> dict[str, str]:
    """A colour for each concept that the timeline or the hierarchy shares with the graphs."""
    linked = {event.event for event in meaning.events}
    for fact in meaning.facts:
        if fact.structure == "hierarchy" and fact.name in ("instance", "kind"):
            linked.add(fact.arguments[0])
    fills, colours = cycle(_FILLS), dict[str, str]()
    for fact in meaning.held("graph", "concept"):
        instance, concept, _ = fact.arguments
        if instance in linked or concept in linked:
            colour = colours.get(instance) or colours.get(concept) or next(fills)
            colours |= {instance: colour, concept: colour}
    return colours


def _rows(found: list[Panel]) -> Iterator[list[Panel]]:
    row: list[Panel] = []
    for panel in found:
        if row and _row_width([*row, panel]) > _PAGE:
            yield row
            row = []
        row.append(panel)
    if row:
        yield row


def _outer_width(panel: Panel) -> float:
    return max(panel.width, len(panel.title) * LETTER) + 2 * _PADDING


def _row_width(row: list[Panel]) -> float:
    return sum(map(_outer_width, row)) + _MARGIN * (len(row) - 1)


def _framed(panel: Panel, left: float, top: float, width: float, height: float) -> str:
    x, y = (width - panel.width) / 2, _HEADER + (height - _HEADER - panel.height) / 2
    return (
        f'<g transform="translate({left:.0f},{top:.0f})">'
        f'<rect width="{width:.0f}" height="{height:.0f}" rx="8" class="frame"/>'
        + text(_PADDING, 24, panel.title, "title")
        + f'<g transform="translate({x:.0f},{y:.0f})">\n'
        + "\n".join(panel.shapes)
        + "</g></g>"
    )
