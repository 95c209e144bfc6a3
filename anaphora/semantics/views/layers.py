"""Placing a directed graph in rows, after Sugiyama: arcs point down and cross little."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

Node = Hashable
Arc = tuple[Node, Node]

_GAP = 18
_SWEEPS = 8


class Layout(NamedTuple):
    """Each node's centre and row, and the same for the points along each arc."""

    places: dict[Node, tuple[float, int]]
    routes: dict[Arc, list[tuple[float, int]]]
    width: float
    rows: int


def layered(widths: Mapping[Node, float], arcs: Sequence[Arc], hang: bool = False) -> Layout:
    """Nodes sit just above the highest one they point to, or with `hang`, as high as they can."""
    row = _rows(list(widths), arcs, hang)
    chains: dict[Arc, list[Node]] = {}
    for arc in arcs:
        step = 1 if row[arc[0]] < row[arc[1]] else -1
        bends = {(arc, each): each for each in range(row[arc[0]] + step, row[arc[1]], step)}
        row |= bends.items()
        chains[arc] = [arc[0], *bends, arc[1]]
    neighbours = defaultdict(list)
    for chain in chains.values():
        for first, second in pairwise(chain):
            neighbours[first].append(second)
            neighbours[second].append(first)
    rows: list[list[Node]] = [[] for _ in range(max(row.values(), default=-1) + 1)]
    for node in _depth_first(list(row), neighbours):
        rows[row[node]].append(node)

    size = {node: widths.get(node, 0) + _GAP for node in row}
    x: dict[Node, float] = {}
    for nodes in rows:
        x |= _spread(nodes, dict.fromkeys(nodes, 0.0), size)
    for sweep in range(2 * _SWEEPS):
        side = 1 if sweep % 2 else -1
        for nodes in rows[::-side]:
            wanted = {}
            for node in nodes:
                near = [
                    n for n in neighbours[node] if sweep >= _SWEEPS or row[n] == row[node] + side
                ]
                wanted[node] = fmean(x[n] for n in near) if near else x[node]
            nodes.sort(key=wanted.__getitem__)
            x |= _spread(nodes, wanted, size)

    left = min((x[node] - size[node] / 2 for node in x), default=0)
    right = max((x[node] + size[node] / 2 for node in x), default=0)
    place = {node: (x[node] - left, row[node]) for node in x}
    routes = {arc: [place[node] for node in chain] for arc, chain in chains.items()}
    return Layout({node: place[node] for node in widths}, routes, right - left, len(rows))


def _rows(nodes: list[Node], arcs: Sequence[Arc], hang: bool) -> dict[Node, int]:
    above: dict[Node, list[Node]] = {node: [] for node in nodes}
    for source, target in arcs:
        above[target].append(source)
    while True:
        try:
            order = list(TopologicalSorter(above).static_order())
            break
        except CycleError as error:  # one arc of the cycle will point up
            source, target = error.args[1][:2]
            above[target].remove(source)
    row: dict[Node, int] = {}
    below = defaultdict(list)
    for node in order:
        row[node] = max((row[source] + 1 for source in above[node]), default=0)
        for source in above[node]:
            below[source].append(node)
    for node in reversed(order):
        if not hang and not above[node] and below[node]:
            row[node] = min(row[target] for target in below[node]) - 1
    return row


def _depth_first(nodes: list[Node], neighbours: Mapping[Node, list[Node]]) -> list[Node]:
    seen: dict[Node, None] = {}
    waiting = nodes[::-1]
    while waiting:
        if (node := waiting.pop()) not in seen:
            seen[node] = None
            waiting += reversed(neighbours[node])
    return list(seen)


def _spread(
    nodes: list[Node], wanted: Mapping[Node, float], size: Mapping[Node, float]
) -> dict[Node, float]:
    """The centres nearest to those wanted at which the nodes, in this order, do not overlap."""
    offsets, edge = [], 0.0
    for node in nodes:
        offsets.append(edge + size[node] / 2)
        edge += size[node]
    blocks: list[tuple[float, int]] = []  # nodes that touch move as one: their shift, and count
    for node, offset in zip(nodes, offsets, strict=True):
        shift, count = wanted[node] - offset, 1
        while blocks and blocks[-1][0] > shift:
            other, others = blocks.pop()
            shift, count = (shift * count + other * others) / (count + others), count + others
        blocks.append((shift, count))
    shifts = [shift for shift, count in blocks for _ in range(count)]
    return {n: shift + offset for n, shift, offset in zip(nodes, shifts, offsets, strict=True)}
