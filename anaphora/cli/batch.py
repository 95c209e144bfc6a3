"""Driving `resolve` over its files: progress, faults, and where the output goes."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import TypeVar

import click

from anaphora.cli.progress import counting, with_progress
from anaphora.cli.recipes import Outcome, Recipe, Source
from anaphora.cli.streams import read_document
from anaphora.english.documents import Document
from anaphora.errors import InputError
from anaphora.support.files import is_stream, refuse_overwriting, replacing
from anaphora.support.journal import journal_for
from anaphora.support.workers import Workers, bundle_size

Result = TypeVar("Result")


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
        refuse_overwriting(out, map(Path, [*self.names, *self.recipe.resolve.files]))
        stamps = [_stamp(name) for name in self.names]
        job = [stamps, self.encoding, asdict(self.recipe), version("anaphora")]
        with journal_for(out, job) as journal:
            for _, fault in journal.results(self._outcomes):
                self._report(fault)
            if self.faults < len(self.names):
                self._refuse_to_replace_by_part(out)
                with replacing(out) as file:
                    file.write(self.recipe.header)
                    file.writelines(output for output, _ in journal.results(lambda _: ()))
        return self.faults

    def _refuse_to_replace_by_part(self, out: Path) -> None:
        if self.faults and out.exists() and not is_stream(out):
            advice = "mend those files, or remove it to get the others"
            raise InputError(f"{out}: left as it was, since some files were bad; {advice}")

    def _texts(self, outcomes: Iterable[Outcome]) -> Iterator[str]:
        yield self.recipe.header
        for output, fault in outcomes:
            self._report(fault)
            yield output

    def _outcomes(self, finished: int, is_printed: bool = False) -> Iterator[Outcome]:
        if self.recipe.format == "html":  # one page for all the files
            yield from islice(self._page(), finished, None)
        else:
            is_watched = is_printed and sys.stdout.isatty()  # a bar would garble the output
            yield from self._each(self.recipe.outcome, finished, is_watched)

    def _each(
        self, work: Callable[..., Result], finished: int = 0, is_watched: bool = False
    ) -> Iterator[Result]:
        """What `work(source, progress=None)` makes of each file after the first `finished`."""
        sources = map(self._source, range(finished, len(self.names)))
        if len(self.names) == 1 and self.workers.scheduler is None:
            for source in sources:
                with counting(len(source.text), "Reading") as advance:
                    result = work(source, advance)
                yield result
        else:
            bundle = bundle_size(max(_stamp(name)[1] for name in self.names))
            results = self.workers.map(work, sources, bundle)
            left = len(self.names) - finished
            yield from results if is_watched else with_progress(results, left, "Documents")

    def _page(self) -> Iterator[Outcome]:
        from anaphora.report.pages.resolved import resolved_page

        faults = []

        def documents() -> Iterator[tuple[str, Document]]:
            for source, document in self._each(self.recipe.document):
                if document is None:
                    faults.append(Outcome("", source.fault))
                else:
                    yield source.name, document

        yield Outcome(resolved_page(documents()))
        yield from faults

    def _source(self, index: int) -> Source:
        name = self.names[index]
        try:
            return Source(index + 1, name, read_document(name, self.encoding)[1])
        except InputError as error:
            return Source(index + 1, name, fault=str(error))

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
