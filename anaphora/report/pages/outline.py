"""A text's paragraphs and chapters, for setting it like a book."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from anaphora.english.parsing.layout import paragraph_starts

Style = Literal["prose", "verse", "heading", "subheading"]

# In characters. A longer paragraph is cut between sentences, so that no part is slow to draw.
_LONGEST_PARAGRAPH = 20_000
_LONGEST_HEADING = 120
_WIDEST_WRAP = 72

_ROMAN = r"(?=[IVXLC])C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})(?<=[IVXLC])"
_NUMBER_WORD = (
    "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|first|second|third|last"
    r"|\w+(?:teen|ty|th))(?:-\w+)?"
)
_DIVISION = re.compile(
    r"(?P<kind>chapter|book|part|volume|vol\.|act|scene|canto|stave|letter|section|adventure)"
    rf" (?:the )?(?:\d+|{_ROMAN}|{_NUMBER_WORD})\b(?P<title>.*)",
    re.IGNORECASE,
)
_NUMERAL = re.compile(rf"(?:\d{{1,3}}|{_ROMAN})\.?")
_MATTER = re.compile(
    r"(?:preface|foreword|introduction|prologue|epilogue|conclusion|afterword|postscript"
    r"|appendix)\.?",
    re.IGNORECASE,
)
_TITLE = re.compile(r"[#\s]*[^\Wa-z_].*(?<![.,;:!\"”—-])")
_SPEAKER_LABEL = re.compile(r"[A-Z][\w .'-]{0,30}: ")


@dataclass(frozen=True, slots=True)
class Paragraph:
    start: int
    end: int
    """The start of the next one."""
    style: Style = "prose"


def paragraphs(text: str, sentence_starts: Sequence[int]) -> list[Paragraph]:
    """They cover the text. A chapter begins at each heading."""
    starts = sorted({*paragraph_starts(text), len(text)})
    if len(starts) > 2 and text[: starts[1]].isspace():
        del starts[1]
    spans = [part for span in pairwise(starts) for part in _parts(*span, sentence_starts)]
    texts = [text[start:end].strip() for start, end in spans]
    width = min(_WIDEST_WRAP, max(map(len, text.splitlines()), default=0))
    found = [
        Paragraph(start, end, "verse" if _has_own_lines(words, width) else "prose")
        for (start, end), words in zip(spans, texts, strict=True)
    ]
    for index, style in _headings(texts):
        found[index] = replace(found[index], style=style)
    return found


def _parts(start: int, end: int, sentence_starts: Sequence[int]) -> Iterator[tuple[int, int]]:
    if end - start > _LONGEST_PARAGRAPH:
        first, last = bisect_right(sentence_starts, start), bisect_left(sentence_starts, end)
        for cut in sentence_starts[first:last]:
            if cut - start > _LONGEST_PARAGRAPH // 4:
                yield start, cut
                start = cut
    yield start, end


def _has_own_lines(words: str, width: int) -> bool:
    """Verse, an address or a transcript, whose lines were not broken just to fit the file."""
    lines = [line.strip() for line in words.splitlines() if line.strip()]
    if len(lines) < 2:
        return False
    return all(_SPEAKER_LABEL.match(line) for line in lines) or all(
        len(line) + len(following.split()[0]) < 0.85 * width and not following[0].islower()
        for line, following in pairwise(lines)
    )


def _headings(texts: Sequence[str]) -> Iterator[tuple[int, Style]]:
    """Numbered divisions with their titles or, in a text with none, short unpunctuated lines."""
    short = [" ".join(words.split()) if len(words) <= _LONGEST_HEADING else "" for words in texts]
    kinds = [_division(words) for words in short]

    def is_title(index: int) -> bool:
        words = short[index] if index + 1 < len(short) else ""
        is_capitalised = words.isupper() or (words.istitle() and " " in words and words[-1] == "!")
        return bool(_TITLE.fullmatch(words) or (is_capitalised and words[0].isalpha()))

    if not any(kind not in (None, "matter") for kind in kinds):
        for index, kind in enumerate(kinds):
            if kind or (is_title(index) and not is_title(index + 1)):
                yield index, "heading"
        return
    for index, kind in enumerate(kinds):
        if kind is None:
            continue
        has_title = is_title(index + 1) and kinds[index + 1] is None
        following = index + 1 + has_title
        # In a book's own list of contents, no text comes between a heading and its like.
        is_listed = kind in kinds[following : following + 1] or kind in kinds[index - 1 : index]
        if not is_listed or len("".join(texts[following : following + 1])) > _LONGEST_HEADING:
            yield index, "heading"
            if has_title:
                yield index + 1, "subheading"


def _division(words: str) -> str | None:
    if _NUMERAL.fullmatch(words):
        return "numeral"
    if _MATTER.fullmatch(words):
        return "matter"
    match = _DIVISION.fullmatch(words)
    if match and words[0].isupper() and not re.match(r"[ ,'’]+[a-z]", match["title"]):
        return match["kind"].lower()
    return None
