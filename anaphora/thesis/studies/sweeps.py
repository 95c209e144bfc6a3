"""Making many runs."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Protocol

from anaphora.engine import prolog
from anaphora.errors import InputError
from anaphora.support.files import refuse_overwriting, write_atomically
from anaphora.support.rows import Rows
from anaphora.support.tables import render
from anaphora.support.workers import HERE, Workers
from anaphora.thesis.runs import Setting, Summary, Totals, corpus_outline, summarise
from anaphora.thesis.studies.plans import Job, Plan

SweepRow = dict[str, Setting]
Progress = Callable[[Iterable[Any]], Iterable[Any]]

_RUNS_PER_TASK = 16


class Sweep(Protocol):
    """A long job of `len` steps, whose results make a table."""

    step: str  # what the steps are, for a progress bar

    @property
    def main_columns(self) -> list[str]: ...

    @property
    def files(self) -> list[Path]:
        """The user's files that it reads."""

    @property
    def description(self) -> list[object]:
        """All that the results depend on, as JSON data."""

    def __len__(self) -> int: ...

    def results(self, finished: int, workers: Workers) -> Iterator[Any]:
        """The result of each step after the `finished` ones, as JSON data."""

    def rows(self, results: Iterable[Any]) -> Iterable[SweepRow]: ...

    def notes(self) -> list[str]:
        """What the user should know of how the corpora were read."""


class ModelSweep(Plan):
    """A sweep of the thesis's model. A step is one run, and its result is its row."""

    step = "Runs"

    @property
    def main_columns(self) -> list[str]:
        chosen = [name for grid in self.grids for name in grid]
        return ["corpus", "model", "decay", *chosen, *Totals._fields]

    def results(self, finished: int, workers: Workers) -> Iterator[SweepRow]:
        return map(_row, run_jobs(itertools.islice(self, finished, None), workers))

    def rows(self, results: Iterable[SweepRow]) -> Iterable[SweepRow]:
        return results

    def notes(self) -> list[str]:
        choices = next(iter(self)).choices
        return [note for corpus in self.corpora for note in corpus_outline(corpus, choices).notes]


def run_jobs(plan: Iterable[Job], workers: Workers = HERE) -> Iterator[Summary]:
    """The summary of each run, in the plan's order wherever the runs are made."""
    return workers.map(_run_job, plan, bundle=_RUNS_PER_TASK)


def run_sweep(
    sweep: Sweep, output: Path | None = None, workers: Workers = HERE, progress: Progress = iter
) -> Rows[SweepRow]:
    """A row for each run, with its parameters, totals and the versions that made it.

    With `output`, the rows are also written there as CSV, and the same call goes on from where an
    interrupted one stopped.
    """
    from anaphora.support.journal import journal_for

    versions = _versions()

    def table(results: Iterable[Any]) -> Rows[SweepRow]:
        return Rows(row | versions for row in sweep.rows(progress(results)))

    if output is None:
        return table(sweep.results(0, workers))
    refuse_overwriting(output, sweep.files)
    if output.suffix.lower() != ".csv":
        raise InputError(f"{output}: the results are CSV, so give a name that ends in .csv")
    with journal_for(output, [sweep.description, versions]) as journal:
        rows = table(journal.results(lambda finished: sweep.results(finished, workers)))
        write_atomically(output, render(rows, "csv"))
    return rows


def _run_job(job: Job) -> Summary:
    if job.model_file is None:
        return summarise(job.corpus, job.choices)
    summary = summarise(job.corpus, job.choices | {"model": str(job.model_file.path)})
    summary.parameters["model"] = job.model_file.name
    return summary


def _row(summary: Summary) -> SweepRow:
    corpus, parameters, totals, _ = summary
    name = {"corpus": corpus, "model": parameters["model"], "decay": parameters["decay"]}
    return name | totals._asdict() | dict(sorted(parameters.items()))


def _versions() -> SweepRow:
    from importlib.metadata import version

    return {
        "anaphora_version": version("anaphora"),
        "prolog_version": prolog.call("bridge", "prolog_version"),
    }
