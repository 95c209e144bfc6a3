"""MUC, B³ and CEAF, which score whole chains of mentions (Pradhan and others 2014).

Two mentions match if their spans are equal. A chain of one mention counts on neither side.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from anaphora.evaluation.bootstrap import Floats
from anaphora.gold import Span

Chains = Iterable[Iterable[Span]]


class ChainCounts(NamedTuple):
    """The two fractions of one metric. Each part adds up over documents."""

    recalled: float
    in_key: float
    precise: float
    in_response: float


def chain_counts(key: Chains, response: Chains) -> dict[str, ChainCounts]:
    """By metric."""
    wanted, given = _chain_by_mention(key), _chain_by_mention(response)
    key_sizes, sizes = Counter(wanted.values()), Counter(given.values())
    shared = Counter((chain, given[span]) for span, chain in wanted.items() if span in given)
    links = shared.total() - len(shared)
    similarity = _best_pairing(
        [(k, r, 2 * both / (key_sizes[k] + sizes[r])) for (k, r), both in shared.items()]
    )
    return {
        "muc": ChainCounts(links, len(wanted) - len(key_sizes), links, len(given) - len(sizes)),
        "b_cubed": ChainCounts(
            sum(both * both / key_sizes[k] for (k, _), both in shared.items()),
            len(wanted),
            sum(both * both / sizes[r] for (_, r), both in shared.items()),
            len(given),
        ),
        "ceaf_e": ChainCounts(similarity, len(key_sizes), similarity, len(sizes)),
    }


def mean_f1(*totals: Floats) -> Floats:
    """The statistic for the ChainCounts of one metric, or of several side by side."""
    parts = np.reshape(totals, (-1, 4, *np.shape(totals[0])))
    recall, precision = (parts[:, n] / np.maximum(parts[:, n + 1], 1) for n in (0, 2))
    mean: Floats = np.nan_to_num(2 * recall * precision / (recall + precision)).mean(axis=0)
    return mean


def _chain_by_mention(chains: Chains) -> dict[Span, int]:
    """A span that is in two chains counts for the first."""
    found: dict[Span, int] = {}
    for number, chain in enumerate(chains):
        if len(own := {span for span in chain if span not in found}) > 1:
            found.update(dict.fromkeys(sorted(own), number))
    return found


def _best_pairing(similarities: Sequence[tuple[int, int, float]]) -> float:
    """The greatest sum over pairs of a key chain and a response chain, with each used once."""
    from scipy.optimize import linear_sum_assignment

    if not similarities:
        return 0.0
    *chains, values = zip(*similarities, strict=True)
    rows, columns = (np.unique(own, return_inverse=True)[1] for own in chains)
    table = np.zeros((rows.max() + 1, columns.max() + 1))
    table[rows, columns] = values
    return float(table[linear_sum_assignment(table, maximize=True)].sum())
