"""A text made from pieces of another, with the way back to that one's offsets."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator

Edit = tuple[int, int, str]
"""A span, and the text that takes its place."""


class Excerpt:
    """A piece as long as its source matches it character by character, and any other as a whole."""

    def __init__(self, pieces: Iterable[Edit]) -> None:
        """Each piece is a span of the source, and the text that stands for it."""
        self._places, self._starts, self._ends = array("q", [0]), array("q"), array("q")
        texts = []
        for start, end, text in pieces:
            if text:
                texts.append(text)
                self._places.append(self._places[-1] + len(text))
                self._starts.append(start)
                self._ends.append(end)
        self.text = "".join(texts)

    @classmethod
    def of(cls, source: str, edits: Iterable[Edit] = ()) -> "Excerpt":
        """All of `source`, with `edits`, which are in order and do not overlap."""
        return cls(_pieces(source, edits))

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The span of the source that a span of `text`, which is not empty, came from."""
        first = self._within(self._piece_at(start), start, end)
        return first[0], self._within(self._piece_at(end - 1), start, end)[1]

    def parts(self, start: int, end: int) -> list[tuple[int, int]]:
        """The same, without whatever was left out in between."""
        parts: list[tuple[int, int]] = []
        for piece in range(self._piece_at(start), self._piece_at(end - 1) + 1):
            first, last = self._within(piece, start, end)
            parts.append((parts.pop()[0] if parts and parts[-1][1] == first else first, last))
        return parts

    def _piece_at(self, offset: int) -> int:
        return bisect_right(self._places, offset) - 1

    def _within(self, piece: int, start: int, end: int) -> tuple[int, int]:
        first, last, place = self._starts[piece], self._ends[piece], self._places[piece]
        if last - first != self._places[piece + 1] - place:
            return first, last
        return max(first, first + start - place), min(last, first + end - place)


def edited(source: str, edits: Iterable[Edit]) -> str:
    """`source` with `edits`, which are in order and do not overlap."""
    return "".join(text for _, _, text in _pieces(source, edits))


def _pieces(source: str, edits: Iterable[Edit]) -> Iterator[Edit]:
    done = 0
    for start, end, text in edits:
        yield done, start, source[done:start]
        yield start, end, text
        done = end
    yield done, len(source), source[done:]
