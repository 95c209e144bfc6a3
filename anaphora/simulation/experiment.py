"""Running an experiment's items through a model."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from anaphora.errors import InputError
from anaphora.simulation.contests import Contest
from anaphora.simulation.items import Item, Items, load_items
from anaphora.simulation.models import Model
from anaphora.support.files import FileName, FileNames
from anaphora.support.rows import Rows

MAX_TRIALS = 5_000_000
DEFAULT_SEED = 1

Row = dict[str, Any]

_OWN_COLUMNS = ("participant", "item", "candidate", "probability", "latency_ms", "activation")


def simulate(
    items: Items,
    model: FileName | None = None,
    *,
    resolver: FileName | None = None,
    participants: int | None = None,
    seed: int = DEFAULT_SEED,
    weights: FileName | None = None,
    words: FileNames = (),
    field: str = "text",
    encoding: str = "utf-8",
    **parameters: Any,
) -> Rows[Row]:
    """What readers would make of the [bracketed] pronoun of each item.

    `items` is a CSV file, a data frame, or a list of texts or of mappings. `model` is one of the
    thesis's, and `resolver` one for ordinary English. Each extra keyword sets a parameter. There is
    a row for each item and candidate, or with `participants` one for each participant and item.
    """
    chosen = Model.of(model, resolver, weights, words, parameters)
    return simulate_items(chosen, load_items(items, field, encoding), participants, seed)


def simulate_items(
    model: Model, items: Sequence[Item], participants: int | None = None, seed: int = DEFAULT_SEED
) -> Rows[Row]:
    if participants is None:
        return Rows(_predictions(model, items))
    for name, value, least in ("participants", participants, 1), ("seed", seed, 0):
        if not hasattr(value, "__index__") or value < least:
            raise InputError(f"{name} must be a whole number from {least}, not {value!r}")
    if participants * len(items) > MAX_TRIALS:
        raise InputError(f"participants times items may be {MAX_TRIALS:,} at most")
    return Rows(_trials(model, items, int(participants), int(seed)))


def item_contests(model: Model, items: Iterable[Item]) -> list[Contest]:
    """Each item is read by a fresh memory, and an item that is repeated only once."""
    read: dict[str, Mapping[int, Contest]] = {}
    found = []
    for item in items:
        if item.text not in read:
            try:
                read[item.text] = model.contests(item.text)
            except InputError as error:
                cause = re.sub(r"^text:\d+: ", "", str(error))
                raise InputError(f"{item.place}: {cause}") from error
        if item.start not in read[item.text] or not item.pronoun.isalpha():
            raise InputError(
                f"{item.place}: [{item.pronoun[:40]}] is not read as a third-person pronoun"
            )
        found.append(read[item.text][item.start])
    return found


def _predictions(model: Model, items: Sequence[Item]) -> Iterator[Row]:
    outcomes = model.outcomes(item_contests(model, items))
    for number, (item, own) in enumerate(zip(items, outcomes, strict=True), 1):
        columns = _passed_on(item)
        for outcome in own:
            yield {"item": number, **outcome._asdict(), **columns}


def _trials(model: Model, items: Sequence[Item], participants: int, seed: int) -> Iterator[Row]:
    contests = item_contests(model, items)
    shown = [
        (number, (*contest.candidates, ""), _passed_on(item))
        for number, (item, contest) in enumerate(zip(items, contests, strict=True), 1)
    ]
    for participant, drawn in enumerate(model.trials(contests, participants, seed), 1):
        for (number, names, columns), place, time in zip(
            shown, drawn[::2], drawn[1::2], strict=True
        ):
            yield {
                "participant": participant,
                "item": number,
                "candidate": names[place],
                "latency_ms": time / 1000,
                **columns,
            }


def _passed_on(item: Item) -> Row:
    """The item's columns, renamed where the output has one of the same name."""
    taken = {*_OWN_COLUMNS, *item.columns}

    def renamed(name: str) -> str:
        return renamed(f"input_{name}") if name in taken else name

    return {
        renamed(name) if name in _OWN_COLUMNS else name: value
        for name, value in item.columns.items()
    }
