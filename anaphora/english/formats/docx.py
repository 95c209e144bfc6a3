"""Word's DOCX: the paragraphs of its body, as they are with every tracked change accepted."""

import html
import re

from anaphora.english.formats.archive import Archive, local_name, parse_xml, xml_parser
from anaphora.english.formats.elements import Elements
from anaphora.english.formats.offsets import CharacterOffsets
from anaphora.english.formats.prose import Prose

_BODY = re.compile(r"word/document\d*\.xml")
# A text box is there twice, the second time as a fallback.
_ELEMENTS = {"del": "hidden", "moveFrom": "hidden", "Fallback": "hidden", "oMath": "hidden"}
_STYLES = (
    (re.compile(r"(?i)head(ing)?\d|title$|berschrift|titre|t.?tulo"), "h1"),
    (re.compile(r"(?i)quot|blocktext"), "blockquote"),
    (re.compile(r"(?i)code|verbatim|preformatted|macro|Tok$"), "code"),
    (re.compile(r"(?i)^toc|notereference"), "hidden"),
)
_MONOSPACE = re.compile(r"(?i)consolas|menlo|\bmono\b")


def body_of(archive: Archive) -> str | None:
    return min(filter(_BODY.fullmatch, archive.names), default=None)


def read(archive: Archive, body: str) -> Prose:
    source, _ = archive.take(body)
    data = source.encode()
    reader = _Reader(data)
    parse_xml(reader.parser, data, body)
    return Prose(source, *reader.elements.finished(), _escape, True, archive.pack)


def _escape(words: str) -> str:
    return html.escape(words.replace("`", ""), quote=False)


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.elements, self.parser = Elements(), xml_parser()
        self._data, self._offsets = data, CharacterOffsets(data)
        self._path: list[str] = []
        self._styles: list[str] = []
        self._is_in_code = False
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag, at = local_name(name), self._offsets.latest
        is_in_run = self._path[-1:] == ["r"]
        is_run_property = self._path[-2:] == ["r", "rPr"]
        self._path.append(tag)
        if tag == "p":
            self._end_code()
            self.elements.open("div", at)
        elif tag == "r":
            self._styles.append("span")
        elif tag in _ELEMENTS:
            self.elements.open(tag, at, _ELEMENTS[tag])
        elif tag == "pStyle" and self._path[-3:-2] == ["p"]:
            style = _style(_value(attributes))
            self.elements.open("style", at, "pre" if style == "code" else style)
        elif is_run_property and (style := _run_style(tag, attributes)) != "span":
            self._styles[-1] = style
        elif is_in_run and tag == "br":
            self.elements.open("br", at)
        elif is_in_run and tag in ("tab", "cr", "noBreakHyphen"):
            self.elements.text(at, at, "-" if tag == "noBreakHyphen" else " ")

    def _end(self, name: str) -> None:
        tag = self._path.pop()
        if tag == "r":
            self._styles.pop()
        elif tag == "p" or tag in _ELEMENTS:
            self._end_code()
            self.elements.close("div" if tag == "p" else tag, self._offsets.latest)

    def _text(self, text: str) -> None:
        if self._path[-2:] != ["r", "t"]:
            return
        first = self.parser.CurrentByteIndex
        is_reference = self._data[first] == ord("&")
        last = self._data.find(b";", first) + 1 if is_reference else first + len(text.encode())
        start, end, style = self._offsets(first), self._offsets(last), self._styles[-1]
        if style != "code":
            self._end_code()
            self.elements.open("run", start, style)
            self.elements.text(start, end, text)
            self.elements.close("run", end)
            return
        if not self._is_in_code:  # one piece of code may be many runs
            self.elements.open("code", start)
        self._is_in_code = True
        self.elements.text(start, end, text)

    def _end_code(self) -> None:
        self._is_in_code = False
        self.elements.close("code", self._offsets.latest)


def _value(attributes: dict[str, str], name: str = "val") -> str:
    return next((value for key, value in attributes.items() if local_name(key) == name), "")


def _style(name: str) -> str:
    return next((tag for pattern, tag in _STYLES if pattern.search(name)), "span")


def _run_style(tag: str, attributes: dict[str, str]) -> str:
    value = _value(attributes)
    if (tag in ("vanish", "strike") and value not in ("0", "false")) or value == "superscript":
        return "hidden"
    if tag == "rFonts" and _MONOSPACE.search(_value(attributes, "ascii")):
        return "code"
    return _style(value) if tag == "rStyle" else "span"
