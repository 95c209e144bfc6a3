"""Making many runs."""

import itertools
from collections.abc import Iterable, Iterator

from anaphora.experiments.plans import Job
from anaphora.experiments.runs import Summary, summarise
from anaphora.parallel import ordered_map

_RUNS_PER_TASK = 8


def run_jobs(plan: Iterable[Job], jobs: int = 1) -> Iterator[Summary]:
    """The summary of each run, in the plan's order whatever the number of processes."""
    remaining = iter(plan)
    size = 1 if jobs == 1 else _RUNS_PER_TASK
    tasks = iter(lambda: list(itertools.islice(remaining, size)), [])
    for summaries in ordered_map(_run_task, tasks, jobs):
        yield from summaries


def _run_task(task: list[Job]) -> list[Summary]:
    return [summarise(*job) for job in task]
