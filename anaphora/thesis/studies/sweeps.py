"""Making many runs."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from anaphora.engine import prolog
from anaphora.errors import InputError
from anaphora.support.files import refuse_overwriting, write_atomically
from anaphora.support.rows import Rows
from anaphora.support.tables import render
from anaphora.support.workers import HERE, Workers
from anaphora.thesis.runs import Setting, Summary, summarise
from anaphora.thesis.studies.plans import Job, Plan

SweepRow = dict[str, Setting]
Progress = Callable[[Iterable[SweepRow]], Iterable[SweepRow]]

_RUNS_PER_TASK = 16


def run_jobs(plan: Iterable[Job], workers: Workers = HERE) -> Iterator[Summary]:
    """The summary of each run, in the plan's order wherever the runs are made."""
    return workers.map(_run_job, plan, bundle=_RUNS_PER_TASK)


def run_sweep(
    plan: Plan, output: Path | None = None, workers: Workers = HERE, progress: Progress = iter
) -> Rows[SweepRow]:
    """A row for each run, with its parameters, totals and the versions that made it.

    With `output`, the rows are also written there as CSV, and the same call goes on from where an
    interrupted one stopped.
    """
    from anaphora.support.journal import journal_for

    versions = _versions()

    def rows_after(finished: int) -> Iterator[SweepRow]:
        for summary in run_jobs(itertools.islice(plan, finished, None), workers):
            yield _row(summary) | versions

    if output is None:
        return Rows(progress(rows_after(0)))
    refuse_overwriting(output, plan.files)
    if output.suffix.lower() != ".csv":
        raise InputError(f"{output}: the results are CSV, so give a name that ends in .csv")
    with journal_for(output, [plan.description, versions]) as journal:
        rows = Rows(progress(journal.results(rows_after)))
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
