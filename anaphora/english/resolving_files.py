"""Resolving the documents of files."""

import os
from collections.abc import Callable, Iterator, Mapping
from itertools import tee
from pathlib import Path

from anaphora.english.documents import Document
from anaphora.english.formats.prose import Prose
from anaphora.english.formats.sources import Reading, file_names, sources
from anaphora.english.parsing import parser
from anaphora.english.parsing.parser import Sentence
from anaphora.english.portable import PortableResolver
from anaphora.english.tokenised import parse_as_given
from anaphora.gold import GoldDocument
from anaphora.support.files import FileName, FileNames


def resolve_files(
    files: FileNames,
    resolver: FileName | None = None,
    *,
    weights: FileName | None = None,
    options: Mapping[str, str | float] | None = None,
    encoding: str = "utf-8",
    field: str = "text",
    format: str | None = None,
) -> Iterator[tuple[str, Document]]:
    """The name and the Document of each document in files, folders or datasets, one at a time."""
    name = None if resolver is None else os.fspath(resolver)
    resolve = PortableResolver.of(name, None if weights is None else Path(weights), options)
    names = file_names([files] if isinstance(files, str | os.PathLike) else files)
    for source in sources(names, Reading(encoding, field, format)):
        if source.is_document:
            prose = source.prose()
            yield source.name, prose.located(resolve(prose.text, sentences_of(prose, source.key)))


def sentences_of(prose: Prose, key: GoldDocument | None) -> Iterator[Sentence]:
    """A CoNLL document keeps its own tokens."""
    return iter(parse_as_given(key)) if key else parser.parse(prose.text)


def parsed(
    resolve: PortableResolver,
    prose: Prose,
    key: GoldDocument | None,
    progress: Callable[[int], None] | None = None,
) -> tuple[Document, list[Sentence]]:
    """The Document of the prose, with the parse that it was resolved on."""
    for_resolving, for_keeping = tee(sentences_of(prose, key))
    return resolve(prose.text, for_resolving, progress), list(for_keeping)
