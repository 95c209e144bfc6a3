"""A text as the network's words, spelled alike however the text was typeset."""

import re
from collections.abc import Iterator

PARAGRAPH = "¶"
OPENING_MARKS, CLOSING_MARKS = frozenset("“‘"), frozenset("”’")

# Underscores and asterisks only mark emphasis, so they are no words.
_WORD = re.compile(
    r"(?P<letters>[^\W_](?:[^\W_]|[\u0300-\u036f\u00ad])*)"
    r"|(?P<clitic>(?<=[^\W_])['’](?i:s|t|d|m|ll|re|ve)(?![^\W_]))"
    r"|(?P<paragraph>(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]\s*|\u2029\s*)"
    r"|(?P<quote>``|''|[\"'`“”„‘’«»])"
    r"|(?P<dash>--+|[—―]+|(?<!\d)–)"
    r"|(?P<dots>\.{3,}|…)"
    r"|[^\s_*\u00ad\u200b-\u200f\u2060\ufeff\ud800-\udfff]"
)
_FORMS = {"paragraph": PARAGRAPH, "dash": "—", "dots": "..."}
_BEFORE_OPENING = frozenset("([—―–-“‘")
_LONGEST = 40


def split_words(text: str, last: str = PARAGRAPH) -> Iterator[tuple[int, str]]:
    """Each word's offset and form. A form begins with a space if the word follows one.

    `last` is the word before the text, without its space.
    """
    end = 0
    for match in _WORD.finditer(text):
        start, kind, word = match.start(), match.lastgroup, match[0][:_LONGEST]
        spaced = last == PARAGRAPH or (start > end and bool(text[end:start].strip("_*")))
        if kind == "paragraph" and (last == PARAGRAPH or match.end() == len(text)):
            continue
        end = match.end()
        if kind == "clitic":
            word = "'" + word[1:]
        elif kind == "quote":
            word = _directed(word, spaced or last in _BEFORE_OPENING, text[end : end + 1])
        elif kind in _FORMS:
            word, spaced = _FORMS[kind], False
        last = word
        yield start, " " + word if spaced else word


def _directed(mark: str, could_open: bool, following: str) -> str:
    """The curly mark that faces the way that `mark` does here."""
    opens = mark in ("“", "„", "‘", "«", "``") or (
        mark not in ("”", "’", "»") and could_open and bool(following.strip())
    )
    return ("‘’" if mark in "'`‘’" else "“”")[not opens]
