"""The thesis's model against the 2006 program."""

import tempfile
from collections.abc import Iterator

from bench.measuring import ANAPHORA, Measurement, process_cost, unit_seconds

UNITS_FOR_68_RUNS = 1715  # the 2006 program, without loading


def measurements() -> Iterator[Measurement]:
    original = UNITS_FOR_68_RUNS * unit_seconds()
    yield Measurement("calibration unit", unit_seconds(), "CPU s")
    yield Measurement("the 68 runs, 2006 program (scaled)", original, "CPU s")
    with tempfile.TemporaryDirectory() as folder:
        cost = process_cost(ANAPHORA, "reproduce", "--out", folder)
    yield Measurement("the 68 runs, start-up included", cost.cpu, "CPU s")
    yield Measurement("faster than the 2006 program", original / cost.cpu, "times", at_least=900)
    yield Measurement("peak memory", cost.megabytes, "MB", at_most=200)
