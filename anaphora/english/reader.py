"""One text's two passes through the Prolog reader: reading ahead, and then resolving."""

import weakref
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import count
from sys import intern
from typing import Any

from anaphora.engine import prolog
from anaphora.engine.terms import Value
from anaphora.engine.turns import fork_safe_lock
from anaphora.english.documents import Mention
from anaphora.english.parsing.parser import Sentence
from anaphora.english.segments import Proposer, Segment, columns, segmented
from anaphora.english.weights import Setup

# Prolog has one text in use, so a thread holds this for as long as it asks about its own.
one_text_at_a_time = fork_safe_lock()

PASSING_TEXT = "default"
_new_names = count(1)
_abandoned: list[int] = []
_free: list[int] = []
_latest_text_of: dict[str, int | str] = {}


class Reader:
    """Begins a text in event memory, and keeps the offsets that Prolog has no use for.

    A text that `is_kept` stays for as long as its reader. Any other stays until the next such.
    """

    def __init__(
        self,
        setup: Setup,
        options: Mapping[str, Value] | None = None,
        proposer: Proposer | None = None,
        is_kept: bool = False,
    ) -> None:
        self._proposer = proposer or setup.new_proposer()
        _forget_abandoned()
        self.name: int | str = PASSING_TEXT
        if is_kept:
            self.name = _free.pop() if _free else next(_new_names)
            weakref.finalize(self, _abandoned.append, self.name)
        request = self.name, setup.rules, str(setup.weights), options or {}
        prolog.call("english", "start_text", *request)
        _latest_text_of[setup.resolver] = self.name
        self._resolver = setup.resolver
        self.text = ""
        self.mentions: dict[int, Mention] = {}
        self.sentences: list[tuple[int, int]] = []
        self.starts, self.ends = array("I"), array("I")  # of every token
        self._unresolved: list[int] = []

    @property
    def is_displaced(self) -> bool:
        """Whether a user's resolver, which may keep state of its own, has begun another text."""
        return self._resolver.endswith(".pl") and _latest_text_of[self._resolver] != self.name

    def read_ahead(
        self,
        more: str,
        sentences: Iterable[Sentence],
        reach: Callable[[int], None] | None = None,
    ) -> None:
        """Add `more` to the text. Offsets count from its start; `reach` is told each new one."""
        self.text += more
        for some, heads in self._proposer.with_heads(segmented(sentences)):
            if links := self._proposer.links(self._read_segment(some, heads)):
                prolog.call("english", "take_links", self.name, links)
            self._unresolved.append(some[-1].ends[-1])
            if reach:
                reach(self._unresolved[-1])

    def drop_proposer(self) -> None:
        """Let go of the networks, when no more will be read ahead."""
        self._proposer = Proposer()

    def outcomes(self, reach: Callable[[int], None] | None = None) -> Iterator[Any]:
        """Resolve what has been read ahead: a list for each segment, as outcomes.pl has them."""
        prolog.call("english", "start_resolving", self.name)
        ends, self._unresolved = self._unresolved, []
        for end in ends:
            yield prolog.call("english", "segment_outcomes", self.name)
            if reach:
                reach(end)
        while rows := prolog.call("english", "segment_outcomes", self.name):  # I, you and we
            yield rows

    def _read_segment(self, sentences: Sequence[Sentence], heads: list[int]) -> Segment:
        rows, quotes = prolog.call("english", "read_segment", self.name, columns(sentences), heads)
        starts = [start for sentence in sentences for start in sentence.starts]
        ends = [end for sentence in sentences for end in sentence.ends]
        base = len(self.starts) + 1
        self.starts.extend(starts)
        self.ends.extend(ends)
        mentions, spans = {}, []
        for tick, first, last, kind in sorted(rows):
            start, end = starts[first - base], ends[last - base]
            head = starts[tick - base], ends[tick - base]
            mentions[tick] = Mention(intern(self.text[start:end]), start, end, head, intern(kind))
            spans.append((tick, first, last))
        self.mentions.update(mentions)
        self.sentences += [(sentence.starts[0], sentence.ends[-1]) for sentence in sentences]
        return Segment(self.text, mentions, spans, quotes)


def _forget_abandoned() -> None:
    """The garbage collector may run inside a Prolog call, so it only leaves a note."""
    if gone := [_abandoned.pop() for _ in range(len(_abandoned))]:
        prolog.call("english", "forget_texts", gone)
        _free.extend(gone)
