"""PDF, through PDFium: lines without their running heads and page numbers, put into paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import pypdfium2

from anaphora.english.formats import plain
from anaphora.english.formats.prose import Prose
from anaphora.errors import InputError
from anaphora.support.files import MAX_TEXT_BYTES

_LINE = re.compile(r"\S[^\r\n\x02\ufffe]*+[\x02\ufffe]?")  # PDFium's marks for a line-end hyphen
_PAGE_NUMBER = re.compile(r"(?i)\W*(?:page )?(?:\d+(?: ?(?:of|/) ?\d+)?|[ivx]{1,6})\W*")
_ENDING = re.compile(r"[.!?:][\"'”’)\]]*$")
_LIGATURES = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\x02": "-", "\ufffe": "-", "\0": ""}
)


class _Line(NamedTuple):
    text: str
    left: float
    right: float
    bottom: float
    height: float


def read(data: bytes) -> Prose:
    try:
        with closing(pypdfium2.PdfDocument(data)) as document:
            pages = list(_pages(document))
    except pypdfium2.PdfiumError as error:
        cause = "needs a password" if "password" in str(error) else "is damaged or was cut short"
        raise InputError(f"this PDF {cause}") from error
    if not any(pages):
        raise InputError("this PDF holds no text; if it is a scan, run OCR on it first")
    text = "".join(_laid_out(_bodies(pages)))
    return replace(plain.read(text), is_extracted=True)


def _pages(document: pypdfium2.PdfDocument) -> Iterator[list[_Line]]:
    characters = 0
    for page in document:
        with closing(page), closing(page.get_textpage()) as text:
            characters += text.count_chars()
            if characters > MAX_TEXT_BYTES:
                raise InputError(f"has more text than the limit of {MAX_TEXT_BYTES:,} characters")
            yield list(_lines(text))


def _lines(page: pypdfium2.PdfTextPage) -> Iterator[_Line]:
    last = page.count_chars() - 1
    for line in _LINE.finditer(page.get_text_range() if last >= 0 else ""):
        words = line[0].rstrip()
        left, bottom, _, top = page.get_charbox(min(line.start(), last), loose=True)
        right = page.get_charbox(min(line.start() + len(words) - 1, last), loose=True)[2]
        yield _Line(words.translate(_LIGATURES), left, right, bottom, top - bottom)


def _bodies(pages: list[list[_Line]]) -> list[list[_Line]]:
    """A line at the edge of a page is left out if it is a number, or recurs there."""

    def edges(page: list[_Line]) -> set[_Line]:
        by_height = sorted(page, key=lambda line: line.bottom)
        return {*by_height[:2], *by_height[-2:]}

    def shape(line: _Line) -> tuple[str, int]:
        return re.sub(r"\d+", "", line.text), round(line.bottom / 4)

    counts = Counter(shape(line) for page in pages for line in edges(page))
    least = min(3, max(2, len(pages)))
    bodies = []
    for page in pages:
        furniture = {
            line
            for line in edges(page)
            if counts[shape(line)] >= least or _PAGE_NUMBER.fullmatch(line.text)
        }
        bodies.append([line for line in page if line not in furniture])
    return [body for body in bodies if body] or pages


def _laid_out(pages: list[list[_Line]]) -> Iterator[str]:
    """A paragraph begins after extra space, with an indent, or after a short last line."""
    drops = [
        a.bottom - b.bottom for page in pages for a, b in pairwise(page) if a.bottom > b.bottom
    ]
    leading = sorted(drops)[len(drops) // 4] if drops else 0
    lines = [line for page in pages for line in page]
    width = median(line.right - line.left for line in lines)
    yield lines[0].text
    for above, line in pairwise(lines):
        drop = above.bottom - line.bottom
        is_spaced = drop > 1.3 * leading or abs(above.height - line.height) > 0.2 * line.height
        is_indented = 0.7 * line.height < line.left - above.left < 6 * line.height
        is_short = above.right - above.left < 0.8 * width
        has_ended = bool(_ENDING.search(above.text[-6:]))
        begins = (is_spaced and not line.text[:1].islower()) or (
            has_ended and (is_indented or is_short)
        )
        yield ("\n\n" if begins else "\n") + line.text
    yield "\n"
