"""From the names of files and folders to documents, each of which can give its prose."""

import io
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, cast

from anaphora.english.formats import plain, records
from anaphora.english.formats.language import why_not_english
from anaphora.english.formats.prose import Prose
from anaphora.errors import InputError, SetupError
from anaphora.support import files
from anaphora.support.files import MAX_BYTES, MAX_TEXT_BYTES, FileName

if TYPE_CHECKING:
    from anaphora.gold import GoldDocument

_SUFFIXES = {
    "text": ".txt .text", "markdown": ".md .markdown .mdown .mkd", "html": ".html .htm .xhtml",
    "epub": ".epub", "docx": ".docx", "pdf": ".pdf", "jsonl": ".jsonl .ndjson", "json": ".json",
    "csv": ".csv", "tsv": ".tsv .tab", "conll": ".conll .conllu .v4_gold_conll .gold_conll",
}  # fmt: skip
FORMATS = tuple(_SUFFIXES)
_FORMAT_OF = {suffix: name for name, some in _SUFFIXES.items() for suffix in some.split()}
_TEXTS = ("text", "markdown", "html")
_SEPARATORS = {"csv": ",;\t|", "tsv": "\t,;"}
_PROGRAM = re.compile(
    r"\.(?:c|cpp|css|go|h|ipynb|java|js|php|pl|py|rb|rs|sh|sql|toml|ts|xml|ya?ml)"
)
_SIGNATURES = (
    (re.compile(rb"%PDF-"), "pdf"),
    (re.compile(rb"(?s)PK\x03\x04.{26}mimetype.*epub"), "epub"),
    (re.compile(rb"PK\x03\x04"), "docx"),  # or some other archive, as its members will show
    (
        re.compile(rb"(?i)(?:\xef\xbb\xbf)?\s*+(?:<\?xml[^>]*>\s*+)?<(?:!doctype )?html[\s>]"),
        "html",
    ),
)
_ARRAY = re.compile(r"\ufeff?\s*+\[\s*+\{")
_OPENING = 1024


@dataclass(frozen=True)
class Reading:
    """How files are read. Without a `format`, each file's name or first bytes tell it."""

    encoding: str = "utf-8"
    field: str = "text"
    format: str | None = None


@dataclass(frozen=True)
class Source:
    """A file, or one document of a file that has many. It can be sent to a worker."""

    file: str
    name: str
    format: str = "text"
    data: bytes = b""
    """The whole file; for a record, only as much as shows its byte order."""
    encoding: str = "utf-8"
    record: records.Record | None = None
    text: str | None = None
    """The text of a record or of a CoNLL document."""
    fault: str | None = None
    key: "GoldDocument | None" = None
    """A CoNLL document's ids and tokens."""

    @property
    def is_document(self) -> bool:
        """A dataset's header, blank lines and brackets are not."""
        return self.record is None or self.text is not None or self.fault is not None

    @property
    def size(self) -> int:
        return len(self.data if self.text is None else self.text)

    def prose(self) -> Prose:
        """Raises InputError if the document cannot be read, or is not English."""
        if self.fault:
            raise InputError(self.fault)
        is_text = self.text is None and self.format in _TEXTS
        text = files.decode(self.data, self.name, self.encoding) if is_text else self.text or ""
        try:
            prose = _prose(self.format, self.data, text)
            if len(prose.text) > MAX_TEXT_BYTES:
                raise InputError(f"has more text than the limit of {MAX_TEXT_BYTES:,} characters")
            if reason := why_not_english(prose.text):
                raise InputError(f"this is not English: {reason}")
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from error
        return prose


def _prose(format: str, data: bytes, text: str) -> Prose:
    if format in ("docx", "epub", "pdf"):
        prose: Prose = _module("pdf").read(data) if format == "pdf" else _unpacked(data)
    elif format in ("markdown", "html"):
        prose = _module(format).read(text)
    elif text.startswith("{\\rtf"):
        raise InputError("this is RTF; save it as .docx or as plain text")
    else:
        prose = replace(plain.read(text), is_extracted=format == "conll")
    return prose


def text_prose(text: str, format: str) -> Prose:
    """The prose of a string."""
    if format not in _TEXTS:
        raise InputError(f"the format of a string is one of {', '.join(_TEXTS)}, not {format}")
    return _prose(format, b"", text)


def _module(format: str) -> Any:
    try:
        return import_module(f"{__package__}.{format}")
    except ImportError as error:
        advice = "run `pip install 'anaphora[text]'`"
        raise SetupError(f"reading {format} needs {error.name}; {advice}") from error


def _unpacked(data: bytes) -> Prose:
    from anaphora.english.formats import docx, epub
    from anaphora.english.formats.archive import Archive

    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("this is an old or encrypted Office file; save it as plain .docx")
    if not data.startswith(b"PK"):
        raise InputError("this is no ZIP archive, so it is not what its name says")
    archive = Archive(data)
    if epub.CONTAINER in archive.names:
        return epub.read(archive)
    if body := docx.body_of(archive):
        return docx.read(archive, body)
    if "xl/workbook.xml" in archive.names:
        raise InputError("this is an Excel workbook; save the sheet as CSV")
    if "content.xml" in archive.names:
        raise InputError("this is an OpenDocument file; save it as .docx, CSV or plain text")
    raise InputError("this ZIP archive is neither DOCX nor EPUB; unpack it first")


def read_prose(
    file: FileName, encoding: str = "utf-8", *, field: str = "text", format: str | None = None
) -> Prose:
    """The prose of a file that holds one document. `-` is standard input."""
    reading = Reading(encoding, field, format)
    found = (source for source in sources([os.fspath(file)], reading) if source.is_document)
    if (first := next(found, None)) is None:
        return plain.read("")
    if others := sum(1 for _ in found):
        raise InputError(f"{file}: holds {others + 1:,} documents; give just one")
    return first.prose()


def file_names(paths: Iterable[FileName]) -> list[str]:
    """The paths, with each folder replaced by the documents under it: ch2 before ch10."""
    names = []
    for path in (os.fspath(each) for each in paths):
        found = _under(path) if Path(path).is_dir() else []
        names += sorted(found, key=_natural_order) or [path]
    return names


def _under(folder: str) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        for name in names:
            # A .json file is more often settings than a dataset, and ~$ marks Word's lock file.
            is_wanted = _FORMAT_OF.get(Path(name).suffix.lower(), "json") != "json"
            if is_wanted and not name.startswith((".", "~$")):
                yield str(Path(parent, name))


def _natural_order(name: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name), name


def is_dataset(name: str, reading: Reading) -> bool:
    """Whether the file may hold many documents."""
    return _format(name, reading) in ("jsonl", "json", "csv", "tsv", "conll")


def _format(name: str, reading: Reading) -> str:
    if reading.format not in (None, *FORMATS):
        raise InputError(f"no format is called {reading.format}; there are {', '.join(FORMATS)}")
    return reading.format or format_of(name)


def format_of(name: str) -> str:
    """The format that a file's name shows."""
    return _FORMAT_OF.get(Path(name).suffix.lower(), "text")


def sources(names: Iterable[str], reading: Reading) -> Iterator[Source]:
    """The documents of the files, read as they are asked for. A bad file gives one with a fault."""
    for name in names:
        whole = Source(name, name, _format(name, reading), encoding=reading.encoding)
        try:
            yield from _documents(whole, reading)
        except InputError as error:
            yield replace(whole, fault=str(error))
        except OSError as error:
            yield replace(whole, fault=f"{name}: {error.strerror}")


def _documents(whole: Source, reading: Reading) -> Iterator[Source]:
    path = Path(whole.file)
    if path.is_dir():
        kinds = "text, Markdown, HTML, EPUB, DOCX, PDF, JSONL, CSV, TSV or CoNLL"
        raise InputError(f"{whole.file}: this folder has no {kinds} file")
    with files.opened(whole.file) as stream:
        if _PROGRAM.fullmatch(path.suffix.lower()) and not reading.format:
            advice = "to read it all the same, give --input-format text"
            raise InputError(f"{whole.file}: a {path.suffix} file is code, not prose; {advice}")
        if whole.format == "conll":
            yield from _conll_documents(whole, stream)
        elif is_dataset(whole.file, reading):
            yield from _records(whole, stream, reading.field)
        else:
            yield _loaded(whole, stream, is_told=reading.format is not None)


def _loaded(whole: Source, stream: BinaryIO, is_told: bool) -> Source:
    label = "standard input" if whole.file == "-" else whole.file
    opening = stream.read(_OPENING)
    shown = (format for signature, format in _SIGNATURES if signature.match(opening))
    format = whole.format if is_told or whole.format == "epub" else next(shown, whole.format)
    limit = MAX_BYTES if format in ("docx", "epub", "pdf") else MAX_TEXT_BYTES
    data = files.read_stream(stream, label, limit, opening)
    return replace(whole, format=format, data=data)


def _conll_documents(whole: Source, stream: BinaryIO) -> Iterator[Source]:
    from anaphora.gold import read_columns

    content = files.decode(
        files.read_stream(stream, whole.file, MAX_BYTES), whole.file, whole.encoding
    )
    for key in read_columns(content, whole.file):
        yield replace(whole, name=key.id, text=key.text, key=key)


def _records(whole: Source, stream: BinaryIO, field: str) -> Iterator[Source]:
    buffered = io.BufferedReader(cast(io.RawIOBase, stream))
    opening = buffered.peek(_OPENING)[:_OPENING]
    mark, exact = files.exact_encoding(opening, whole.encoding)
    buffered.read(len(mark))
    lines = _lines(buffered, opening, whole.encoding)
    is_array = whole.format == "jsonl" and _ARRAY.match(opening.decode(exact, "ignore"))
    if whole.format == "json" or is_array:
        found = records.json_values(lines, field)
    elif whole.format == "jsonl":
        found = records.json_lines(lines, field)
    else:
        found = records.table_rows(lines, field, _SEPARATORS[whole.format])
    number = 0
    whole = replace(whole, data=opening[:4])
    yield replace(whole, record=records.Record("\ufeff" if mark else ""))
    try:
        for record in records.unless_all_lack_field(found):
            number += record.text is not None or record.fault is not None
            name = f"{whole.file}#{record.id or number}"
            fault = record.fault and f"{whole.file}:{record.line}: {record.fault}"
            yield replace(whole, name=name, record=record, text=record.text, fault=fault)
    except InputError as error:
        raise InputError(f"{whole.file}:{error}") from error


def _lines(stream: BinaryIO, opening: bytes, encoding: str) -> Iterator[str]:
    """The lines with their ends. A fault's message lacks only the file's name."""
    exact = files.exact_encoding(opening, encoding)[1]
    text, number = io.TextIOWrapper(stream, exact, newline=""), 1
    try:
        while line := text.readline(MAX_TEXT_BYTES + 1):
            if len(line) > MAX_TEXT_BYTES:
                raise InputError(
                    f"{number}: longer than the limit of {MAX_TEXT_BYTES:,} characters"
                )
            if "\0" in line:
                raise _not_text(opening, encoding, f"{number}: this line has a NUL, so it is")
            yield line
            number += 1
    except UnicodeDecodeError as error:
        number += error.object.count(b"\n", 0, error.start)
        raise _not_text(opening, encoding, f"{number}: this line is") from error


def _not_text(opening: bytes, encoding: str, place: str) -> InputError:
    return InputError(str(files.not_text("", opening, encoding, place)).removeprefix(":"))
