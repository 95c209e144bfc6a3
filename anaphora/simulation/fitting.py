"""Fitting a model's parameters to people's choices and times, and testing it on other items."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from anaphora.errors import InputError
from anaphora.simulation.agreement import Point, agreement, item_points
from anaphora.simulation.contests import Contest
from anaphora.simulation.experiment import DEFAULT_SEED, item_contests
from anaphora.simulation.items import Item, Items, load_items
from anaphora.simulation.least_squares import Residuals, Vector, least_squares
from anaphora.simulation.models import Model, Outcome
from anaphora.simulation.responses import (
    Columns,
    Responses,
    gather,
    log_time_of,
    probability_of,
)
from anaphora.support.files import FileName, FileNames
from anaphora.support.rows import Rows

HELD_OUT_SHARE = 0.25
_FEWEST_GROUPS = 4
_LAPSE = 1e-4  # the probability of a choice that the model cannot make


@dataclass(frozen=True)
class Fit:
    model: str
    start: dict[str, float]
    parameters: dict[str, float]
    """The fitted values, ready to be keywords of `simulate`."""
    points: Rows[Point]

    @property
    def scores(self) -> Rows[dict[str, Any]]:
        """Pearson's r and the root mean squared error, before and after fitting."""
        parts: dict[tuple[str, bool], list[Point]] = {}
        for point in sorted(self.points, key=lambda point: point[:2]):
            parts.setdefault(point[:2], []).append(point)
        return Rows(agreement(points) for points in parts.values())


def fit(
    responses: Items,
    names: str | Sequence[str],
    model: FileName | None = None,
    *,
    resolver: FileName | None = None,
    choice: str | None = None,
    time: str | None = None,
    count: str | None = None,
    group: str | None = None,
    seed: int = DEFAULT_SEED,
    weights: FileName | None = None,
    words: FileNames = (),
    field: str = "text",
    encoding: str = "utf-8",
    **parameters: Any,
) -> Fit:
    """Fit the parameters called `names` to responses, which are items with more columns.

    `choice`, `time` and `count` name those columns. A quarter of the items are held out, and
    those with one value in the column `group` stay together. The rest is as for `simulate`.
    """
    chosen = Model.of(model, resolver, weights, words, parameters)
    rows = load_items(responses, field, encoding)
    return fit_items(chosen, rows, names, Columns(choice, time, count, group), seed)


def fit_items(
    model: Model, rows: Sequence[Item], names: str | Sequence[str], columns: Columns, seed: int
) -> Fit:
    start = _starting_values(model, names)
    items = gather(rows, columns)
    held_out = _held_out_groups(items, seed)
    training = [each for each in items if each.group not in held_out]
    fitted = least_squares(_residuals(model, training), start, partial(_is_allowed, model))
    before, after = (_predictor(model, items)(values) for values in (start, fitted))
    points = Rows(
        point
        for each, old, new in zip(items, before, after, strict=True)
        for point in item_points(each, each.group in held_out, old, new)
    )
    return Fit(model.name, start, fitted, points)


def _starting_values(model: Model, names: str | Sequence[str]) -> dict[str, float]:
    listed = names.split(",") if isinstance(names, str) else names
    wanted = [name.strip().replace("-", "_") for name in listed if name.strip()]
    if not wanted:
        raise InputError("name the parameters to fit, such as noise,latency_factor")
    settings, start = model.settings, {}
    for name in wanted:
        if name not in settings:
            model.having({name: 0})  # refuses it, and lists those that there are
        if not isinstance(value := settings[name], float):
            raise InputError(f"{name} cannot be fitted, since it does not vary continuously")
        start[name] = value
    return start


def _held_out_groups(items: Sequence[Responses], seed: int) -> set[str]:
    groups = sorted({each.group for each in items})
    if len(groups) < _FEWEST_GROUPS:
        raise InputError(f"a fit needs {_FEWEST_GROUPS} items or groups, so as to hold some out")
    return set(random.Random(seed).sample(groups, round(HELD_OUT_SHARE * len(groups))))


def _predictor(
    model: Model, items: Sequence[Responses]
) -> Callable[[dict[str, float]], list[list[Outcome]]]:
    """The items are read again only when a parameter of the reading changes."""
    read: dict[tuple[object, ...], list[Contest]] = {}

    def predict(values: dict[str, float]) -> list[list[Outcome]]:
        changed = model.having(values)
        if (key := tuple(changed.own.values())) not in read:
            read[key] = item_contests(changed, [each.item for each in items])
        return changed.outcomes(read[key])

    return predict


def _residuals(model: Model, items: Sequence[Responses]) -> Residuals:
    """Their squares add up to the deviance: multinomial for choices, log-normal for times."""
    predict = _predictor(model, items)
    logs = [log for each in items for times in each.log_times.values() for log, _ in times]
    spread = max(float(np.std(logs or [0.0])), 0.1)

    def residuals(values: dict[str, float]) -> Vector:
        found: list[float] = []
        for each, outcomes in zip(items, predict(values), strict=True):
            found += _choice_residuals(each, outcomes)
            found += (
                math.sqrt(count) * (median - log_time_of(chosen, outcomes)) / spread
                for chosen, median, count in each.medians
            )
        return np.array(found)

    return residuals


def _choice_residuals(responses: Responses, outcomes: Sequence[Outcome]) -> Iterator[float]:
    total, unchosen = sum(responses.counts.values()), 1.0
    for chosen, count in responses.counts.items():
        probability = probability_of(chosen, outcomes)
        unchosen -= probability
        expected = total * (probability + _LAPSE)
        deviance = 2 * (count * math.log(count / expected) - count + expected)
        yield math.copysign(math.sqrt(max(deviance, 0.0)), count - expected)
    yield -math.sqrt(2 * total * max(unchosen, 0.0))


def _is_allowed(model: Model, name: str, value: float) -> bool:
    try:
        model.having({name: value})
    except InputError:
        return False
    return True
