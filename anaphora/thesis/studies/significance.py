"""Intervals and tests for counts of right answers."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


def wilson_interval(correct: int, total: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    centre = correct + _Z**2 / 2
    spread = _Z * math.sqrt(correct * (total - correct) / total + _Z**2 / 4)
    return (centre - spread) / (total + _Z**2), (centre + spread) / (total + _Z**2)


class PairedTest(NamedTuple):
    only_first: int
    only_second: int
    p: float


def mcnemar(first: Sequence[bool], second: Sequence[bool]) -> PairedTest:
    """The exact two-sided test of two systems that were right or wrong on the same items."""
    pairs = list(zip(first, second, strict=True))
    only_first, only_second = pairs.count((True, False)), pairs.count((False, True))
    differing = only_first + only_second
    tail = sum(math.comb(differing, count) for count in range(min(only_first, only_second) + 1))
    return PairedTest(only_first, only_second, min(1.0, 2 * tail / 2**differing))
