"""The network's links between words, as links between the mentions that Prolog has found."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from anaphora.engine.terms import Value
from anaphora.english.linker import reading
from anaphora.english.linker.reading import Integers
from anaphora.english.parsing.parser import Sentence
from anaphora.english.segments import Links, Proposer, Segment

_LEAST_CHANCE = 0.004
_CHANCE_OF_A_HEAD = 0.25
_TOKENS_KEPT = 2000  # more than the network can reach
_NONE, _OTHER = -1, 0
_NAMES: dict[int, Value] = {_NONE: "none", _OTHER: "other"}


class LinkProposer(Proposer):
    """The links of one or more networks, each with its part of the vote.

    They read the parser's tokens and not the file, so layout cannot change a link.
    """

    def __init__(self, *networks: tuple[reading.Reading, float]) -> None:
        self._networks = networks
        self._length = self._end = self._paragraph = 0
        self._first_tick = 1
        # By token: where it starts in the networks' text, and the mention that it stands for.
        self._starts: Integers = np.zeros(0, np.int64)
        self._mentions: Integers = np.zeros(0, np.int64)

    def with_heads(
        self, segments: Iterable[Sequence[Sentence]]
    ) -> Iterator[tuple[Sequence[Sentence], list[int]]]:
        """The networks are given one segment more, and work on it while the next is parsed."""
        waiting = None
        for sentences in segments:
            fed = self._feed(sentences)
            if waiting:
                yield waiting[0], self._heads(waiting[1])
            waiting = sentences, fed
        if waiting:
            for network, _ in self._networks:
                network.flush()
            yield waiting[0], self._heads(waiting[1])

    def links(self, segment: Segment) -> Links:
        self._note_owners(segment)
        ids = list(segment.mentions)
        among_all, among_nouns = self._ask(self._offsets(ids))
        quotes = self._offsets(segment.quotes)
        speakers = self._voted([each.speakers(quotes, _LEAST_CHANCE) for each, _ in self._networks])
        return {
            "mentions": self._rows(ids, among_all),
            "nouns": [
                row
                for id, row in zip(ids, self._rows(ids, among_nouns), strict=True)
                if segment.mentions[id].is_pronoun
            ],
            "speakers": self._rows(segment.quotes, speakers),
        }

    def _feed(self, sentences: Sequence[Sentence]) -> tuple[int, list[int]]:
        """Give the offset of the first token, and those of the pronouns."""
        pieces, starts, pronouns = [], [], []
        for sentence in sentences:
            is_new = self._length and sentence.paragraph != self._paragraph
            self._paragraph = sentence.paragraph
            tokens = zip(sentence.words, sentence.tags, sentence.starts, sentence.ends, strict=True)
            for word, tag, start, end in tokens:
                gap = "\n\n" if is_new else " " if self._length and start > self._end else ""
                pieces += [gap, word]
                starts.append(self._length + len(gap))
                self._length, self._end, is_new = starts[-1] + len(word), end, False
                if tag.startswith("PRP"):
                    pronouns.append(starts[-1])
        for network, _ in self._networks:
            network.extend("".join(pieces))
        self._starts = np.append(self._starts, starts)
        self._mentions = np.append(self._mentions, np.full(len(starts), _OTHER))
        return starts[0], pronouns

    def _heads(self, fed: tuple[int, list[int]]) -> list[int]:
        """The ticks of the segment's words that one of its pronouns probably refers to."""
        first, pronouns = fed
        passed = max(0, int(np.searchsorted(self._starts, first)) - _TOKENS_KEPT)
        self._starts, self._mentions = self._starts[passed:], self._mentions[passed:]
        self._first_tick += passed
        network, _ = self._networks[0]
        # The first token is asked about too, or the network would forget the segment's start.
        starts = network.links([first, *pronouns], _CHANCE_OF_A_HEAD)[1].starts
        return list((np.unique(self._tokens(starts[starts >= first])) + self._first_tick).tolist())

    def _note_owners(self, segment: Segment) -> None:
        """A token stands for the mention that it heads, or else the shortest that it is part of."""
        for head, first, last in sorted(segment.spans, key=lambda span: span[1] - span[2]):
            self._mentions[first - self._first_tick : last - self._first_tick + 1] = head
        heads = np.array(list(segment.mentions), np.int64)
        self._mentions[heads - self._first_tick] = heads

    def _ask(self, offsets: Sequence[int]) -> list[reading.Links]:
        answers = [network.links(offsets, _LEAST_CHANCE) for network, _ in self._networks]
        return [self._voted(ranking) for ranking in zip(*answers, strict=True)]

    def _voted(self, answers: Sequence[reading.Links]) -> reading.Links:
        votes = list(zip(answers, (part for _, part in self._networks), strict=True))
        return reading.Links(
            np.concatenate([links.rows for links in answers]),
            np.concatenate([links.starts for links in answers]),
            np.concatenate([part * links.chances for links, part in votes]),
            np.sum([part * links.none for links, part in votes], axis=0),
        )

    def _offsets(self, ticks: Sequence[int]) -> list[int]:
        return list(self._starts[np.array(ticks, np.int64) - self._first_tick].tolist())

    def _tokens(self, offsets: Integers) -> Integers:
        return np.asarray(np.searchsorted(self._starts, offsets, "right").clip(1) - 1, np.int64)

    def _rows(self, ids: Sequence[int], links: reading.Links) -> list[list[Value]]:
        """As record_links/1 in links.pl wants them."""
        targets = self._mentions[self._tokens(links.starts)]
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
