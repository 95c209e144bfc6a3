"""The conditional logit behind the fitted resolvers, as sparse matrices.

An option's score is its own cues' sum plus the log of its traces' summed strengths. The loss is
minus the log of the probability given to all the right options together. A pronoun's trace is as
strong as the probability of that earlier choice, so the gradient runs back along each chain, and
an early choice answers for the errors that later pronouns inherit from it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse, special

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
Kind: TypeAlias = tuple[str, str]
"""A pronoun's class and case."""

MOST_CUES = 1 << 18
# Keeps a pronoun whose gold label no cue could reach from ruling the fit.
_FLOOR = 0.01
_FIXED = -1


@dataclass(frozen=True)
class Instances:
    """Pronouns, their options and the options' traces. A column is a kind of pronoun and a cue."""

    importance: Floats
    """By pronoun."""
    depths: Integers
    """By pronoun: the length of the longest chain of choices that it rests on."""
    pronouns: Integers
    """By option."""
    right: NDArray[np.bool_]
    option_cues: Any
    options: Integers
    """By trace."""
    sources: Integers
    """By trace: the earlier option whose probability is its share, or _FIXED."""
    shares: Floats
    """By trace: the share where it is fixed, and otherwise 1."""
    trace_cues: Any

    @staticmethod
    def of(
        instances: Sequence[Any],
        importance: Sequence[float],
        kinds: Mapping[Kind, int],
        linked: bool,
    ) -> "Instances":
        """From one text's rows, as instances/1 in training_data.pl writes them."""
        rows: dict[tuple[int, int], int] = {}
        depth_of: dict[int, int] = {}
        options: list[tuple[int, list[float]]] = []
        traces, owners, sources = [], [], []
        for pronoun, _, _, own in instances:
            depth = 0
            for entity, right, cues, own_traces in own:
                for trace in own_traces:
                    source = rows.get((trace[0], entity), _FIXED) if linked else _FIXED
                    depth = depth if source == _FIXED else max(depth, depth_of[trace[0]] + 1)
                    sources.append(source)
                    owners.append(len(options))
                traces += own_traces
                rows[pronoun, entity] = len(options)
                options.append((right, cues))
            depth_of[pronoun] = depth
        pronouns = np.repeat(
            np.arange(len(instances)), [len(instance[3]) for instance in instances]
        )
        option_kinds = np.array([kinds[kind, case] for _, kind, case, _ in instances])[pronouns]
        width = len(kinds) * MOST_CUES
        return Instances(
            np.array(importance),
            np.array(list(depth_of.values())),
            pronouns,
            np.array([right for right, _ in options], dtype=bool),
            _matrix([cues for _, cues in options], option_kinds, width),
            np.array(owners, dtype=np.int64),
            np.array(sources, dtype=np.int64),
            np.where(np.equal(sources, _FIXED), [trace[1] for trace in traces], 1.0),
            _matrix([trace[2:] for trace in traces], option_kinds[owners], width),
        )

    @staticmethod
    def joined(parts: Sequence["Instances"]) -> "Instances":
        """All the texts' instances, in order of depth, so that each depth is one slice."""
        pronoun_bases = np.cumsum([0, *(len(part.depths) for part in parts)])
        option_bases = np.cumsum([0, *(len(part.right) for part in parts)])

        def column(name: str, bases: Integers | None = None) -> Any:
            columns = [getattr(part, name) for part in parts]
            if bases is not None:
                columns = [np.where(c == _FIXED, c, c + bases[i]) for i, c in enumerate(columns)]
            return np.concatenate(columns)

        by_pronoun = np.argsort(column("depths"), kind="stable")
        pronouns = np.argsort(by_pronoun)[column("pronouns", pronoun_bases)]
        by_option = np.argsort(pronouns, kind="stable")
        moved = np.append(np.argsort(by_option), _FIXED)
        options = moved[column("options", option_bases)]
        by_trace = np.argsort(options, kind="stable")
        return Instances(
            column("importance")[by_pronoun],
            column("depths")[by_pronoun],
            pronouns[by_option],
            column("right")[by_option],
            sparse.vstack([part.option_cues for part in parts], format="csr")[by_option],
            options[by_trace],
            moved[column("sources", option_bases)][by_trace],
            column("shares")[by_trace],
            sparse.vstack([part.trace_cues for part in parts], format="csr")[by_trace],
        )


def _matrix(rows: Sequence[Sequence[float]], kinds: Integers, width: int) -> Any:
    flat = np.fromiter(chain.from_iterable(rows), dtype=np.float64)
    sizes = [len(row) // 2 for row in rows]
    columns = flat[::2].astype(np.int32) + np.repeat(kinds * MOST_CUES, sizes).astype(np.int32)
    pointers = np.cumsum([0, *sizes], dtype=np.int32)
    return sparse.csr_array((flat[1::2].copy(), columns, pointers), shape=(len(rows), width))


class Likelihood:
    """The loss and its slopes, given each option's and each trace's sum of cues."""

    def __init__(self, instances: Instances) -> None:
        self._instances = instances
        pronouns = np.searchsorted(instances.depths, np.arange(instances.depths[-1] + 2))
        options = np.searchsorted(instances.pronouns, pronouns)
        traces = np.searchsorted(instances.options, options)
        self._layers = []
        for (first, last), (start, end) in zip(pairwise(options), pairwise(traces), strict=True):
            groups = instances.pronouns[first:last] - instances.pronouns[first]
            owners = instances.options[start:end] - first
            self._layers.append((slice(first, last), slice(start, end), groups, owners))

    def __call__(self, own: Floats, traces: Floats) -> tuple[float, Floats, Floats, Floats]:
        """The loss, its slopes by option and by trace, and the options' probabilities."""
        instances = self._instances
        odds = np.exp(np.clip(own, -100, 100))
        strengths = instances.shares * np.exp(np.clip(traces, -100, 100))
        untraced = np.bincount(instances.options, minlength=len(own)) == 0
        totals = untraced + 1e-200
        chances = np.ones(len(own) + 1)  # the last stays 1, for _FIXED
        for options, layer, groups, owners in self._layers:
            strengths[layer] *= chances[instances.sources[layer]]
            totals[options] += np.bincount(owners, strengths[layer], len(groups))
            masses = odds[options] * totals[options]
            chances[options] = masses / np.bincount(groups, masses)[groups]

        right = np.bincount(instances.pronouns, chances[:-1] * instances.right) + _FLOOR
        # Slopes are taken against the log of each chance.
        direct = (
            -(instances.importance / right)[instances.pronouns] * instances.right * chances[:-1]
        )
        slopes = np.append(direct, 0.0)
        trace_slopes = np.empty(len(traces))
        for options, layer, groups, owners in reversed(self._layers):
            slopes[options] -= chances[options] * np.bincount(groups, slopes[options])[groups]
            trace_slopes[layer] = (slopes[options] / totals[options])[owners] * strengths[layer]
            np.add.at(slopes, instances.sources[layer], trace_slopes[layer])
        return float(-instances.importance @ np.log(right)), slopes[:-1], trace_slopes, chances[:-1]


def fit_logit(
    instances: Instances,
    contexts: Integers,
    penalties: Floats,
    prior: Floats,
    start: Floats,
    steps: int,
) -> Floats:
    """Weights by context and cue. `contexts` has each kind's four.

    `penalties` has each cue's four, for leaving `prior`; an infinite one leaves the cue out.
    """
    seen = np.concatenate([instances.option_cues.indices, instances.trace_cues.indices])
    columns = np.flatnonzero(np.bincount(seen))
    columns = columns[np.isfinite(penalties[columns % MOST_CUES, 0])]
    options, traces = instances.option_cues[:, columns], instances.trace_cues[:, columns]
    cells = contexts[columns // MOST_CUES] * MOST_CUES + (columns % MOST_CUES)[:, None]
    used, parts = np.unique(cells, return_inverse=True)
    parts = parts.reshape(cells.shape)
    penalty = np.empty(len(used))
    penalty[parts] = penalties[columns % MOST_CUES]

    def spread(by_column: Floats) -> Floats:
        return np.asarray(np.bincount(parts.ravel(), by_column.repeat(4)), dtype=np.float64)

    # Scaling each weight by its curvature makes L-BFGS converge several times sooner.
    scale = (penalty + 0.01 * spread(options.power(2).sum(0) + traces.power(2).sum(0))) ** -0.5
    likelihood = Likelihood(instances)

    def loss(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * scale
        summed = weights[parts].sum(axis=1)
        value, slopes, trace_slopes, _ = likelihood(options @ summed, traces @ summed)
        strayed = weights - prior.ravel()[used]
        gradient = spread(slopes @ options + trace_slopes @ traces) + penalty * strayed
        return value + float(penalty @ strayed**2) / 2, gradient * scale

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
