"""A network's links on a text, kept so that the text can be read again without the network."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from anaphora.english.parsing.parser import Sentence
from anaphora.english.reader import Reader, one_text_at_a_time
from anaphora.english.segments import Links, Proposer, Segment
from anaphora.english.weights import Setup


def annotated(text: str, sentences: Sequence[Sentence], proposer: Proposer | None) -> list[Links]:
    """All that `proposer` proposes for the text."""
    if proposer is None:
        return []
    recorder = _Recorder(proposer)
    with one_text_at_a_time:
        Reader(Setup.of("recency", None), proposer=recorder).read_ahead(text, sentences)
    return recorder.links


@dataclass(frozen=True)
class Replay:
    """Proposes what `annotated` found."""

    links: Sequence[Links]

    def read(self, segment: Segment) -> Iterable[Links]:
        return ()

    def finish(self) -> Iterable[Links]:
        return self.links


@dataclass
class _Recorder:
    proposer: Proposer
    links: list[Links] = field(default_factory=list)

    def read(self, segment: Segment) -> Iterable[Links]:
        self.links += self.proposer.read(segment)
        return ()

    def finish(self) -> Iterable[Links]:
        self.links += self.proposer.finish()
        return ()
