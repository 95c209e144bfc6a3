"""Driving a command over its documents: workers, progress, faults, and going on after a stop."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import version
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from anaphora.cli.progress import Watch, counting, unwatched, with_progress
from anaphora.english.formats.sources import Reading, Source, is_dataset, sources
from anaphora.english.portable import PortableResolver
from anaphora.errors import InputError
from anaphora.support.files import is_stream, refuse_overwriting, replacing
from anaphora.support.journal import journal_for
from anaphora.support.tables import printable
from anaphora.support.workers import Workers, bundle_size

Result = TypeVar("Result")


class Task(NamedTuple):
    """`number` counts the documents of the batch, from 1."""

    number: int
    source: Source


class Outcome(NamedTuple):
    """What a task adds to the output."""

    output: bytes = b""
    fault: str | None = None
    file: str = ""
    is_document: bool = True
    tally: dict[str, int] | None = None
    is_fatal: bool = False
    """Whether the fault leaves the rest of the file's output incomplete."""


Work = Callable[[Task, Watch], Result]
Outcomes = Callable[[int], Iterable[Outcome]]
"""Given how many outcomes are finished, the rest."""


@dataclass
class Batch:
    names: list[str]
    reading: Reading
    resolve: PortableResolver
    workers: Workers
    faults: int = 0
    successes: int = 0
    tally: Counter[str] = field(default_factory=Counter)
    _broken: set[str] = field(default_factory=set)
    _is_printing: bool = False

    @property
    def is_single(self) -> bool:
        return len(self.names) == 1 and not is_dataset(self.names[0], self.reading)

    def each(self, work: Work[Result], finished: int = 0) -> Iterator[Result]:
        """What `work` makes of each task after the first `finished`, in order."""
        if self.workers == Workers():
            self.resolve("")  # a missing model or bad resolver is no fault of any one file
        tasks = islice(self._tasks(), finished, None)
        if self.is_single and self.workers.scheduler is None:
            return (work(task, partial(counting, label="Reading")) for task in tasks)
        if self.workers == Workers():
            return self._watched((work(task, unwatched) for task in tasks), finished)
        bundles = self.workers.map(partial(_all, work), _bundles(tasks))
        return self._watched(chain.from_iterable(bundles), finished)

    def write(self, outcomes: Outcomes, out: Path | None, job: object, header: bytes = b"") -> None:
        """Put the outputs one after another in `out`, or on standard output."""
        if out is None:
            self._is_printing = sys.stdout.isatty()
            for outcome in outcomes(0):
                self._note(outcome)
                sys.stdout.buffer.write(header)
                sys.stdout.buffer.write(outcome.output)
                sys.stdout.buffer.flush()
                header = b""
            sys.stdout.buffer.write(header)
            return
        with self.finished(outcomes, out, [out], job) as whole:
            if self.successes or not self.faults:
                with replacing(out) as file:
                    file.buffer.write(header)
                    file.buffer.writelines(outcome.output for outcome in whole)

    @contextmanager
    def finished(
        self, outcomes: Outcomes, out: Path, targets: Sequence[Path], job: object
    ) -> Iterator[Iterator[Outcome]]:
        """Do all the work, with a journal beside `out`, and give what may be written to `targets`.

        `job` is whatever else than the files the outcomes depend on.
        """
        refuse_overwriting(targets, map(Path, [*self.names, *self.resolve.files]))
        stamps = [_stamp(name) for name in self.names]
        with journal_for(out, [stamps, repr((self.reading, job)), version("anaphora")]) as journal:
            fresh: Iterable[Outcome]
            kept: Iterable[Outcome]
            if self.is_single:  # there is nothing to go on from, and a novel's output is large
                kept = fresh = list(outcomes(0))
            else:
                fresh = map(_outcome, journal.results(lambda done: map(_row, outcomes(done))))
                kept = map(_outcome, journal.results(lambda _: ()))
            for outcome in fresh:
                self._note(outcome)
            self._refuse_to_replace_by_part(targets)
            yield (outcome for outcome in kept if outcome.file not in self._broken)

    def _refuse_to_replace_by_part(self, targets: Iterable[Path]) -> None:
        for out in targets if self.faults and self.successes else ():
            if out.exists() and not is_stream(out):
                advice = "mend those files, or remove it to get the others"
                raise InputError(f"{out}: left as it was, since some files were bad; {advice}")

    def _tasks(self) -> Iterator[Task]:
        number = 0
        for source in sources(self.names, self.reading):
            number += source.is_document
            yield Task(number, source)

    def _watched(self, results: Iterator[Result], finished: int) -> Iterator[Result]:
        if self._is_printing:  # a bar would garble the output
            return results
        is_counted = not any(is_dataset(name, self.reading) for name in self.names)
        left = len(self.names) - finished if is_counted else None
        return with_progress(results, left, "Documents")

    def _note(self, outcome: Outcome) -> None:
        self.tally.update(outcome.tally)
        self.successes += outcome.is_document and not outcome.fault
        if outcome.fault:
            self.faults += 1
            click.echo(f"anaphora: {printable(outcome.fault)}", err=True)
        if outcome.is_fatal:
            self._broken.add(outcome.file)
            if len(self._broken) == len(self.names):
                self.successes = 0  # none of them can be written


def _all(work: Work[Result], tasks: list[Task]) -> list[Result]:
    return [work(task, unwatched) for task in tasks]


def _bundles(tasks: Iterable[Task]) -> Iterator[list[Task]]:
    """Short documents go to a worker together, so that they are worth the trip."""
    bundle: list[Task] = []
    longest = 0
    for task in tasks:
        bundle.append(task)
        if len(bundle) >= bundle_size(longest := max(longest, task.source.size)):
            yield bundle
            bundle, longest = [], 0
    if bundle:
        yield bundle


def _row(outcome: Outcome) -> list[Any]:
    return [outcome.output.decode("latin-1"), *outcome[1:]]


def _outcome(row: list[Any]) -> Outcome:
    return Outcome(row[0].encode("latin-1"), *row[1:])


def _stamp(name: str) -> tuple[str, int, int]:
    """A file's name, size and time of change. What is not a file never matches an earlier run."""
    path = Path(name)
    if name != "-" and path.is_file():
        return name, path.stat().st_size, path.stat().st_mtime_ns
    return name, 0, time.time_ns() if name == "-" or path.exists() else 0
