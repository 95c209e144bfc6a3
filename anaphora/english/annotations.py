"""What a network proposed for a text, kept so that the text can be read again without it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from anaphora.english.parsing.parser import Sentence
from anaphora.english.reader import Reader, one_text_at_a_time
from anaphora.english.segments import Links, Proposer, Segment
from anaphora.english.weights import Setup


class Annotation(NamedTuple):
    """Of one segment."""

    heads: list[int]
    links: Links


def annotated(text: str, sentences: Sequence[Sentence], proposer: Proposer) -> list[Annotation]:
    recorder = _Recorder(proposer)
    with one_text_at_a_time:
        Reader(Setup.of("recency", None), proposer=recorder).read_ahead(text, sentences)
    return recorder.annotations


class Replay(Proposer):
    """Proposes what `annotated` found, for one reading."""

    def __init__(self, annotations: Iterable[Annotation]) -> None:
        self._annotations = iter(annotations)

    def with_heads(
        self, segments: Iterable[Sequence[Sentence]]
    ) -> Iterator[tuple[Sequence[Sentence], list[int]]]:
        for sentences in segments:
            heads, self._links = next(self._annotations)
            yield sentences, heads

    def links(self, segment: Segment) -> Links:
        return self._links


class _Recorder(Proposer):
    def __init__(self, proposer: Proposer) -> None:
        self._proposer = proposer
        self.annotations: list[Annotation] = []

    def with_heads(
        self, segments: Iterable[Sequence[Sentence]]
    ) -> Iterator[tuple[Sequence[Sentence], list[int]]]:
        for sentences, heads in self._proposer.with_heads(segments):
            self._heads = heads
            yield sentences, heads

    def links(self, segment: Segment) -> Links:
        self.annotations.append(Annotation(self._heads, self._proposer.links(segment)))
        return {}
