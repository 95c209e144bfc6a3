"""Gathering the prose of nested elements. Every kind of markup is told in HTML's names."""

import re
from collections import Counter

from anaphora.english.formats.prose import Span
from anaphora.english.parsing.excerpt import Edit, Excerpt

_SILENT = frozenset({
    "audio", "button", "canvas", "datalist", "iframe", "math", "nav", "noscript", "object", "pre",
    "rp", "rt", "script", "select", "style", "sup", "svg", "template", "textarea", "title", "video",
    "xmp", "del", "s", "strike", "hidden",
})  # fmt: skip
_CODE = frozenset({"code", "kbd", "samp", "tt", "var"})
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_FIXED = _HEADINGS | {"blockquote", "cite", "q", "abbr", "label"}
_BLOCKS = _HEADINGS | {
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details",
    "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hr",
    "legend", "li", "main", "nav", "ol", "p", "pre", "section", "summary", "table", "td", "th",
    "tr", "ul",
}  # fmt: skip
_VOID = frozenset({
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track",
    "wbr",
})  # fmt: skip
_ENDED_BY_NEXT = frozenset({"p", "li", "dd", "dt", "td", "th"})
_WORDS_OR_SPACE = re.compile(r"(?P<space>[ \t\r\n\f]++)|(?:[^ \t\r\n\f]++| (?=[^ \t\r\n\f]))++")
_LONGEST_CODE = 200


class Elements:
    """Is told of tags and text in order. Space is collapsed, and blank lines part paragraphs."""

    def __init__(self) -> None:
        self._pieces: list[Edit] = []
        self._fixed: list[Span] = []
        self._length = 0
        self._gap: Edit | None = None
        self._open: list[tuple[str, str]] = []
        self._counts: Counter[str] = Counter()
        self._code: list[Edit] = []
        self._last_break = -1

    def open(self, tag: str, offset: int, acts_as: str | None = None) -> None:
        """`acts_as` is the element that this one's attributes make it."""
        if tag in _ENDED_BY_NEXT and self._open and self._open[-1][0] == tag:
            self.close(tag, offset)
        if tag in _BLOCKS or (tag == "br" and self._last_break == self._length):
            self._part(offset)
        elif tag == "br":
            self._last_break = self._length
            self._space(offset, offset)
        if tag not in _VOID:
            role = _role(acts_as or tag)
            self._open.append((tag, role))
            self._counts[tag] += 1
            self._counts[role] += 1

    def close(self, tag: str, offset: int) -> None:
        """Whatever was left open inside the element ends with it."""
        while self._counts[tag]:
            inner, role = self._open.pop()
            self._counts[inner] -= 1
            self._counts[role] -= 1
            if self._code and not self._counts["#code"]:
                self._end_code()
            if inner == tag:
                break
        if tag in _BLOCKS:
            self._part(offset)

    def text(self, start: int, end: int, text: str) -> None:
        """`text` is the span itself, or what the span is an escape for."""
        if self._counts["#silent"]:
            return
        if self._counts["#code"]:
            self._code.append((start, end, text))
        elif end - start != len(text):
            self._space(start, end) if text.isspace() else self._add(start, end, text)
        else:
            for run in _WORDS_OR_SPACE.finditer(text):
                span = start + run.start(), start + run.end()
                self._space(*span) if run["space"] else self._add(*span, run[0])

    def finished(self) -> tuple[Excerpt, list[Span]]:
        """The prose, and the spans of it that must stay as they are."""
        return Excerpt(self._pieces), self._fixed

    def _end_code(self) -> None:
        """Code within a sentence is a name, and stands between backticks as in plain text."""
        pieces, self._code = self._code, []
        code = " ".join("".join(text for _, _, text in pieces).replace("`", "'").split())
        if code and len(code) <= _LONGEST_CODE:
            self._add(pieces[0][0], pieces[-1][1], f"`{code}`", is_fixed=True)

    def _part(self, offset: int) -> None:
        self._gap = offset, offset, "\n\n"

    def _space(self, start: int, end: int) -> None:
        self._gap = self._gap or (start, end, " ")

    def _add(self, start: int, end: int, text: str, is_fixed: bool = False) -> None:
        if self._gap and self._pieces:
            self._pieces.append(self._gap)
            self._length += len(self._gap[2])
        self._gap = None
        self._pieces.append((start, end, text))
        if is_fixed or self._counts["#fixed"]:
            self._fixed.append((self._length, self._length + len(text)))
        self._length += len(text)


def _role(tag: str) -> str:
    if tag in _SILENT:
        return "#silent"
    return "#code" if tag in _CODE else "#fixed" if tag in _FIXED else "#prose"
