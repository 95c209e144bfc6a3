"""Schedules: the values that a parameter takes in a sweep, written as text.

`0.1,0.2` is a list, `0.05:0.3:0.05` a range with its step, `log:0.01:1:5` five values with equal
ratios, and `near1:0.99:0.999999:5` five whose distances from 1 have equal ratios.
"""

import math
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from os import PathLike
from typing import SupportsFloat

from anaphora.errors import InputError
from anaphora.thesis.runs import Setting, as_setting

MAX_RUNS = 1_000_000

_NUMBER = r"[-+]?(?:\d{1,20}\.?\d{0,30}|\.\d{1,30})(?:[eE][-+]?\d{1,2})?"
_RANGE = re.compile(rf"({_NUMBER}):({_NUMBER}):({_NUMBER})")
_SPACED = re.compile(rf"(log|near1):({_NUMBER}):({_NUMBER}):(\d{{1,12}})")


def parse_value(text: str) -> Setting:
    """A parameter's value as typed: a number, true or false, or else a name."""
    text = text.strip()
    if re.fullmatch(r"[-+]?\d{1,20}", text):
        return int(text)
    if re.fullmatch(_NUMBER, text):
        return float(text)
    return {"true": True, "false": False}.get(text.lower(), text)


def expand(schedule: object) -> list[Setting]:
    """The values of a number, a name, a schedule in text, or a list of these."""
    if isinstance(schedule, str):
        return [value for part in schedule.split(",") for value in _expand_text(part.strip())]
    if isinstance(schedule, Iterable) and not isinstance(schedule, Mapping):
        return [value for item in schedule for value in expand(item)]
    if isinstance(schedule, SupportsFloat | PathLike):
        return [as_setting(schedule)]
    raise InputError(f"{schedule}: expected a value, a list, or a schedule such as 0.1:0.3:0.05")


def _expand_text(text: str) -> list[Setting]:
    if match := _RANGE.fullmatch(text):
        return _stepped(text, *map(Decimal, match.groups()))
    if match := _SPACED.fullmatch(text):
        kind, first, last, count = match.groups()
        if kind == "log":
            return [*_log_spaced(text, Decimal(first), Decimal(last), int(count))]
        gaps = _log_spaced(text, 1 - Decimal(first), 1 - Decimal(last), int(count))
        return [float(1 - Decimal(str(gap))) for gap in gaps]
    return [parse_value(text)]


def _stepped(text: str, first: Decimal, last: Decimal, step: Decimal) -> list[Setting]:
    if step == 0:
        raise InputError(f"{text}: the step must not be 0")
    step = step.copy_sign(last - first)
    count = math.floor((last - first) / step) + 1
    _check_count(text, count)
    return [float(first + index * step) for index in range(count)]


def _log_spaced(text: str, first: Decimal, last: Decimal, count: int) -> list[float]:
    if first <= 0 or last <= 0:
        raise InputError(f"{text}: both ends must be above 0 for log, and below 1 for near1")
    _check_count(text, count)
    ratio = float(last / first)
    steps = max(count - 1, 1)
    return [float(f"{float(first) * ratio ** (index / steps):.12g}") for index in range(count)]


def _check_count(text: str, count: int) -> None:
    if not 1 <= count <= MAX_RUNS:
        raise InputError(f"{text}: a schedule must have from 1 to {MAX_RUNS:,} values")
