"""A raw text with its gold coreference."""

from dataclasses import dataclass, field
from typing import NamedTuple

Span = tuple[int, int]


class Word(NamedTuple):
    """A word of a CoNLL file: its span in the text, and on which of the document's lines."""

    start: int
    end: int
    line: int
    form: str
    head: int | None = None
    """CoNLL-U with a parse: its head's number in the sentence, from 1; 0 for the root."""


@dataclass(frozen=True)
class GoldDocument:
    """A text, and the mentions of each of its entities as character spans in text order."""

    id: str
    text: str
    chains: tuple[tuple[Span, ...], ...]
    # "conll", "conllu", "tale" (head words only), "gap" or "winobias" (a few mentions only),
    # or "text" (no mentions).
    format: str = "conll"
    # GAP: "masculine" or "feminine". WinoBias: "pro" or "anti", where the file's name says so.
    group: str = ""
    # GAP: the pronoun asked about, and the two names offered for it.
    question: tuple[Span, Span, Span] | None = None
    # Both CoNLL formats: the document's own lines and words, so that an answer can repeat them.
    lines: tuple[str, ...] = field(default=(), repr=False, compare=False)
    sentences: tuple[tuple[Word, ...], ...] = field(default=(), repr=False, compare=False)


class FormatError(Exception):
    """A line that breaks its format. The reader of files adds the file's name."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"{line}: {problem}")
