"""Corpora with gold coreference, as raw text and character spans."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from anaphora.errors import InputError
from anaphora.gold.challenges import GAP_HEADING, read_gap, read_winobias
from anaphora.gold.conll import read_conll
from anaphora.gold.conllu import read_conllu
from anaphora.gold.document import FormatError, GoldDocument, Span
from anaphora.gold.tales import TAG, read_tale
from anaphora.support.files import read_text

__all__ = ["GoldDocument", "Span", "is_annotated", "read_columns", "read_gold"]

_Reader = Callable[[Sequence[str], str], Iterator[GoldDocument]]

# A format is known by a line that no other format has.
_SIGNATURES: tuple[tuple[re.Pattern[str], _Reader], ...] = (
    (re.compile(r"#\s*begin document"), read_conll),
    (re.compile(r"#\s*(newdoc|sent_id)\b"), read_conllu),
    (GAP_HEADING, read_gap),
    (re.compile(r"1(-\d+)?(\t[^\t]*){9}$"), read_conllu),
    (re.compile(f".*?{TAG.pattern}"), read_tale),
    (re.compile(r"\s*\d+\s[^\[]*\[[^\]]+\][^\[]*\["), read_winobias),
)
_LINE_END = re.compile(r"\r\n|\r|\n")
_FORMATS = "CoNLL-2012, CoNLL-U, GAP, WinoBias or tagged-tale"


def read_gold(path: Path, encoding: str = "utf-8") -> list[GoldDocument]:
    """The documents of a file, or of every file under a folder in the order of their names."""
    files = [path]
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if _is_data(file, path))
    documents = []
    places: dict[tuple[str, str], Path] = {}
    for file in files:
        for document in _documents(_LINE_END.split(read_text(file, encoding)), file):
            if (earlier := places.setdefault((document.id, document.text), file)) != file:
                raise InputError(f"{file}: the document {document.id} is already in {earlier}")
            documents.append(document)
    if not documents:
        raise InputError(f"{path}: holds no documents in {_FORMATS} format")
    return documents


def read_columns(content: str, name: str) -> list[GoldDocument]:
    """The documents in the `content` of a CoNLL-U or CoNLL-2012 file, annotated or not."""
    lines = _LINE_END.split(content)
    if _reader(lines) in (read_conll, read_conllu) and (documents := _documents(lines, Path(name))):
        return documents
    raise InputError(f"{name}: holds no words in CoNLL-U format, or under a `#begin document`")


def is_annotated(path: Path, encoding: str = "utf-8") -> bool:
    """Whether a text file is in one of the formats of gold data."""
    return _reader(_LINE_END.split(read_text(path, encoding))) is not None


def _is_data(file: Path, folder: Path) -> bool:
    is_hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
    is_about_data = file.name.upper().startswith(("README", "LICENSE", "LICENCE"))
    return file.is_file() and not is_hidden and not is_about_data


def _reader(lines: Sequence[str]) -> _Reader | None:
    readers = (read for line in lines for signature, read in _SIGNATURES if signature.match(line))
    return next(readers, None)


def _documents(lines: Sequence[str], path: Path) -> list[GoldDocument]:
    if (read := _reader(lines)) is None:
        raise InputError(f"{path}: not in {_FORMATS} format")
    try:
        return list(read(lines, path.stem))
    except FormatError as error:
        raise InputError(f"{path}:{error}") from error
