"""The pieces in which a text crosses into Prolog, and what a network may add to each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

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
    mentions: Mapping[int, Mention]
    """By the tick of the head, in order."""
    spans: Sequence[tuple[int, int, int]]
    """The ticks of each mention's head, first token and last."""
    quotes: Sequence[int]
    """The ticks at which quotations open."""


class Proposer:
    """What reads one text beside Prolog. A resolver without a network has this one."""

    def with_heads(
        self, segments: Iterable[Sequence[Sentence]]
    ) -> Iterator[tuple[Sequence[Sentence], list[int]]]:
        """Each segment, with the ticks of words that should head a mention."""
        return ((sentences, []) for sentences in segments)

    def links(self, segment: Segment) -> Links:
        """For the segment that `with_heads` gave last, once Prolog has read it ahead."""
        return {}


def columns(sentences: Iterable[Sentence]) -> list[Value]:
    """As read_ahead/4 in reader.pl wants them."""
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
