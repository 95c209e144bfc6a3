"""What the encoder shows about each third-person pronoun and the mentions around it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import torch
from torch import Tensor

from anaphora.english.documents import Mention
from anaphora.english.encoder.encoder import Encoder, Encoding
from anaphora.english.encoder.windows import LONGEST, Tokens

THIRD_PERSON = ("he", "she", "it", "they")
NOUN, OTHER_PRONOUN = 0, len(THIRD_PERSON) + 1
"""The kinds of mention. Those of the third person come between."""

# A pronoun's candidates are the mentions on either side of it, and the nouns before those.
_EARLIER, _LATER, _FURTHER_NOUNS = 32, 6, 52
_OFFSETS = torch.tensor([*range(-_EARLIER, 0), *range(1, _LATER + 1)])


class Pairs(NamedTuple):
    """The pronouns of one window, each with its candidates. Both are rows of the mentions."""

    ids: Tensor
    """By mention, as are the next four."""
    kinds: Tensor
    tokens: Tensor
    sentences: Tensor
    states: Tensor
    pronouns: Tensor
    candidates: Tensor
    """Pronoun, candidate; -1 where there are too few."""
    attention: Tensor
    """Pronoun, candidate, head: log weights from the pronoun, and then those towards it."""
    first_in_window: Tensor
    """Earlier rows were encoded in another window, so their attention is only what it would be."""


class _Encoded(NamedTuple):
    """A mention's three tokens are the first of its name, and the first and last of its head.

    Those of a coordination are the heads of its first and last members, and its *and*.
    """

    ids: Tensor
    kinds: Tensor
    tokens: Tensor
    sentences: Tensor
    queries: Tensor
    keys: Tensor
    normalisers: Tensor
    states: Tensor


class PairReader:
    """Reads one text a segment at a time, keeping only the latest mentions."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._tokens = Tokens(encoder.tokenizer)
        self._done = 0
        self._waiting: list[tuple[int, ...]] = []
        self._latest: _Encoded | None = None

    def read(self, text: str, mentions: Mapping[int, Mention]) -> Iterator[Pairs]:
        """The pairs for the next segment, whose `mentions` are in the order of their heads."""
        self._tokens.grow_to(text)
        simple = [mention for mention in mentions.values() if mention.kind != "coordination"]
        by_start, by_end = {m.start: m for m in simple}, {m.end: m for m in simple}
        rows = [
            self._row(id, own, by_start.get(own.start, own), by_end.get(own.end, own))
            for id, own in mentions.items()
        ]
        pronouns = sorted(row[-1] for row in rows if NOUN < row[1] < OTHER_PRONOUN)
        self._waiting += rows
        # A window may have run on past the end of the last segment.
        self._done = min([self._done, *pronouns[:1]])
        for start, end in self._tokens.windows(pronouns, self._done):
            yield self._pairs(start, end)
            self._done = end
        if rows:
            horizon = rows[-1][-1] - LONGEST
            self._tokens.forget_before(horizon)
            self._waiting = [row for row in self._waiting if row[-1] >= horizon]

    def _row(
        self, id: int, mention: Mention, opening: Mention, closing: Mention
    ) -> tuple[int, ...]:
        kind = OTHER_PRONOUN if mention.is_pronoun else NOUN
        if mention.kind in THIRD_PERSON:
            kind = 1 + THIRD_PERSON.index(mention.kind)
        first, last = mention.head
        if mention.kind == "coordination":
            offsets = opening.head[0], closing.head[0], first
        else:
            offsets = mention.start if mention.kind == "name" else first, first, last - 1
        return id, kind, *map(self._tokens.at, offsets)

    def _pairs(self, start: int, end: int) -> Pairs:
        new = self._encode(start, end)
        every = new
        if self._latest is not None:
            count = (self._latest.ids < new.ids[0]).sum()[None]
            reached = _candidates(self._latest.kinds, count).flatten()
            kept = reached[(reached >= 0) & (reached < count)]
            parts = zip(self._latest, new, strict=True)
            every = _Encoded(*(torch.cat([old[kept], own]) for old, own in parts))
        self._latest = every
        is_third = (every.kinds > NOUN) & (every.kinds < OTHER_PRONOUN)
        pronouns = (is_third & (every.tokens >= self._done)).nonzero()[:, 0]
        candidates = _candidates(every.kinds, pronouns)
        attention = _attention(every, pronouns)[torch.arange(len(pronouns))[:, None], candidates]
        first = torch.tensor(len(every.ids) - len(new.ids))
        return Pairs(*every[:4], every.states, pronouns, candidates, attention.half(), first)

    def _encode(self, start: int, end: int) -> _Encoded:
        rows = torch.tensor([row for row in self._waiting if start <= row[-1] < end])
        wanted = (rows[:, 2:] - start).clamp(0, end - start - 1).flatten()
        flat = self._encoder.encode(self._tokens.ids(start, end), wanted)
        found = Encoding(*(part.view(-1, 3, *part.shape[1:]) for part in flat))
        sentences = torch.tensor([self._tokens.sentence(token) for token in rows[:, -1].tolist()])
        states = found.states[:, 1:].mean(1).half()
        return _Encoded(rows[:, 0], rows[:, 1], rows[:, -1], sentences, *found[:3], states)


def _candidates(kinds: Tensor, pronouns: Tensor) -> Tensor:
    """For each of the rows `pronouns`, its candidates' rows in order, with -1 for none."""
    near = pronouns[:, None] + _OFFSETS
    near[(near < 0) | (near >= len(kinds))] = -1
    nouns = torch.cat([torch.full([_FURTHER_NOUNS], -1), (kinds == NOUN).nonzero()[:, 0]])
    stops = torch.searchsorted(nouns, (pronouns - _EARLIER).clamp_min(0))
    return torch.cat([nouns[stops[:, None] + torch.arange(-_FURTHER_NOUNS, 0)], near], 1)


def _attention(mentions: _Encoded, pronouns: Tensor) -> Tensor:
    """Pronoun, mention, head. A mention has the weight of its weightiest token."""
    queries, keys, normalisers = (part[pronouns, -1] for part in mentions[4:7])
    paid = torch.einsum("phc,mthc->pmth", queries, mentions.keys).amax(2) - normalisers[:, None]
    received = torch.einsum("phc,mthc->pmth", keys, mentions.queries) - mentions.normalisers
    return torch.cat([paid, received.amax(2)], 2)
