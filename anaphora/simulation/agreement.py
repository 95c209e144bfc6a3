"""How well a model's predictions agree with people's responses, item by item."""

import math
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, Literal, NamedTuple

import numpy as np

from anaphora.simulation.models import Outcome
from anaphora.simulation.responses import Responses, log_time_of, probability_of


class Point(NamedTuple):
    """A choice's share of the responses, or the median milliseconds, averaged over choices."""

    measure: Literal["choices", "times"]
    is_held_out: bool
    observed: float
    before: float
    predicted: float


def item_points(
    responses: Responses, is_held_out: bool, old: Sequence[Outcome], new: Sequence[Outcome]
) -> Iterator[Point]:
    """One choice stands for an item, the same whatever people did: the first in its text.

    Were every choice a point, each item's would mirror each other and flatter the correlation.
    """
    if responses.counts:
        text = responses.item.text.casefold()
        offered = [each.candidate for each in new if each.candidate] or [""]
        first = min(offered, key=lambda words: text.find(words.casefold()) % (len(text) + 1))
        own = [Outcome(first, 1.0, 0.0, 0.0), *(each._replace(probability=0.0) for each in new)]
        chosen = sum(n * probability_of(words, own) for words, n in responses.counts.items())
        share = chosen / sum(responses.counts.values())
        before, after = probability_of(first, old), probability_of(first, new)
        yield Point("choices", is_held_out, share, before, after)
    if responses.medians:
        choices, medians, counts = zip(*responses.medians, strict=True)
        predicted = ([log_time_of(each, outcomes) for each in choices] for outcomes in (old, new))
        times = (math.exp(fmean(logs, counts)) for logs in (medians, *predicted))
        yield Point("times", is_held_out, *times)


def agreement(points: Sequence[Point]) -> dict[str, Any]:
    measure, is_held_out = points[0][:2]
    observed, before, after = np.array([point[2:] for point in points]).T
    row: dict[str, Any] = {
        "measure": measure,
        "items": "held out" if is_held_out else "fitted",
        "n": len(points),
    }
    for suffix, predicted in ("_before", before), ("", after):
        varies = len(points) > 2 and min(np.ptp(observed), np.ptp(predicted)) > 1e-9
        row[f"r{suffix}"] = float(np.corrcoef(observed, predicted)[0, 1]) if varies else None
        row[f"rmse{suffix}"] = float(np.sqrt(np.mean((observed - predicted) ** 2)))
    return row
