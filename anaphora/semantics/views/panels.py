"""One panel for each structure. A thing has the same colour wherever it appears."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from anaphora.semantics.facts import Fact, TextFacts
from anaphora.semantics.views.layers import Arc, Node
from anaphora.semantics.views.shapes import LETTER, Label, Panel, escaped, label, network, text

Colours = Mapping[str, str]

_SYMBOLS = {"forall": "∀", "the": "#", "plural": "{*}", "not": "¬", "wh": "?", "name": ""}
_TERM_TOKEN = re.compile(r"([\w'-]+(?::\d+)?)")
_VARIABLE = re.compile(r"[A-Z]\d*")
_MONOSPACED_LETTER, _LINE = 7.9, 19
_TIMELINE_ROW, _TICK = 46, 70


def _symbol(mark: str | list[str]) -> str:
    if isinstance(mark, list):
        return " ".join(map(_symbol, mark))
    return _SYMBOLS.get(mark, mark.replace("_", " "))


def graph(facts: Sequence[Fact], colours: Colours) -> Panel:
    """Sowa's notation: concepts in boxes, and relations in ovals."""
    labels: dict[Node, Label] = {}
    arcs: dict[Arc, str] = {}
    for fact in facts:
        if fact.name == "concept":
            instance, concept, marks = fact.arguments
            referent = " ".join(filter(None, map(_symbol, marks)))
            words = f"{concept}  {referent}".strip()
            labels[instance] = Label(words, "box", colours.get(instance, "white"))
        else:
            source, role, target = relation = tuple(fact.arguments)
            labels[relation] = Label(role.replace("_", " "), "oval", "#f3f4f6")
            arcs[source, relation] = arcs[relation, target] = "arc"
    return network("Conceptual graph", labels, arcs)


def hierarchy(meaning: TextFacts, colours: Colours) -> Panel:
    """Keeps the text's own concepts, their parents, and the concepts at which branches meet."""
    parents: dict[str, list[str]] = defaultdict(list)
    children = defaultdict(list)
    instances = meaning.held("hierarchy", "instance")
    for fact in [*instances, *meaning.held("hierarchy", "kind")]:
        child, parent = fact.arguments[:2]
        if parent not in parents[child]:
            parents[child].append(parent)
            children[parent].append(child)
    leaves = {fact.arguments[0] for fact in instances}
    is_own = {*leaves, *colours, *(node for node in parents if not children[node])}
    is_own |= {parent for leaf in leaves for parent in parents[leaf]}
    nodes = list(dict.fromkeys([*parents, *children]))
    kept = {
        node
        for node in nodes
        if len(children[node]) != 1 or len(parents[node]) != 1 or node in is_own
    }
    kept |= {parent for node in is_own for parent in parents[node]} | ({"person:1"} & {*nodes})
    labels: dict[Node, Label] = {
        node: Label(node, "box" if node in leaves else "word", colours.get(node, "white"))
        for node in nodes
        if node in kept
    }
    arcs: dict[Arc, str] = {}
    for node in (node for node in nodes if node in kept):
        for parent in parents[node]:
            above = parent
            while above not in kept:
                above = parents[above][0]
            arcs[above, node] = "link" if above == parent else "link skipping"
    for fact in meaning.held("hierarchy", "property"):
        owner, said = fact.arguments
        labels.setdefault(owner, Label(owner, "box", colours.get(owner, "white")))
        labels[fact.term] = Label(" ".join(_words(said)), "oval", "#f3f4f6")
        arcs[owner, fact.term] = "link"
    return network("Conceptual hierarchy", labels, arcs, hang=True)


def _words(data: list[object] | object) -> Iterable[str]:
    if isinstance(data, list):
        for part in data:
            yield from _words(part)
    else:
        yield str(data)


def timeline(meaning: TextFacts, colours: Colours) -> Panel:
    """A line for each event, as in Figure 2.8, with the times of speech in one column."""
    notes = defaultdict(list)
    for fact in meaning.held("timeline", "hypothetical"):
        notes[fact.arguments[0]].append("hypothetical")
    for fact in meaning.held("timeline", "before"):
        notes[fact.arguments[1]].append(f"after {fact.arguments[0]}")
    for fact in meaning.held("timeline", "during"):
        notes[fact.arguments[0]].append(f"during {fact.arguments[1]}")
    events = meaning.events
    names = [Label(each.event, "box", colours.get(each.event, "white")) for each in events]
    left = max(name.width for name in names) + 16
    now, end = left + 2.5 * _TICK, left + 5 * _TICK
    height = 22 + len(events) * _TIMELINE_ROW
    shapes = [f'<path d="M{now:.0f},18 V{height}" class="link skipping"/>']
    for offset, word in [(-1.5, "past"), (0, "now"), (1.5, "future")]:
        shapes.append(text(now + offset * _TICK, 10, word, "middle faint"))
    widest = 0
    for row, (event, name) in enumerate(zip(events, names, strict=True)):
        y = 8 + (row + 1) * _TIMELINE_ROW
        shapes.append(label(name.width / 2, y, name))
        shapes.append(f'<path d="M{left:.0f},{y} H{end:.0f}" class="arc"/>')
        speech = next(place for place, points in enumerate(event.points) if "s" in points)
        for place, points in enumerate(event.points):
            x = now + (place - speech) * _TICK
            style = "event" if "e" in points else "point"
            shapes.append(f'<circle cx="{x:.0f}" cy="{y}" r="5" class="{style}"/>')
            shapes.append(text(x, y - 11, ", ".join(points).upper(), "middle halo"))
        tense = " ".join(
            [event.tense, *event.aspects] if event.aspects else ["simple", event.tense]
        )
        caption = "; ".join([tense, *notes[event.event]])
        shapes.append(text(end + 14, y + 5, caption, "faint"))
        widest = max(widest, len(caption))
    return Panel("Timeline", end + 14 + widest * LETTER * 0.9, height + 6, shapes)


def terms(title: str, facts: Iterable[Fact], colours: Colours) -> Panel:
    lines = [line for fact in facts for line in fact.term.splitlines()]
    shapes = []
    for row, line in enumerate(lines):
        y = 14 + row * _LINE
        for token in _TERM_TOKEN.finditer(line):
            if colour := colours.get(token[0]):
                x, width = (n * _MONOSPACED_LETTER for n in (token.start(), len(token[0])))
                shapes.append(
                    f'<rect x="{x - 1:.0f}" y="{y - 13}" width="{width + 2:.0f}" height="17" '
                    f'rx="2" fill="{colour}"/>'
                )
        spans = "".join(
            f'<tspan class="variable">{piece}</tspan>'
            if _VARIABLE.fullmatch(piece)
            else escaped(piece)
            for piece in _TERM_TOKEN.split(line.lstrip())
        )
        # The length is fixed so that the highlights fit whichever font the viewer has.
        length = len(line.lstrip()) * _MONOSPACED_LETTER
        start = len(line) * _MONOSPACED_LETTER - length
        shapes.append(
            f'<text x="{start:.0f}" y="{y}" textLength="{length:.0f}" class="term">{spans}</text>'
        )
    return Panel(title, max(map(len, lines)) * _MONOSPACED_LETTER, len(lines) * _LINE, shapes)
