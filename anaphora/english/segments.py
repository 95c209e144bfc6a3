"""The pieces in which a text crosses into Prolog, and what a network may add to each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from anaphora.engine.terms import Value
from anaphora.english.documents import Mention
from anaphora.english.parsing.parser import Sentence

# In tokens. A segment ends with a paragraph if it can.
_USUAL_SEGMENT, _LONGEST_SEGMENT = 3000, 5000

Links: TypeAlias = Mapping[str, Value]
"""As record_links/1 in links.pl wants them."""


class Segment(NamedTuple):
    """Some sentences that have been read ahead. A tick is a token's number in the whole text."""

    text: str
    """The whole text."""
    sentences: Sequence[Sentence]
    first_tick: int
    mentions: Mapping[int, Mention]
    """By the tick of the head, in order."""
    spans: Sequence[tuple[int, int, int]]
    """The ticks of each mention's head, first token and last."""
    quotes: Sequence[int]
    """The ticks at which quotations open."""


class Proposer(Protocol):
    """A network that reads one text beside Prolog, and may lag behind it until `finish`."""

    def read(self, segment: Segment) -> Iterable[Links]: ...

    def finish(self) -> Iterable[Links]: ...


def columns(sentences: Iterable[Sentence]) -> list[Value]:
    """As read_ahead/3 in reader.pl wants them."""
    return [[s.paragraph, s.words, s.lemmas, s.tags, s.relations, s.heads] for s in sentences]


def segmented(sentences: Iterable[Sentence]) -> Iterator[list[Sentence]]:
    segment: list[Sentence] = []
    size = 0
    for sentence in sentences:
        if size >= _LONGEST_SEGMENT or (
            size >= _USUAL_SEGMENT and sentence.paragraph != segment[-1].paragraph
        ):
            yield segment
            segment, size = [], 0
        segment.append(sentence)
        size += len(sentence.words)
    if segment:
        yield segment
