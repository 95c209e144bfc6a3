"""Levenberg and Marquardt's method. SciPy has it, but the thesis's models need no extra."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from anaphora.errors import InputError

Vector = NDArray[np.float64]
Residuals = Callable[[dict[str, float]], Vector]
Range = Callable[[str, float], bool]

_MOST_STEPS = 40


def least_squares(
    residuals: Residuals, start: dict[str, float], is_allowed: Range
) -> dict[str, float]:
    """The values, from `start`, with the least sum of squared residuals."""
    values, errors, damping = start, residuals(start), 1e-3
    for step in range(_MOST_STEPS):
        slopes = np.column_stack(
            [_slope(residuals, values, errors, name, is_allowed) for name in values]
        )
        curvature, cost = slopes.T @ slopes, errors @ errors
        for name, effect in zip(values, np.diag(curvature), strict=True):
            if step == 0 and effect < 1e-14:
                raise InputError(f"{name} has no effect on these responses, so it cannot be fitted")
        while True:
            damped = curvature + damping * np.diag(np.diag(curvature))
            moves = np.linalg.lstsq(damped, -slopes.T @ errors, rcond=None)[0]
            tried = {
                name: _moved(is_allowed, name, value, float(move))
                for (name, value), move in zip(values.items(), moves, strict=True)
            }
            if (new := residuals(tried)) @ new <= cost:
                break
            if (damping := damping * 10) > 1e6:
                return values
        values, errors, damping = tried, new, damping / 10
        if cost - new @ new < 1e-6 * cost + 1e-9:
            break
    return values


def _slope(
    residuals: Residuals,
    values: dict[str, float],
    errors: Vector,
    name: str,
    is_allowed: Range,
) -> Vector:
    step = 1e-5 * max(abs(values[name]), 1.0)
    if not is_allowed(name, values[name] + step):
        step = -step
    return (residuals(values | {name: values[name] + step}) - errors) / step


def _moved(is_allowed: Range, name: str, value: float, move: float) -> float:
    """The move is halved until it stays in range."""
    tried = (value + move / 2**halvings for halvings in range(40))
    return next((each for each in tried if is_allowed(name, each)), value)
