"""Rewriting texts and files from Python."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from anaphora.english.documents import Document
from anaphora.english.formats.sources import Reading, sources, text_prose
from anaphora.english.parsing import parser
from anaphora.english.portable import PortableResolver
from anaphora.english.rewriting import DEFAULT_CONFIDENCE
from anaphora.english.rewriting.changes import Change, Revision, revised
from anaphora.english.rewriting.rewriter import Rewriter, check_confidence, keeps_its_format, saved
from anaphora.english.stored import document_of
from anaphora.errors import InputError
from anaphora.support.files import FileName, refuse_overwriting, replacing
from anaphora.support.rows import Rows

if TYPE_CHECKING:
    from spacy.tokens import Doc

Options = Mapping[str, str | float] | None


def rewrite(
    source: "str | Document | Doc",
    confidence: float = DEFAULT_CONFIDENCE,
    *,
    resolver: FileName | None = None,
    weights: FileName | None = None,
    options: Options = None,
    format: str = "text",
) -> str:
    """A text, resolved or not, with each pronoun replaced whose answer has `confidence`.

    `format` is text, markdown or html. The other arguments are those of `resolve`.
    """
    return _revision(source, confidence, resolver, weights, options, format).text


def changes(
    source: "str | Document | Doc",
    confidence: float = DEFAULT_CONFIDENCE,
    *,
    resolver: FileName | None = None,
    weights: FileName | None = None,
    options: Options = None,
    format: str = "text",
) -> Rows[Change]:
    """What `rewrite` changes, given the same arguments."""
    return Rows(_revision(source, confidence, resolver, weights, options, format).changes)


def rewrite_file(
    file: FileName,
    out: FileName,
    confidence: float = DEFAULT_CONFIDENCE,
    *,
    resolver: FileName | None = None,
    weights: FileName | None = None,
    options: Options = None,
    encoding: str = "utf-8",
    field: str = "text",
    format: str | None = None,
) -> int:
    """Save a rewritten copy of a document or a dataset, and give the number of its changes."""
    rewriter, count = _rewriter(confidence, resolver, weights, options), 0
    refuse_overwriting(Path(out), map(Path, [file, *rewriter.resolve.files]))
    with replacing(Path(out)) as copy:
        for source in sources([os.fspath(file)], Reading(encoding, field, format)):
            revision = rewriter.revision(source.prose(), source.key) if source.is_document else None
            copy.buffer.write(saved(source, revision, keeps_its_format(source, Path(out))))
            count += len(revision.changes) if revision else 0
    return count


def _rewriter(
    confidence: float, resolver: FileName | None, weights: FileName | None, options: Options
) -> Rewriter:
    name = None if resolver is None else os.fspath(resolver)
    file = None if weights is None else Path(weights)
    return Rewriter(PortableResolver.of(name, file, options), confidence)


def _revision(
    source: "str | Document | Doc",
    confidence: float,
    resolver: FileName | None,
    weights: FileName | None,
    options: Options,
    format: str,
) -> Revision:
    is_told_how = (resolver, weights, options, format) != (None, None, None, "text")
    if isinstance(source, Document):
        if is_told_how:
            raise InputError("a Document is resolved already; give its text to resolve it afresh")
        check_confidence(confidence)
        prose = text_prose(source.text, format)
        return revised(prose, source, parser.parse(source.text), confidence)
    if not isinstance(source, str):
        if not hasattr(source, "has_annotation"):
            raise InputError(f"expected a text or a spaCy Doc, not a {type(source).__name__}")
        stored = None if is_told_how else document_of(source)
        return _revision(stored or source.text, confidence, resolver, weights, options, format)
    return _rewriter(confidence, resolver, weights, options).revision(text_prose(source, format))
