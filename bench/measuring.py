"""Timing whole processes and single calls."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from anaphora.engine.installation import find_prolog

ANAPHORA = Path(sys.executable).with_name("anaphora")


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


def megabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def process_cost(*command: object, repeats: int = 3, folder: Path | None = None) -> Cost:
    """The median cost of a command, by CPU time."""
    costs = []
    for _ in range(repeats):
        start = time.perf_counter()
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(
            list(map(str, command)), cwd=folder, stdin=quiet, stdout=quiet, stderr=quiet
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)
        costs.append(
            Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, megabytes(usage))
        )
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
