"""The network's links between words, as links between the mentions that Prolog has found."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from anaphora.engine.terms import Value
from anaphora.english.linker import reading
from anaphora.english.linker.reading import Integers
from anaphora.english.segments import Links, Segment

_LEAST_CHANCE = 0.004
_TOKENS_KEPT = 8000  # the longest segment, and all that the network can reach before it
_NONE, _OTHER = -1, 0
_NAMES: dict[int, Value] = {_NONE: "none", _OTHER: "other"}


class LinkProposer:
    """Stays one segment behind Prolog, so that the network works while the next is parsed.

    The network reads the parser's tokens and not the file, so layout cannot change a link.
    """

    def __init__(self, network: reading.Reading) -> None:
        self._network = network
        self._waiting: Segment | None = None
        self._length = self._end = self._paragraph = 0
        self._first_tick = 1
        # By token: where it starts in the network's text, and the mention that it stands for.
        self._starts: Integers = np.zeros(0, np.int64)
        self._mentions: Integers = np.zeros(0, np.int64)

    def read(self, segment: Segment) -> Iterator[Links]:
        starts = self._feed(segment)
        self._starts = np.append(self._starts[-_TOKENS_KEPT:], starts)
        self._mentions = np.append(self._mentions[-_TOKENS_KEPT:], _owners(segment, len(starts)))
        self._first_tick = segment.first_tick + len(starts) - len(self._starts)
        earlier, self._waiting = self._waiting, segment
        if earlier:
            yield self._links(earlier)

    def finish(self) -> Iterator[Links]:
        last, self._waiting = self._waiting, None
        if last:
            self._network.flush()
            yield self._links(last)

    def _feed(self, segment: Segment) -> list[int]:
        pieces, starts = [], []
        for sentence in segment.sentences:
            is_new = self._length and sentence.paragraph != self._paragraph
            self._paragraph = sentence.paragraph
            for word, start, end in zip(
                sentence.words, sentence.starts, sentence.ends, strict=True
            ):
                gap = "\n\n" if is_new else " " if self._length and start > self._end else ""
                pieces += [gap, word]
                starts.append(self._length + len(gap))
                self._length, self._end, is_new = starts[-1] + len(word), end, False
        self._network.extend("".join(pieces))
        return starts

    def _links(self, segment: Segment) -> Links:
        ids = list(segment.mentions)
        among_all, among_nouns = self._network.links(self._offsets(ids), _LEAST_CHANCE)
        speakers = self._network.speakers(self._offsets(segment.quotes), _LEAST_CHANCE)
        return {
            "mentions": self._rows(ids, among_all),
            "nouns": [
                row
                for id, row in zip(ids, self._rows(ids, among_nouns), strict=True)
                if segment.mentions[id].is_pronoun
            ],
            "speakers": self._rows(segment.quotes, speakers),
        }

    def _offsets(self, ticks: Sequence[int]) -> list[int]:
        return list(self._starts[np.array(ticks, np.int64) - self._first_tick].tolist())

    def _rows(self, ids: Sequence[int], links: reading.Links) -> list[list[Value]]:
        """As record_links/1 in links.pl wants them."""
        targets = self._mentions[np.searchsorted(self._starts, links.starts, "right") - 1]
        # A link to another word of the mention itself, as in "John Smith", says nothing.
        is_apart = targets != np.array(ids, np.int64)[links.rows]
        rows = np.append(links.rows[is_apart], np.arange(len(ids)))
        targets = np.append(targets[is_apart], np.full(len(ids), _NONE))
        pairs, places = np.unique(rows << 32 | targets - _NONE, return_inverse=True)
        chances = np.bincount(places, np.append(links.chances[is_apart], links.none))
        order = np.lexsort((-chances, pairs >> 32))
        order = order[chances[order] >= _LEAST_CHANCE]
        flat: list[Any] = [0] * 2 * len(order)
        flat[::2] = [_NAMES.get(id, id) for id in ((pairs[order] & 0xFFFFFFFF) + _NONE).tolist()]
        flat[1::2] = np.rint(1000 * chances[order]).astype(np.int64).tolist()
        bounds = (2 * np.searchsorted(pairs[order] >> 32, np.arange(len(ids) + 1))).tolist()
        return [[id, *flat[a:b]] for id, (a, b) in zip(ids, pairwise(bounds), strict=True)]


def _owners(segment: Segment, count: int) -> Integers:
    """For each token, the mention that it heads, or else the shortest that it is part of."""
    owners, base = np.full(count, _OTHER, np.int64), segment.first_tick
    for head, first, last in sorted(segment.spans, key=lambda span: span[1] - span[2]):
        owners[first - base : last - base + 1] = head
    heads = np.array([head for head, _, _ in segment.spans], np.int64)
    owners[heads - base] = heads
    return owners
