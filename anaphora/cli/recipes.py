"""Resolving many documents, each into the text that stands for it in the output."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import tee
from pathlib import Path
from typing import NamedTuple

from anaphora.english.documents import Document
from anaphora.english.parsing import parser
from anaphora.english.portable import PortableResolver
from anaphora.english.records import PRONOUN_COLUMNS, document_json, pronoun_rows
from anaphora.errors import InputError
from anaphora.report.annotated_text import annotated_text
from anaphora.report.conllu import conllu
from anaphora.support.tables import printable, render


class Source(NamedTuple):
    """A document's number in its batch, its name, and its text or why it cannot be read."""

    number: int
    name: str
    text: str = ""
    fault: str | None = None


class Outcome(NamedTuple):
    """What to print for a document, or why there is nothing."""

    output: str
    fault: str | None = None


def text_files(paths: Iterable[str]) -> list[str]:
    """The paths, with each folder replaced by the `.txt` files under it: ch2 before ch10."""
    names = []
    for path in paths:
        found = Path(path).rglob("[!.]*.[tT][xX][tT]") if Path(path).is_dir() else []
        names += sorted(map(str, found), key=_natural_order) or [path]
    return names


def _natural_order(name: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name), name


@dataclass(frozen=True)
class Recipe:
    """How to resolve and show each document. It holds all that a distant worker needs."""

    resolve: PortableResolver
    format: str
    is_coloured: bool = False
    is_titled: bool = False

    @property
    def header(self) -> str:
        return render([], "csv", PRONOUN_COLUMNS) if self.format == "csv" else ""

    def document(
        self, source: Source, progress: Callable[[int], None] | None = None
    ) -> tuple[Source, Document | None]:
        return source, None if source.fault else self.resolve(source.text, progress=progress)

    def outcome(self, source: Source, progress: Callable[[int], None] | None = None) -> Outcome:
        if source.fault:
            return Outcome("", source.fault)
        try:
            return Outcome(self._shown(source, progress))
        except InputError as error:
            return Outcome("", f"{source.name}: {error}")

    def _shown(self, source: Source, progress: Callable[[int], None] | None) -> str:
        if self.format == "conllu":
            for_resolving, for_writing = tee(parser.parse(source.text))
            document = self.resolve(source.text, for_resolving, progress)
            return conllu(source.name, source.number, document, list(for_writing))
        document = self.resolve(source.text, progress=progress)
        if self.format == "json":
            return document_json(source.name, document)
        if self.format == "text":
            title = f"==> {printable(source.name)} <==\n" if self.is_titled else ""
            body = title + annotated_text(document, self.is_coloured)
        else:
            body = render(pronoun_rows(source.name, document), self.format, PRONOUN_COLUMNS)
        gap = "\n" if source.number > 1 and self.format != "csv" else ""
        return gap + body.removeprefix(self.header)
