"""Figures of simulated readers: the classic effects, and a fit beside people's responses."""

import io
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch, Rectangle

from anaphora.errors import InputError
from anaphora.simulation.agreement import Point, agreement
from anaphora.simulation.effects import Effect, classic_effects
from anaphora.simulation.fitting import Fit
from anaphora.simulation.models import Model

# Without a date, the same figure has the same bytes.
_METADATA = {"svg": {"Date": None}, "pdf": {"CreationDate": None}, "png": {}}
_STYLE = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 9,
    "legend.frameon": False,
    "svg.hashsalt": "anaphora",
    "text.parse_math": False,
}
_VERDICTS = {
    "shown": ("#bfe5d5", "shown, as in people"),
    "absent": ("#e9ebef", "fails: no consistent effect"),
    "reversed": ("#f6c9b8", "fails: the reverse of people"),
}
_QUANTITIES = {"choices": "share choosing the first candidate", "times": "time (ms)"}


def image_format(path: Path) -> str:
    if (kind := path.suffix.lower().removeprefix(".")) not in _METADATA:
        raise InputError(f"{path}: a plot's name must end in .svg, .png or .pdf")
    return kind


def effects_figure(models: Sequence[Model]) -> tuple[str, str]:
    """The SVG and the caption of the classic effects, for a page."""
    effects = [effect for model in models for effect in classic_effects(model)]
    counts = Counter(each.model for each in effects if each.verdict == "shown")
    shown = ", ".join(f"{model.name} shows {counts[model.name]}" for model in models)
    caption = (
        f"Of {len(effects) // len(models)} classic effects in how people read pronouns, {shown}. "
        "A size is in percentage points of choice, or in milliseconds of retrieval."
    )
    return draw_effects(effects).decode(), caption


def draw_effects(effects: Sequence[Effect], kind: str = "svg") -> bytes:
    """A grid with a row for each model, and in each cell an effect's size."""
    models = list(dict.fromkeys(each.model for each in effects))
    names = list(dict.fromkeys(each.effect for each in effects))
    with matplotlib.style.context(["default", _STYLE]):
        figure = Figure(figsize=(9, 1.0 + 0.36 * len(models)), layout="constrained")
        axes = figure.add_subplot(xlim=(0, len(names)), ylim=(len(models), 0), frame_on=False)
        for each in effects:
            x, y = names.index(each.effect), models.index(each.model)
            colour = _VERDICTS[each.verdict][0]
            axes.add_patch(Rectangle((x, y), 1, 1, facecolor=colour, edgecolor="white", lw=2))
            label = "none" if each.verdict == "absent" else f"{each.size:+.0f} {each.unit}"
            axes.text(x + 0.5, y + 0.5, label, ha="center", va="center")
        axes.set_xticks([x + 0.5 for x in range(len(names))], [n.replace(" ", "\n") for n in names])
        axes.set_yticks([y + 0.5 for y in range(len(models))], models)
        axes.tick_params(length=0, labeltop=True, labelbottom=False)
        key = [Patch(facecolor=colour, label=label) for colour, label in _VERDICTS.values()]
        figure.legend(handles=key, loc="outside lower center", ncols=len(key))
        return _saved(figure, kind)


def draw_fit(fit: Fit, kind: str = "svg") -> bytes:
    """What people did against what the fitted model predicts, with a point for each item."""
    measures = sorted({point.measure for point in fit.points})
    with matplotlib.style.context(["default", _STYLE]):
        figure = Figure(figsize=(4.5 * len(measures), 4.7), layout="constrained")
        values = ", ".join(f"{name} = {value:.4g}" for name, value in fit.parameters.items())
        figure.suptitle(f"{fit.model}: {values}", fontsize=10, wrap=True)
        for number, measure in enumerate(measures, 1):
            points = [point for point in fit.points if point.measure == measure]
            _scatter(figure.add_subplot(1, len(measures), number), points, _QUANTITIES[measure])
        return _saved(figure, kind)


def _scatter(axes: Axes, points: Sequence[Point], quantity: str) -> None:
    for is_held_out, face, edge in (False, "none", "#6b7484"), (True, "#1f6fd0", "#1f6fd0"):
        if own := [point for point in points if point.is_held_out == is_held_out]:
            score = agreement(own)
            r = "" if score["r"] is None else f", r = {score['r']:.2f}"
            along, up = [point.predicted for point in own], [point.observed for point in own]
            label = f"{score['items']}: {len(own)} items{r}"
            axes.scatter(along, up, s=22, facecolors=face, edgecolors=edge, label=label)
    ends = [*axes.get_xlim(), *axes.get_ylim()]
    limits = min(ends), max(ends)
    axes.plot(limits, limits, color="#c4c9d2", linewidth=1, zorder=0)
    axes.set(xlim=limits, ylim=limits, xlabel=f"model: {quantity}", ylabel=f"people: {quantity}")
    axes.legend(loc="upper left", frameon=True)


def _saved(figure: Figure, kind: str) -> bytes:
    output = io.BytesIO()
    figure.savefig(output, format=kind, dpi=150, metadata=_METADATA[kind])
    return output.getvalue()
