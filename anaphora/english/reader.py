"""One text's passage through the Prolog reader, a stretch of sentences at a time."""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from anaphora.engine import prolog
from anaphora.engine.terms import Value
from anaphora.english.documents import Mention
from anaphora.english.encoder.links import Scorer
from anaphora.english.parsing.parser import Sentence

# Event memory holds one text, so threads take turns by the text.
one_text_at_a_time = threading.RLock()

# How far reading runs ahead of resolving, in tokens. A stretch ends with a paragraph if it can.
_STRETCH, _LONGEST_STRETCH = 3000, 5000


class Session:
    """Begins a text in event memory, and keeps the offsets that Prolog has no use for."""

    _latest = object()

    def __init__(self, text: str, options: Mapping[str, Value], scorer: Scorer | None) -> None:
        Session._latest = self._name = object()
        prolog.call("english", "begin_text", options)
        self.text = text
        self.mentions: dict[int, Mention] = {}
        self._scorer = scorer
        self._ticks = 0

    @property
    def is_in_memory(self) -> bool:
        """Whether no other text has been begun since."""
        return self._name is Session._latest

    def read_ahead(self, stretch: Sequence[Sentence]) -> dict[int, Mention]:
        """The stretch's mentions by id, in the order of their heads."""
        columns: list[Value] = [
            [s.paragraph, s.words, s.lemmas, s.tags, s.relations, s.heads] for s in stretch
        ]
        starts = [start for sentence in stretch for start in sentence.starts]
        ends = [end for sentence in stretch for end in sentence.ends]
        base = self._ticks + 1
        self._ticks += len(starts)
        found = {}
        for tick, first, last, kind in sorted(prolog.call("english", "read_ahead", columns)):
            start, end = starts[first - base], ends[last - base]
            head = starts[tick - base], ends[tick - base]
            found[tick] = Mention(self.text[start:end], start, end, head, kind)
        self.mentions.update(found)
        return found

    def follow(self, mentions: Mapping[int, Mention], **hints: Value) -> Any:
        """Resolve the stretch whose `mentions` these are; see follow/2 in text_reader.pl."""
        if self._scorer:
            hints["scores"] = list(self._scorer(self.text, mentions))
        return prolog.call("english", "follow", hints)


def stretches(sentences: Iterable[Sentence]) -> Iterator[list[Sentence]]:
    stretch: list[Sentence] = []
    size = 0
    for sentence in sentences:
        if size >= _LONGEST_STRETCH or (
            size >= _STRETCH and sentence.paragraph != stretch[-1].paragraph
        ):
            yield stretch
            stretch, size = [], 0
        stretch.append(sentence)
        size += len(sentence.words)
    if stretch:
        yield stretch
