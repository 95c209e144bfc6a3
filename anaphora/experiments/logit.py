"""The conditional logit behind the `memory` resolver, as sparse matrices.

An option's score is its own cues' sum plus the log of its traces' summed strengths. The loss is
minus the log of the probability given to all the right options together.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse, special

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
Kind: TypeAlias = tuple[str, str]
"""A pronoun's class and case."""

MOST_CUES = 1 << 15
# The penalty on a weight that all pronouns share, and on one for a class, a case, or both.
PENALTIES = np.array([1.0, 3.0, 6.0, 12.0])


@dataclass(frozen=True)
class Lessons:
    """Pronouns, their options and the options' traces. A column is a kind of pronoun and a cue."""

    first_options: Integers
    """For each pronoun, the row of its first option."""
    right: NDArray[np.bool_]
    options: Any
    traces: Any
    trace_options: Integers
    trace_shares: Floats

    @staticmethod
    def of(lessons: Sequence[Any], kinds: Mapping[Kind, int]) -> "Lessons":
        """From the rows that lessons/1 in lessons.pl writes."""
        counts = [len(options) for *_, options in lessons]
        options = [option for *_, own in lessons for option in own]
        option_kinds = np.repeat([kinds[kind, case] for _, kind, case, _ in lessons], counts)
        owners = np.repeat(np.arange(len(options)), [len(option[3]) for option in options])
        traces = [trace for option in options for trace in option[3]]
        width = len(kinds) * MOST_CUES
        return Lessons(
            np.cumsum([0, *counts])[:-1],
            np.array([option[1] for option in options], dtype=bool),
            _matrix([option[2] for option in options], option_kinds, width),
            _matrix([trace[1:] for trace in traces], option_kinds[owners], width),
            owners,
            np.array([trace[0] for trace in traces], dtype=np.float64),
        )

    @staticmethod
    def joined(parts: Sequence["Lessons"]) -> "Lessons":
        bases = np.cumsum([0, *(len(part.right) for part in parts)])
        return Lessons(
            np.concatenate([part.first_options + bases[i] for i, part in enumerate(parts)]),
            np.concatenate([part.right for part in parts]),
            sparse.vstack([part.options for part in parts], format="csr"),
            sparse.vstack([part.traces for part in parts], format="csr"),
            np.concatenate([part.trace_options + bases[i] for i, part in enumerate(parts)]),
            np.concatenate([part.trace_shares for part in parts]),
        )


def _matrix(rows: Sequence[Sequence[float]], kinds: Integers, width: int) -> Any:
    flat = np.fromiter(chain.from_iterable(rows), dtype=np.float64)
    sizes = [len(row) // 2 for row in rows]
    columns = flat[::2].astype(np.int32) + np.repeat(kinds * MOST_CUES, sizes).astype(np.int32)
    pointers = np.cumsum([0, *sizes], dtype=np.int32)
    return sparse.csr_array((flat[1::2].copy(), columns, pointers), shape=(len(rows), width))


def fit_logit(
    lessons: Lessons, contexts: Integers, allowed: NDArray[np.bool_], start: Floats, steps: int
) -> Floats:
    """Weights by context and cue. `contexts` has each kind's four; `allowed` masks the cues."""
    columns = np.flatnonzero(
        np.bincount(
            np.concatenate([lessons.options.indices, lessons.traces.indices]),
            minlength=lessons.options.shape[1],
        )
    )
    columns = columns[allowed[columns % MOST_CUES]]
    options, traces = lessons.options[:, columns], lessons.traces[:, columns]
    cells = contexts[columns // MOST_CUES] * MOST_CUES + (columns % MOST_CUES)[:, None]
    used, parts = np.unique(cells, return_inverse=True)
    parts = parts.reshape(cells.shape)
    penalty = np.empty(len(used))
    penalty[parts] = PENALTIES

    def spread(by_column: Floats) -> Floats:
        return np.asarray(np.bincount(parts.ravel(), by_column.repeat(4)), dtype=np.float64)

    # Scaling each weight by its curvature makes L-BFGS converge several times sooner.
    scale = (penalty + 0.01 * spread(options.power(2).sum(0) + traces.power(2).sum(0))) ** -0.5
    pronouns = np.repeat(
        np.arange(len(lessons.first_options)),
        np.diff(lessons.first_options, append=len(lessons.right)),
    )

    def loss(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * scale
        summed = weights[parts].sum(axis=1)
        strengths = lessons.trace_shares * np.exp(np.clip(traces @ summed, -300, 300))
        totals = np.bincount(lessons.trace_options, strengths, minlength=len(pronouns))
        totals = np.where(totals > 0, totals, 1.0)
        scores = options @ summed + np.log(totals)
        highest = np.maximum.reduceat(scores, lessons.first_options)
        odds = np.exp(np.maximum(scores - highest[pronouns], -300))
        every = np.add.reduceat(odds, lessons.first_options)
        right = np.add.reduceat(odds * lessons.right, lessons.first_options)
        slopes = odds * (1 / every[pronouns] - lessons.right / right[pronouns])
        trace_slopes = (slopes / totals)[lessons.trace_options] * strengths
        gradient = spread(slopes @ options + trace_slopes @ traces) + penalty * weights
        return float(np.log(every / right).sum() + penalty @ weights**2 / 2), gradient * scale

    found = optimize.minimize(
        loss, start.ravel()[used] / scale, jac=True, method="L-BFGS-B", options={"maxiter": steps}
    )
    weights = np.zeros_like(start)
    weights.ravel()[used] = found.x * scale
    return weights


def fit_platt(shares: Floats, right: NDArray[np.bool_]) -> tuple[float, float]:
    """The intercept and slope that turn the log odds of a share into those of being right."""
    odds = np.log((shares + 1e-4) / (1 - shares + 1e-4))

    def loss(line: Floats) -> float:
        logits = np.where(right, 1, -1) * (line[0] + line[1] * odds)
        return float(-special.log_expit(logits).sum() + line[0] ** 2 + (line[1] - 1) ** 2)

    intercept, slope = optimize.minimize(loss, [0.0, 1.0]).x
    return float(intercept), float(slope)
