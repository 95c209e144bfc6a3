"""What `resolve` and `rewrite` make of each document. A recipe can be sent to a worker."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields
from itertools import islice
from pathlib import Path

from anaphora.cli.batch import Batch, Outcome, Task
from anaphora.cli.progress import Watch
from anaphora.english.documents import Document
from anaphora.english.formats.sources import Source
from anaphora.english.portable import PortableResolver
from anaphora.english.records import PRONOUN_COLUMNS, json_pieces, pronoun_rows
from anaphora.english.resolver import forget_book
from anaphora.english.resolving_files import parsed, sentences_of
from anaphora.english.rewriting.changes import Change, Revision
from anaphora.english.rewriting.rewriter import Rewriter, keeps_its_format, saved
from anaphora.errors import InputError
from anaphora.report.annotated_text import annotated_text
from anaphora.report.conll import conll
from anaphora.report.conllu import conllu
from anaphora.support.tables import Row, printable, render

REPLACED = "replaced"

_CHANGE_COLUMNS = ("id", *(field.name for field in fields(Change)))


@dataclass(frozen=True)
class Resolving:
    resolve: PortableResolver
    format: str
    is_coloured: bool = False
    is_titled: bool = False

    @property
    def header(self) -> bytes:
        return _header(self.format, PRONOUN_COLUMNS).encode()

    def document(self, task: Task, watch: Watch) -> tuple[str, Document] | Outcome:
        """A document of the prose alone, with its name; or the outcome of a task that has none."""
        source = task.source
        if not source.is_document:
            return Outcome(is_document=False)
        try:
            prose = source.prose()
            with _naming(source), watch(len(prose.text)) as progress:
                sentences = sentences_of(prose, source.key)
                return source.name, self.resolve(prose.text, sentences, progress)
        except InputError as error:
            return Outcome(fault=str(error))

    def outcome(self, task: Task, watch: Watch) -> Outcome:
        if not task.source.is_document:
            return Outcome(is_document=False)
        try:
            output = io.BytesIO()  # a novel's JSON is never one string
            output.writelines(piece.encode(errors="replace") for piece in self._shown(task, watch))
            return Outcome(output.getvalue())
        except InputError as error:
            return Outcome(fault=str(error))

    def _shown(self, task: Task, watch: Watch) -> Iterable[str]:
        number, source = task
        name, key, prose = source.name, source.key, source.prose()
        with _naming(source), watch(len(prose.text)) as progress:
            if self.format == "conll":
                return [conll(name, *parsed(self.resolve, prose, key, progress), key)]
            if self.format == "conllu":
                return [conllu(name, number, *parsed(self.resolve, prose, key, progress), key)]
            document = prose.located(self.resolve(prose.text, sentences_of(prose, key), progress))
        forget_book(prose.text)
        if self.format == "json":
            return json_pieces(name, document, with_text=prose.is_extracted)
        if self.format == "text":
            title = _title(task) if self.is_titled else ""
            return [title, annotated_text(document, self.is_coloured)]
        return [_table(task, pronoun_rows(name, document), self.format, PRONOUN_COLUMNS)]


def page(batch: Batch, recipe: Resolving, finished: int) -> Iterator[Outcome]:
    """One page for all the documents, and then their faults."""
    from anaphora.report.pages.resolved import resolved_page

    faults, count = [], 0

    def documents() -> Iterator[tuple[str, Document]]:
        nonlocal count
        for result in batch.each(recipe.document):
            if not isinstance(result, Outcome):
                count += 1
                yield result
            elif result.fault:
                faults.append(result)

    markup = resolved_page(documents()).encode(errors="replace")
    return islice([Outcome(markup, is_document=count > 0), *faults], finished, None)


@dataclass(frozen=True)
class Rewriting:
    rewriter: Rewriter
    format: str
    """text, or that of the table of changes."""
    out: Path | None = None
    """The one file that is written, whose name says whether an archive is wanted."""
    is_copied: bool = False
    """Whether each file gets a copy of its own."""
    is_titled: bool = False

    @property
    def header(self) -> bytes:
        return _header(self.format, _CHANGE_COLUMNS).encode()

    def outcome(self, task: Task, watch: Watch) -> Outcome:
        source, revision, fault = task.source, None, None
        try:
            is_archive = self._is_archive(source)
            if source.is_document:
                prose = source.prose()
                with _naming(source), watch(len(prose.text)) as progress:
                    revision = self.rewriter.revision(prose, source.key, progress)
            with _naming(source):
                output = self._shown(task, revision, is_archive)
        except InputError as error:  # a bad record stays in its dataset
            revision, fault, output = None, str(error), self._shown(task, None, False)
        is_fatal = bool(fault) and source.record is None and self.format == "text"
        return Outcome(output, fault, source.file, source.is_document, _tally(revision), is_fatal)

    def _is_archive(self, source: Source) -> bool:
        if self.format == "text" and self.out and source.record is None:
            return keeps_its_format(source, self.out)
        return self.is_copied

    def _shown(self, task: Task, revision: Revision | None, is_archive: bool) -> bytes:
        source = task.source
        if self.format == "text":
            is_titled = self.is_titled and revision and source.record is None
            title = _title(task).encode(errors="replace") if is_titled else b""
            return title + saved(source, revision, is_archive)
        if not (revision and revision.changes):
            return b""
        rows = [{"id": source.name, **asdict(change)} for change in revision.changes]
        return _table(task, rows, self.format, _CHANGE_COLUMNS).encode(errors="replace")


def _tally(revision: Revision | None) -> dict[str, int] | None:
    if revision is None:
        return None
    return {REPLACED: sum(change.kind == "pronoun" for change in revision.changes), **revision.left}


@contextmanager
def _naming(source: Source) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{source.name}: {error}") from error


def _title(task: Task) -> str:
    gap = "\n" if task.number > 1 else ""
    return f"{gap}==> {printable(task.source.name)} <==\n"


def _header(format: str, columns: tuple[str, ...]) -> str:
    return render([], "csv", columns) if format == "csv" else ""


def _table(task: Task, rows: Sequence[Row], format: str, columns: tuple[str, ...]) -> str:
    """A batch is one table in CSV, a line for each document in JSON, and else a table for each."""
    gap = "\n" if task.number > 1 and format not in ("csv", "json") else ""
    return gap + render(rows, format, columns).removeprefix(_header(format, columns))
