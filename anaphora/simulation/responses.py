"""People's choices and times, gathered by item, and what a model predicts for them."""

import math
import statistics
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, field
from functools import cached_property
from itertools import accumulate

from anaphora.errors import InputError
from anaphora.simulation.items import Item
from anaphora.simulation.models import Outcome

_MISSING = ("", "na", "nan", "n/a", "none", "<na>")
_ARTICLES = ("the", "a", "an")


@dataclass(frozen=True)
class Columns:
    """The names of the columns that hold the responses. None stands for the usual name."""

    choice: str | None = None
    time: str | None = None
    count: str | None = None
    group: str | None = None


@dataclass
class Responses:
    """All that people did with one item. A choice is "" for no referent, and None if unknown."""

    item: Item
    group: str
    counts: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    log_times: dict[str | None, list[tuple[float, float]]] = field(
        default_factory=lambda: defaultdict(list)
    )
    """Each with how many it counts for."""

    @cached_property
    def medians(self) -> list[tuple[str | None, float, float]]:
        """Each choice, with its median log time and its count. A model's latency is a median."""
        found = []
        for chosen, times in self.log_times.items():
            logs, weights = zip(*sorted(times), strict=True)
            counts = list(accumulate(weights))
            low, high = (bisect(counts, counts[-1] / 2) for bisect in (bisect_left, bisect_right))
            found.append((chosen, (logs[low] + logs[high]) / 2, counts[-1]))
        return found


def gather(rows: Sequence[Item], named: Columns) -> list[Responses]:
    """Rows with the same text are responses to one item."""
    present = {name.casefold() for row in rows[:1] for name in row.columns}
    for name in astuple(named):
        if name is not None and name.casefold() not in present:
            raise InputError(f"no column is called {name}; there is {', '.join(sorted(present))}")

    def usual(*names: str) -> str | None:
        return next((name for name in names if name in present), None)

    choice, time = (
        named.choice or usual("choice", "candidate"),
        named.time or usual("latency_ms", "rt"),
    )
    # Elsewhere these names may mean a word count or a cloze probability.
    count = named.count or (usual("count") if choice else None)
    if not count and choice == "candidate":
        count = usual("probability")
    if not (choice or time):
        raise InputError(
            "there is nothing to fit to: add a column `choice` with the words that were chosen, "
            "or `latency_ms` with the times, or name others with --choice and --time"
        )
    items: dict[tuple[str, int], Responses] = {}
    for row in rows:
        group = str(row.column(named.group)) if named.group else row.text
        responses = items.setdefault((row.text, row.start), Responses(row, group))
        weight = _number(row, count) if count else 1.0
        chosen = _chosen(row, choice) if choice else None
        if weight and chosen is not None:
            responses.counts[chosen] += weight
        if weight and time and (milliseconds := _number(row, time)) is not None:
            if milliseconds == 0:
                raise InputError(f"{row.place}: {time} must be above 0; leave a missing one empty")
            responses.log_times[chosen].append((math.log(milliseconds), weight))
    return list(items.values())


def _number(row: Item, column: str) -> float | None:
    cell = str(row.column(column)).strip()
    if cell.casefold() in _MISSING:
        return None
    try:
        if 0 <= (number := float(cell)) < math.inf:
            return number
    except ValueError:
        pass
    raise InputError(f"{row.place}: {column} must be a number such as 412.5, not {cell[:40]}")


def _chosen(row: Item, column: str) -> str | None:
    """An empty cell, which a data frame holds as NaN, is a failure to find a referent."""
    if not isinstance(cell := row.column(column), str):
        return ""
    if cell.strip() in ("NA", "N/A", "n/a"):
        return None
    text = row.text.casefold()
    if not all(word in text for word in _key(cell).split() if word != "and"):
        raise InputError(f"{row.place}: {column} must be words of the text, not {cell[:40]}")
    return _key(cell)


def _key(words: str) -> str:
    first, *rest = words.casefold().split() or [""]
    return " ".join(rest if rest and first in _ARTICLES else [first, *rest])


def outcomes_named(words: str, outcomes: Iterable[Outcome]) -> list[Outcome]:
    """Those with these words, or else those that end in them: "king" names "the old king"."""
    wanted, keyed = _key(words), [(_key(each.candidate), each) for each in outcomes]
    return [each for key, each in keyed if key == wanted] or [
        each for key, each in keyed if wanted and key.endswith(f" {wanted}")
    ]


def probability_of(words: str, outcomes: Iterable[Outcome]) -> float:
    return sum(each.probability for each in outcomes_named(words, outcomes))


def log_time_of(words: str | None, outcomes: Sequence[Outcome]) -> float:
    """The mean log time of that choice, or of any if it is unknown or the model lacks it."""
    own = (words is not None and outcomes_named(words, outcomes)) or outcomes
    logs = [math.log(max(each.latency_ms, 1e-6)) for each in own]
    return statistics.fmean(logs, [each.probability + 1e-12 for each in own])
