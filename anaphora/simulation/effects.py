"""Which classic effects in the reading of pronouns a model shows. effects.toml has the items."""

import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

from anaphora.english.resolver import resolver_names
from anaphora.errors import AnaphoraError
from anaphora.simulation.experiment import item_contests
from anaphora.simulation.items import load_items
from anaphora.simulation.models import DEFAULT_RESOLVER, THESIS_MODELS, Model, expected_latency
from anaphora.simulation.responses import probability_of
from anaphora.support.rows import Rows

Verdict = Literal["shown", "absent", "reversed"]

SMALLEST = 1.0  # percentage point or millisecond
AGREEING_SETS = 7  # of 8, which is p < 0.05 by a one-sided sign test


@dataclass(frozen=True)
class Effect:
    """`size` is positive where the model goes the way that people do."""

    model: str
    effect: str
    verdict: Verdict
    size: float
    unit: Literal["points", "ms"]
    sets_with: int
    sets_against: int
    finding: str


def usual_models() -> list[Model]:
    """The thesis's two, and each resolver that can run here, but for the slow `neural`."""
    models = [Model.of(name) for name in THESIS_MODELS]
    for name in dict.fromkeys([DEFAULT_RESOLVER, *resolver_names()]):
        if name != "neural":
            with suppress(AnaphoraError):
                model = Model.of(resolver=name)
                model.contests("It rained.")
                models.append(model)
    return models


def effect_items() -> Rows[dict[str, Any]]:
    """Every item, with its `effect`, `set`, `condition` and `target`, ready for `simulate`."""
    return Rows(
        {
            "effect": effect["name"],
            "set": number,
            "condition": condition,
            "target": cast[target],
            "text": frame.format(**cast, He=cast["he"].capitalize()),
        }
        for effect in _design()["effects"]
        for number, cast in enumerate(_design()["casts"], 1)
        for condition in ("more", "less")
        for frame, target in effect[condition]
    )


def classic_effects(model: Model) -> Rows[Effect]:
    return Rows(_effects(model))


def _effects(model: Model) -> Iterator[Effect]:
    for effect in _design()["effects"]:
        rows = [row for row in effect_items() if row["effect"] == effect["name"]]
        is_timed = effect["measure"] == "latency"
        values: dict[int, dict[str, list[float]]] = {}
        outcomes = model.outcomes(item_contests(model, load_items(rows)))
        for row, own in zip(rows, outcomes, strict=True):
            value = expected_latency(own) if is_timed else 100 * probability_of(row["target"], own)
            values.setdefault(row["set"], {"more": [], "less": []})[row["condition"]].append(value)
        sizes = [fmean(each["more"]) - fmean(each["less"]) for each in values.values()]
        agreeing, against = sum(s >= SMALLEST for s in sizes), sum(s <= -SMALLEST for s in sizes)
        yield Effect(
            model.name,
            effect["name"],
            _verdict(agreeing, against),
            round(fmean(sizes), 1) + 0.0,
            "ms" if is_timed else "points",
            agreeing,
            against,
            effect["finding"],
        )


def _verdict(agreeing: int, against: int) -> Verdict:
    if agreeing >= AGREEING_SETS:
        return "shown"
    return "reversed" if against >= AGREEING_SETS else "absent"


@cache
def _design() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("effects.toml").read_text("utf-8"))
