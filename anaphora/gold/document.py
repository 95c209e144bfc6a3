"""A raw text with its gold coreference."""

from dataclasses import dataclass

Span = tuple[int, int]


@dataclass(frozen=True)
class GoldDocument:
    """A text, and the mentions of each of its entities as character spans in text order."""

    id: str
    text: str
    chains: tuple[tuple[Span, ...], ...]
    # "conll", "conllu", "tale" (head words only), "gap" or "winobias" (a few mentions only).
    format: str = "conll"
    # GAP: "masculine" or "feminine". WinoBias: "pro" or "anti", where the file's name says so.
    group: str = ""
    # GAP: the pronoun asked about, and the two names offered for it.
    question: tuple[Span, Span, Span] | None = None


class FormatError(Exception):
    """A line that breaks its format. The reader of files adds the file's name."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"{line}: {problem}")
