"""Timing whole processes and single calls."""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from anaphora.engine.installation import find_prolog

ANAPHORA = Path(sys.executable).with_name("anaphora")

_PEAK_UNITS_A_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10
# On Linux a process's peak starts at its parent's, so the parent must be small.
_LAUNCHER = """
import resource, subprocess, sys, time
start, quiet = time.perf_counter(), subprocess.DEVNULL
subprocess.run(sys.argv[1:], stdin=quiet, stdout=quiet, stderr=quiet, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss)
"""


class Measurement(NamedTuple):
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_met(self) -> bool:
        return (self.at_most is None or self.value <= self.at_most) and (
            self.at_least is None or self.value >= self.at_least
        )

    def row(self) -> dict[str, object]:
        bounds = [("at most", self.at_most), ("at least", self.at_least)]
        target = ", ".join(f"{words} {bound:.4g}" for words, bound in bounds if bound is not None)
        verdict = ("met" if self.is_met else "MISSED") if target else ""
        value = f"{self.value:.0f}" if self.value >= 100 else f"{self.value:.3g}"
        return {"what": self.what, "value": value, "unit": self.unit, "target": target, "": verdict}


class Cost(NamedTuple):
    """CPU seconds of a process and its children, seconds on the clock, and the largest's peak."""

    cpu: float
    wall: float
    megabytes: float


def process_cost(*command: object, repeats: int = 3, folder: Path | None = None) -> Cost:
    """The median cost of a command, by CPU time."""
    launch = [sys.executable, "-I", "-S", "-c", _LAUNCHER, *map(str, command)]
    costs = []
    for _ in range(repeats):
        cpu, wall, peak = map(float, subprocess.check_output(launch, cwd=folder).split())
        costs.append(Cost(cpu, wall, peak / _PEAK_UNITS_A_MEGABYTE))
    return sorted(costs)[repeats // 2]


def call_seconds(call: Callable[[], object], repeats: int = 3) -> float:
    """The median CPU time of a call in this process."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
    return sorted(times)[repeats // 2]


@cache
def unit_seconds() -> float:
    """The CPU time of the calibration loop on this machine's Prolog."""
    loop = Path(__file__).with_name("calibrate.pl")
    command = [find_prolog().program, "-q", "-f", "none", "-g", "main", "-t", "halt", loop]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)
