"""Figures 7.1 to 7.10 of the thesis: our results as lines, over the published points."""

import io
import math
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from anaphora.thesis.studies.replication import Figures

MODELS = {"act-r": "ACT-R", "thompson": "Thompson"}
TALES = {"three-brothers": "The Three Brothers", "rumpelstiltskin": "Rumpelstiltskin"}

_VERDICT_COLOURS = {"correct": "#0b8a60", "incorrect": "#d1491f", "unresolved": "#6b7484"}
_MODEL_COLOURS = {"act-r": "#b23aa8", "thompson": "#1f6fd0"}
_MOST_LABELS = 20
_POINTS = {"linestyle": "none", "marker": "o", "markerfacecolor": "none", "markeredgewidth": 0.9}
_STYLE = {
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 10,
    "font.size": 9,
    "grid.color": "#e4e7ec",
    "legend.frameon": False,
    "lines.markersize": 5,
    "svg.hashsalt": "anaphora",  # the same identifiers, and so the same bytes, every time
}

_Curve = Mapping[float, float]


class Drawing(NamedTuple):
    number: str
    caption: str
    svg: str

    @property
    def file_name(self) -> str:
        return f"figure-{self.number}.svg"


class Series(NamedTuple):
    label: str
    colour: str
    ours: _Curve
    published: _Curve


class Chart(NamedTuple):
    """A chart of a `model` runs along its decays; one without runs along the sentences."""

    caption: str
    quantity: str
    series: list[Series]
    model: str | None = None
    top: float | None = None


def draw_figures(ours: Figures, published: Figures) -> list[Drawing]:
    with matplotlib.style.context(["default", _STYLE]):
        return [
            Drawing(f"7.{number}", chart.caption, _svg(f"Figure 7.{number}", chart))
            for number, chart in enumerate(charts(ours, published), 1)
        ]


def charts(ours: Figures, published: Figures) -> Iterator[Chart]:
    """What the ten figures show, in the thesis's order."""
    cells = [(model, tale) for model in MODELS for tale in TALES]

    def by_decay(model: str, tale: str, value: Callable[[dict[str, int]], float]) -> list[_Curve]:
        return [
            {run.decay: value(row) for run, row in side.counts.items() if run[:2] == (tale, model)}
            for side in (ours, published)
        ]

    for model, tale in cells:
        series = [
            Series(verdict, colour, *by_decay(model, tale, _percent(verdict)))
            for verdict, colour in _VERDICT_COLOURS.items()
        ]
        caption = f"Resolution under {MODELS[model]}, {TALES[tale]}"
        yield Chart(caption, "% of references", series, model, top=100)
    for model, tale in cells:
        curves = by_decay(model, tale, lambda row: row["wm_max"])
        series = [Series(MODELS[model], _MODEL_COLOURS[model], *curves)]
        caption = f"Largest working memory under {MODELS[model]}, {TALES[tale]}"
        yield Chart(caption, "concepts", series, model)
    for tale, title in TALES.items():
        series = [
            Series(
                f"{MODELS[run.model]} at {run.decay}",
                _MODEL_COLOURS[run.model],
                dict(ours.growth.get(run, {}).items()),
                dict(curve.items()),
            )
            for run, curve in published.growth.items()
            if run.corpus == tale
        ]
        yield Chart(f"Working memory by sentence, {title}", "concepts", series)


def _percent(verdict: str) -> Callable[[dict[str, int]], float]:
    return lambda row: 100 * row[verdict] / max(row["references"], 1)


def _svg(name: str, chart: Chart) -> str:
    figure = Figure(figsize=(6, 4))
    bottom = 0.27 if chart.model == "thompson" else 0.16  # room for decays such as 0.9999999999
    figure.subplots_adjust(left=0.1, right=0.97, top=0.84, bottom=bottom)
    axes = figure.add_subplot()
    places = _along_decays(axes, chart) if chart.model else {}
    for label, colour, ours, published in chart.series:
        for curve, look in ((published, _POINTS), (ours, {"label": label, "linewidth": 1.8})):
            points = sorted((places.get(x, x), y) for x, y in curve.items())
            along, up = [x for x, _ in points], [y for _, y in points]
            axes.plot(along, up, color=colour, clip_on=False)[0].set(**look)
    axes.set_xlabel("decay (forgetting slows to the right)" if chart.model else "sentences read")
    axes.set_ylabel(chart.quantity)
    axes.set_ylim(0, chart.top)
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10], integer=True))
    axes.set_title(f"{name}  {chart.caption}", loc="left", pad=28)
    key = Line2D([], [], color="black", label="published")
    key.set(**_POINTS)
    lines, _ = axes.get_legend_handles_labels()
    axes.legend(handles=[*lines, key], loc="lower left", bbox_to_anchor=(-0.02, 1), ncols=4)
    output = io.StringIO()
    figure.savefig(output, format="svg", metadata={"Date": None, "Creator": None})
    return output.getvalue()


def _along_decays(axes: Axes, chart: Chart) -> dict[float, float]:
    """Space the decays evenly, as the thesis does, since Thompson's crowd toward 1."""
    found = {decay for each in chart.series for decay in (*each.ours, *each.published)}
    decays = sorted(found, reverse=chart.model == "act-r")
    step = math.ceil(len(decays) / _MOST_LABELS)
    labels = list(map(str, decays[::step]))
    axes.set_xticks(
        range(0, len(decays), step), labels, rotation=45, ha="right", rotation_mode="anchor", size=8
    )
    return {decay: place for place, decay in enumerate(decays)}
