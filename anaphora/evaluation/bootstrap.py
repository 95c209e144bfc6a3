"""Confidence intervals by resampling documents, since errors within a document go together."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Counts: TypeAlias = Sequence[Sequence[float]]
"""A row for each document, whose columns add up over documents."""

RESAMPLES = 2000


class Estimate(NamedTuple):
    """A figure and its 95% interval. None stands for what the documents cannot tell."""

    value: float | None
    low: float | None
    high: float | None


def estimate(counts: Counts, statistic: Callable[..., Floats]) -> Estimate:
    """`statistic` of the columns' totals, with a percentile interval that is the same every run."""
    table = np.array(counts, dtype=np.float64)
    table = table[table.any(axis=1)] if table.size else table
    if not table.size:
        return Estimate(None, None, None)
    random = np.random.default_rng(0)
    size = len(table)
    totals = np.array(
        [np.bincount(random.integers(size, size=size), minlength=size) @ table
         for _ in range(RESAMPLES)]
    )  # fmt: skip
    with np.errstate(invalid="ignore", divide="ignore"):
        value, resampled = float(statistic(*table.sum(axis=0))), statistic(*totals.T)
    if not np.isfinite(value):
        return Estimate(None, None, None)
    if size == 1:
        return Estimate(value, None, None)
    low, high = np.percentile(resampled[np.isfinite(resampled)], [2.5, 97.5])
    return Estimate(value, float(low), float(high))


def share(part: Floats, whole: Floats) -> Floats:
    """The statistic for two columns."""
    return part / whole


def difference(part: Floats, whole: Floats, other_part: Floats, other_whole: Floats) -> Floats:
    """The statistic for four columns: the first share less the second."""
    return part / whole - other_part / other_whole


def ratio(part: Floats, whole: Floats, other_part: Floats, other_whole: Floats) -> Floats:
    """The statistic for four columns: the first share over the second."""
    return (part / whole) / (other_part / other_whole)
