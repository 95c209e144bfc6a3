"""A sweep of either half: the thesis's model, or with `resolver` an English resolver."""

from pathlib import Path
from typing import Any

from anaphora.errors import InputError
from anaphora.support.files import FileName, FileNames
from anaphora.support.rows import Rows
from anaphora.support.workers import Workers
from anaphora.thesis.studies.plans import Design, make_grid, sweep_design
from anaphora.thesis.studies.sweeps import ModelSweep, Sweep, SweepRow, run_sweep


def sweep(
    *sources: FileName,
    words: FileNames = (),
    encoding: str = "utf-8",
    out: FileName | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    **schedules: Any,
) -> Rows[SweepRow]:
    """Run corpora, or one TOML file, under every combination of the parameters' values.

    A parameter takes a value, a list, or a schedule such as `"0.05:0.3:0.05"`. With `resolver` or
    `weights`, the corpora are gold data and the parameters are the resolver's. With `out`, the
    rows are written to that CSV file too, and an interrupted sweep goes on where it stopped.
    """
    design = sweep_design(sources, words, encoding, make_grid(schedules))
    return run_sweep(sweep_of(design), None if out is None else Path(out), Workers(jobs, scheduler))


def sweep_of(design: Design) -> Sweep:
    """The sweep that `design` asks for, with its files read and its values checked."""
    for_english = {"resolver" in grid or "weights" in grid for grid in design.grids}
    with design.naming_its_file():
        if len(for_english) > 1:
            raise InputError("either every grid names a resolver, or none does")
        if True not in for_english:
            return ModelSweep.of(design)
        from anaphora.evaluation.resolver_sweeps import ResolverSweep

        return ResolverSweep(design)
