"""HTML, through the standard library's parser."""

import html
import re
from collections.abc import Callable
from html.parser import HTMLParser

from anaphora.english.formats.elements import Elements
from anaphora.english.formats.prose import Prose

_REFERENCE = re.compile(r"&(?:#\d{1,8}|#[xX][\da-fA-F]{1,8}|[A-Za-z][A-Za-z\d]{1,31});?")
_UNREAD_ROLES = re.compile(r"noteref|pagebreak|navigation|backlink")
_UNREAD_CLASSES = frozenset(
    {"pagenum", "fnanchor", "footnote-ref", "pg-boilerplate", "mw-editsection"}
)
_UNSEEN = re.compile(r"display\s*:\s*none")
_BACKTICKS = re.compile(r"`([^`]+)`")


def read(source: str) -> Prose:
    elements = Elements()
    feed(elements, source)
    return Prose(source, *elements.finished(), escape=escaping(source))


def feed(elements: Elements, markup: str, offset: int = 0) -> None:
    """Tell `elements` of `markup`, which starts at `offset` in its file."""
    # The last tag makes the parser give up its last text. A tag left open is dropped, as in a
    # browser; close() would take quadratic time over a run of them.
    _Parser(elements, markup, offset).feed(markup + "<wbr>")


def escaping(source: str) -> Callable[[str], str]:
    """A character that the file does not use may be one that its encoding lacks."""
    used = frozenset(source)

    def escape(words: str) -> str:
        markup = _BACKTICKS.sub(r"<code>\1</code>", html.escape(words, quote=False))
        return "".join(c if c.isascii() or c in used else f"&#{ord(c)};" for c in markup)

    return escape


class _Parser(HTMLParser):
    def __init__(self, elements: Elements, markup: str, offset: int) -> None:
        super().__init__()
        self._elements, self._markup, self._offset = elements, markup, offset
        self._lines = [0, *(line_end.end() for line_end in re.finditer("\n", markup))]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._elements.open(tag, self._offset + self._place(), _acts_as(tag, dict(attrs)))

    def handle_endtag(self, tag: str) -> None:
        self._elements.close(tag, self._offset + self._place())

    def handle_data(self, data: str) -> None:
        start = self._place()
        end = start + len(data)
        if not self._markup.startswith(data, start) or "&" in data:
            end = self._markup.find("<", start + 1)
            end = len(self._markup) if end < 0 else end
        for reference in _REFERENCE.finditer(self._markup, start, end):
            self._tell(start, reference.start(), self._markup[start : reference.start()])
            self._tell(*reference.span(), html.unescape(reference[0]))
            start = reference.end()
        self._tell(start, end, self._markup[start:end])

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """Word's `<![if …]>` and the like are comments; the base class fails on unknown ones."""
        return self.parse_bogus_comment(i)

    def _tell(self, start: int, end: int, text: str) -> None:
        self._elements.text(self._offset + start, self._offset + end, text)

    def _place(self) -> int:
        line, column = self.getpos()
        return self._lines[line - 1] + column


def _acts_as(tag: str, attributes: dict[str, str | None]) -> str | None:
    if not attributes:
        return None
    role = f"{attributes.get('role')} {attributes.get('epub:type')}"
    is_unread = (
        _UNREAD_ROLES.search(role)
        or _UNREAD_CLASSES.intersection((attributes.get("class") or "").split())
        or _UNSEEN.search(attributes.get("style") or "")
    )
    return (
        "hidden" if (is_unread or "hidden" in attributes) and tag not in ("html", "body") else None
    )
