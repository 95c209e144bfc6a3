"""Driving `resolve` over its files: progress, faults, and where the output goes."""

import sys
import time
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path

import click

from anaphora.batches import Outcome, Recipe, Source, read_sources
from anaphora.cli.progress import counting, with_progress
from anaphora.cli.streams import read_standard_input
from anaphora.files import MAX_TEXT_BYTES, decode, refuse_overwriting, replacing
from anaphora.journal import journal_for
from anaphora.parallel import Workers
from anaphora.portable import PortableFile
from anaphora.resolving import Document

_BYTES_PER_TASK = 20_000


@dataclass
class Batch:
    names: list[str]
    encoding: str
    recipe: Recipe
    workers: Workers
    faults: int = 0

    def write(self, out: Path | None) -> int:
        """Write the results to `out` or standard output, and return how many files were bad."""
        if self.workers == Workers():
            self.recipe.resolve("")  # a missing model or bad resolver is no fault of any one file
        if out is None:
            for text in self._texts(self._outcomes(0, is_printed=True)):
                sys.stdout.write(text)
                sys.stdout.flush()
            return self.faults
        own = (self.recipe.resolver, self.recipe.weights)
        extra = [file.name for file in own if isinstance(file, PortableFile)]
        refuse_overwriting(out, map(Path, [*self.names, *extra]))
        stamps = [_stamp(name) for name in self.names]
        job = [stamps, self.encoding, asdict(self.recipe), version("anaphora")]
        with journal_for(out, job) as journal:
            for _ in journal.results(self._outcomes):
                pass
            with replacing(out) as file:
                file.writelines(self._texts(journal.results(lambda _: ())))
        return self.faults

    def _texts(self, outcomes: Iterable[Outcome]) -> Iterator[str]:
        yield self.recipe.header
        for output, fault in outcomes:
            self._report(fault)
            yield output

    def _outcomes(self, finished: int, is_printed: bool = False) -> Iterator[Outcome]:
        if self.recipe.format == "html":  # one page, so one outcome
            yield from [] if finished else [Outcome(self._page())]
        elif len(self.names) == 1 and self.workers.scheduler is None:
            for source in self._sources(finished):
                with counting(len(source.text), "Reading") as advance:
                    outcome = self.recipe.outcome(source, advance)
                yield outcome
        else:
            outcomes = self.workers.map(self.recipe.outcome, self._sources(finished), self._bundle)
            is_watched = is_printed and sys.stdout.isatty()  # a bar would garble the output
            left = len(self.names) - finished
            yield from outcomes if is_watched else with_progress(outcomes, left, "Documents")

    def _page(self) -> str:
        from anaphora.report.pages.resolved import resolved_page

        def documents() -> Iterator[tuple[str, Document]]:
            for source, document in self._documents():
                self._report(source.fault)
                if document is not None:
                    yield source.name, document

        return resolved_page(documents())

    def _documents(self) -> Iterator[tuple[Source, Document | None]]:
        if len(self.names) > 1:
            resolved = self.workers.map(self.recipe.document, self._sources(0), self._bundle)
            yield from with_progress(resolved, len(self.names), "Documents")
            return
        for source in self._sources(0):
            with counting(len(source.text), "Reading") as advance:
                result = self.recipe.document(source, advance)
            yield result

    def _sources(self, finished: int) -> Iterator[Source]:
        def read_input() -> str:
            return decode(read_standard_input(MAX_TEXT_BYTES), "standard input", self.encoding)

        return read_sources(self.names, self.encoding, read_input, finished)

    @property
    def _bundle(self) -> int:
        largest = max(_stamp(name)[1] for name in self.names)
        return max(1, min(32, _BYTES_PER_TASK // max(largest, 1)))

    def _report(self, fault: str | None) -> None:
        if fault:
            self.faults += 1
            click.echo(f"anaphora: {fault}", err=True)


def _stamp(name: str) -> tuple[str, int, int]:
    """A file's name, size and time of change. What is not a file never matches an earlier run."""
    path = Path(name)
    if name != "-" and path.is_file():
        return name, path.stat().st_size, path.stat().st_mtime_ns
    return name, 0, time.time_ns() if name == "-" or path.exists() else 0
