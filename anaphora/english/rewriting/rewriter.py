"""Rewriting one document of a file, and saving it as the file was saved."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from anaphora.english.formats.prose import Prose
from anaphora.english.formats.sources import Source, format_of
from anaphora.english.portable import PortableResolver
from anaphora.english.resolving_files import parsed
from anaphora.english.rewriting.changes import Revision, revised
from anaphora.errors import InputError
from anaphora.gold import GoldDocument
from anaphora.support.files import exact_encoding

# A text without one of these need not be parsed, which spares most short records.
_MAY_HAVE_PRONOUN = re.compile(r"(?i)(?<![a-z])(?:s?he|hi[ms]|hers?|its?|the[my]|theirs?)(?![a-z])")


def check_confidence(confidence: float) -> None:
    if not (isinstance(confidence, int | float) and 0 <= confidence <= 1):
        raise InputError(f"confidence must be from 0 to 1, not {confidence}")


@dataclass(frozen=True)
class Rewriter:
    resolve: PortableResolver
    confidence: float

    def __post_init__(self) -> None:
        check_confidence(self.confidence)

    def revision(
        self,
        prose: Prose,
        key: GoldDocument | None = None,
        progress: Callable[[int], None] | None = None,
    ) -> Revision:
        if not _MAY_HAVE_PRONOUN.search(prose.text):
            return Revision(prose)
        document, sentences = parsed(self.resolve, prose, key, progress)
        return revised(prose, document, sentences, self.confidence)


def keeps_its_format(source: Source, out: Path) -> bool:
    """Whether `out` is to be an archive like `source`, rather than its text."""
    wanted = format_of(out.name)
    if wanted in ("docx", "epub", "pdf", "conll") and not source.fault:
        if wanted != source.format:
            raise InputError(f"{out}: rewrite does not convert {source.format} to {wanted}")
        if wanted in ("pdf", "conll"):
            raise InputError(f"{out}: only the text of this format can be rewritten; name a .txt")
    return wanted in ("docx", "epub")


def saved(source: Source, revision: Revision | None, as_archive: bool = False) -> bytes:
    """The bytes that take the place of `source`. Without a revision, a record stays as it is."""
    if source.record:
        exact = exact_encoding(source.data, source.encoding)[1]
        return source.record.rewritten(revision.edits if revision else ()).encode(exact)
    if revision is None:
        return b""
    if as_archive and revision.prose.pack:
        return revision.prose.pack(revision.edits)
    if revision.prose.is_extracted:
        return (revision.text.rstrip("\n") + "\n").encode(errors="replace")
    mark, exact = exact_encoding(source.data, source.encoding)
    return mark + revision.text.encode(exact)
