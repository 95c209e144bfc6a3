"""One document's prose, and the way from it back to the file."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache
from typing import Any

from anaphora.english.documents import Document
from anaphora.english.parsing.excerpt import Edit, Excerpt

Span = tuple[int, int]

_SPAN_FIELDS, _SPAN_LIST_FIELDS = ("head",), ("sentences",)


@dataclass(frozen=True)
class Prose:
    """`text` is what the resolver reads, and `excerpt` finds its pieces in `source`."""

    source: str
    excerpt: Excerpt
    fixed: Sequence[Span] = ()
    """The spans of `text`, in order, that are never rewritten: quotations and headings."""
    escape: Callable[[str], str] = str
    """Words as they must be written in `source`."""
    is_extracted: bool = False
    """Whether offsets count the prose, since the file is not a text."""
    pack: Callable[[Sequence[Edit]], bytes] | None = None
    """For an archive: the file again, with edits to `source`."""

    @property
    def text(self) -> str:
        return self.excerpt.text

    def located(self, document: Document) -> Document:
        """A Document of `text`, with the offsets that users are given for the file."""
        if self.is_extracted or self.source == self.text:
            return document
        moved: Document = _Mover(self).moved(document)
        return replace(moved, text=self.source)

    def is_fixed(self, offset: int) -> bool:
        place = bisect_right(self.fixed, offset, key=lambda span: span[0])
        return place > 0 and offset < self.fixed[place - 1][1]

    def source_edits(self, start: int, end: int, words: str) -> list[Edit] | None:
        """What puts `words` for a span of `text` and touches no markup, if anything can."""
        parts = self.excerpt.parts(start, end)
        if len(parts) == 1:
            return [(*parts[0], self.escape(words))]
        if " " in self.text[start:end]:
            first, last = parts[0][0], parts[-1][1]
            is_bare = self.source[first:last].split() == self.text[start:end].split()
            return [(first, last, self.escape(words))] if is_bare else None
        # One word in several pieces. A first letter may be set apart, as a drop capital.
        is_initial = parts[0][1] - parts[0][0] == 1 and words[0].isalpha() and words[1:2] != " "
        shares = [words[:1], words[1:]] if is_initial else [words, ""]
        shares += [""] * (len(parts) - 2)
        return [(*part, self.escape(share)) for part, share in zip(parts, shares, strict=True)]


class _Mover:
    """Moves each span within a Document, whatever holds it, and shares what was shared."""

    def __init__(self, prose: Prose) -> None:
        self._source, self._span = prose.source, prose.excerpt.span
        self._moved: dict[int, Any] = {}

    def moved(self, value: Any) -> Any:
        kind: type = type(value)
        if kind is tuple:
            return tuple(map(self.moved, value)) if value and is_dataclass(value[0]) else value
        if not _names(kind):
            return value
        if id(value) not in self._moved:
            self._moved[id(value)] = kind(**self._fields(value, kind))
        return self._moved[id(value)]

    def _fields(self, value: Any, kind: type) -> dict[str, Any]:
        own = {name: getattr(value, name) for name in _names(kind)}
        for name, field in own.items():
            if name in _SPAN_FIELDS:
                own[name] = self._span(*field)
            elif name in _SPAN_LIST_FIELDS:
                own[name] = tuple(self._span(*span) for span in field)
            elif name != "cues":  # they hold no span, and a novel has a million
                own[name] = self.moved(field)
        if "start" in own:
            own["start"], own["end"] = self._span(own["start"], own["end"])
            if "text" in own:
                own["text"] = self._source[own["start"] : own["end"]]
        return own


@cache
def _names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()
