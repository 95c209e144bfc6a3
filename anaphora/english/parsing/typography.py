"""Text as people save it, made into the plain text that the parser was trained on.

Line wraps, spacing and the style of quotation marks then make no difference to any answer.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from anaphora.english.parsing.layout import paragraph_starts

_LIKE_FOR_LIKE = str.maketrans("“”„«»‘’ʼ`", '"""""\'\'\'\'')
_QUOTE = re.compile(r"``|''|[\"“”„«»'‘’`]")
_ELISION = re.compile(r"(?i)(?:s|d|m|ll|re|ve|t|em|tis|twas|twere|twill|till?|cause|\d+s?)\b")
# The parser has never met these, and gets the whole clause wrong around them.
_MODERN = {
    "thou": "you", "thee": "you", "ye": "you", "thy": "your", "thine": "your",
    "thyself": "yourself", "hast": "have", "hath": "has", "hadst": "had", "dost": "do",
    "doth": "does", "didst": "did", "shalt": "shall", "wilt": "will", "canst": "can",
    "wouldst": "would", "couldst": "could", "shouldst": "should", "mayst": "may", "wast": "were",
    "wert": "were", "quoth": "said", "saith": "says",
}  # fmt: skip
_UNTIDY = re.compile(
    r"(?P<dash>\s*(?:-{2,}|[—―]+)\s*|\s+[–-]\s+)"
    r"|(?P<drop>\s+(?=[,;:!?)\]%]|\.(?!\w)|(?:n't|'s|'d|'m|'ll|'re|'ve)\b)|(?<=[(\[])\s+"
    r"|\x1b\[[\d;]*[A-Za-z]"  # a terminal's colour code
    r"|[\u200b-\u200d\u2060\ufeff\xad]+|(?<!\w)_+|_+(?![^\W_]))"
    r"|(?P<space>\s{2,}|[^\S ])"
    r"|(?P<accent>\w[\u0300-\u036f]+)"
    r"|(?P<are>(?<=\b[Tt]hou\s)art\b|\b[Aa]rt(?=\s+thou\b))"
    rf"|\b(?P<archaic>(?i:{'|'.join(_MODERN)}))\b"
)
_SENTENCE_END = re.compile(r"(?<=[a-z]{4}[.!?]) (?=[A-Z])")
_LONGEST_PASSAGE = 4000


@dataclass(frozen=True)
class Passage:
    """A tidied paragraph, or part of a long one, and the way back to the text's own offsets."""

    text: str
    paragraph: int
    starts: NDArray[np.int64]
    """Where each character of `text` starts in the original."""
    ends: NDArray[np.int64]


def passages(text: str, quotes: dict[int, str]) -> Iterator[Passage]:
    """The text in pieces small enough to parse. `quotes` is `quotation_marks(text)`."""
    bounds = [*paragraph_starts(text), len(text)]
    for number, (start, end) in enumerate(pairwise(bounds)):
        tidy, starts, ends = _tidied(text[start:end], start, quotes)
        for first, last in _cuts(tidy):
            yield Passage(tidy[first:last], number, starts[first:last], ends[first:last])


def quotation_marks(text: str) -> dict[int, str]:
    """For the offset of each quotation mark, but no apostrophe: “, ”, ‘ or ’."""
    marks = {}
    bounds = [*paragraph_starts(text), len(text)]
    for start, end in pairwise(bounds):
        in_double = in_single = False
        for match in _QUOTE.finditer(text, start, end):
            before = text[match.start() - 1] if match.start() > start else " "
            after = text[match.end()] if match.end() < end else " "
            if match[0] not in "'‘’`":
                in_double = _opens(match[0], before, after, in_double)
                marks[match.start()] = "“" if in_double else "”"
            elif after.isalnum() and (before.isalnum() or _ELISION.match(text, match.end())):
                continue
            elif _opens(match[0], before, after, in_single):
                if match[0] in "‘`" or not after.isspace():
                    in_single, marks[match.start()] = True, "‘"
            elif in_single and before != "s":
                in_single, marks[match.start()] = False, "’"
    return marks


def _opens(mark: str, before: str, after: str, is_open: bool) -> bool:
    """Judged by the spacing, or where that is the same on both sides, by shape or by turns."""
    free_before = before.isspace() or before in "([-—"
    free_after = after.isspace() or after in ",.;:!?)]-—"
    if free_before != free_after:
        return free_before
    return mark in ("“", "„", "«", "‘", "`", "``") or (mark in ('"', "'") and not is_open)


def _tidied(
    paragraph: str, offset: int, quotes: dict[int, str]
) -> tuple[str, NDArray[np.int64], NDArray[np.int64]]:
    starts = np.arange(offset, offset + len(paragraph))
    text = paragraph.translate(_LIKE_FOR_LIKE)
    text, starts, ends = _edited(text, starts, starts + 1, _quote_edits(paragraph, offset, quotes))
    edits = ((*match.span(), _replacement(match)) for match in _UNTIDY.finditer(text))
    return _edited(text, starts, ends, edits)


def _quote_edits(
    paragraph: str, offset: int, quotes: dict[int, str]
) -> Iterator[tuple[int, int, str]]:
    """Close up the space on the inner side of each quotation mark."""
    done = 0
    for match in _QUOTE.finditer(paragraph):
        start, end = match.span()
        if mark := quotes.get(offset + start):
            plain = mark.translate(_LIKE_FOR_LIKE)
            while mark in "”’" and start > done and paragraph[start - 1].isspace():
                start -= 1
            yield start, match.start(), ""
            yield match.start(), end, plain
            while mark in "“‘" and paragraph[end : end + 1].isspace():
                end += 1
            yield match.end(), end, ""
            done = end


def _replacement(match: re.Match[str]) -> str:
    if match.lastgroup == "accent":
        return unicodedata.normalize("NFC", match[0])
    if match.lastgroup in ("archaic", "are"):
        word = _MODERN.get(match[0].lower(), "are")
        if match[0].isupper():
            return word.upper()
        return word.capitalize() if match[0][0].isupper() else word
    return {"dash": " -- ", "space": " "}.get(match.lastgroup or "", "")


def _edited(
    text: str,
    starts: NDArray[np.int64],
    ends: NDArray[np.int64],
    edits: Iterator[tuple[int, int, str]],
) -> tuple[str, NDArray[np.int64], NDArray[np.int64]]:
    """Apply the edits. Each new character stands for the whole of what it replaced."""
    pieces: list[str] = []
    firsts: list[int] = []
    lasts: list[int] = []
    done = 0
    for start, end, new in (*edits, (len(text), len(text), "")):
        pieces += text[done:start], new
        firsts += *range(done, start), *[start] * len(new)
        lasts += *range(done, start), *[end - 1] * len(new)
        done = end
    return "".join(pieces), starts[firsts], ends[lasts]


def _cuts(text: str) -> Iterator[tuple[int, int]]:
    """Spans that cover `text` but for outer spaces, cut between sentences where possible."""
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    while end - start > _LONGEST_PASSAGE:
        limit = start + _LONGEST_PASSAGE
        stops = [match.start() for match in _SENTENCE_END.finditer(text, start, limit)]
        cut = stops[-1] if stops else text.rfind(" ", start + 1, limit)
        cut = limit if cut < 0 else cut
        yield start, cut
        start = cut + (text[cut] == " ")
    if start < end:
        yield start, end
