"""The cues that Prolog found in one text, with the right answers marked."""

import json
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from anaphora.english.reader import Reader
from anaphora.fitting.speech.gold import GoldSpeech, GoldTurn

Cues: TypeAlias = Sequence[float]
"""A cue's place in the text's `names`, its amount, and so on in turn."""

_NOBODY = 0


@dataclass(frozen=True)
class TurnInstance:
    """Each list has an entry for each option, and the first option is nobody."""

    entities: list[int]
    cues: list[Cues]
    may_speak: list[bool]
    speaks: list[bool]
    hears: list[bool]
    """Where the answer is not known, every option is right."""
    joins: Cues


@dataclass(frozen=True)
class PronounInstance:
    cues: list[Cues]
    right: list[bool]
    count: int


@dataclass(frozen=True)
class TextInstances:
    names: list[str]
    conversations: list[list[TurnInstance]]
    pronouns: list[PronounInstance]


def labelled(gold: GoldSpeech, reader: Reader, outcomes: Sequence[Any], rows: Any) -> TextInstances:
    """`outcomes` are the reader's, and `rows` is the reply of speech_instances/1."""
    conversations, pronouns = json.loads(rows[1]), json.loads(rows[2])
    labels = _Labels(gold, reader, outcomes, [turn for turns in conversations for turn in turns])
    return TextInstances(
        rows[0],
        [list(map(labels.turn, turns)) for turns in conversations],
        [each for ids, options in pronouns for each in labels.pronouns(ids, options)],
    )


class _Labels:
    """An entity stands for the person whom its nouns most often mention.

    One with no such noun stands for whoever its speech tags or its pronouns turn out to mean.
    """

    def __init__(
        self, gold: GoldSpeech, reader: Reader, outcomes: Sequence[Any], turns: Sequence[Any]
    ) -> None:
        self._gold, self._reader = gold, reader
        self._starts = [turn.span[0] for turn in gold.turns]
        by_end = {end: who for (_, end), who in sorted(gold.mentions.items())}
        self._person = {
            tick: who
            for tick, mention in reader.mentions.items()
            if (who := gold.mentions.get((mention.start, mention.end))) is not None
            or (not mention.is_pronoun and (who := by_end.get(mention.head[1])) is not None)
        }
        by_nouns: defaultdict[int, Counter[Hashable]] = defaultdict(Counter)
        otherwise: defaultdict[int, Counter[Hashable]] = defaultdict(Counter)
        for tick, *outcome in outcomes:
            if tick in self._person and len(outcome) == 1:
                if gold.has_chains or reader.mentions[tick].kind == "name":
                    by_nouns[outcome[0]][self._person[tick]] += 1
            elif tick in self._person and gold.has_chains and outcome[1]:
                otherwise[outcome[1][0][0]][self._person[tick]] += 1
        for first, last, tagged, *_ in turns:
            if tagged and (turn := self._gold_turn(first, last)):
                otherwise[tagged][turn.speaker] += 1
        self._named = {entity: own.most_common(1)[0][0] for entity, own in by_nouns.items()}
        self._guessed = {
            entity: own.most_common(1)[0][0]
            for entity, own in otherwise.items()
            if entity not in by_nouns
        }

    def turn(self, row: Any) -> TurnInstance:
        first, last, _, joins, options = row
        entities, allowed, cues = map(list, zip(*options, strict=True))
        speaks = hears = [True] * len(entities)
        if gold := self._gold_turn(first, last):
            possible = [id if may else _NOBODY for id, may in zip(entities, allowed, strict=True)]
            speaks = self._right(possible, [gold.speaker])
            if gold.addressees:
                hears = self._right(entities, gold.addressees)
        return TurnInstance(entities, cues, list(map(bool, allowed)), speaks, hears, joins)

    def pronouns(self, ids: Sequence[int], options: Any) -> Iterator[PronounInstance]:
        entities, _, cues = map(list, zip(*options, strict=True))
        for person, count in Counter(map(self._meant, ids)).items():
            if person is not None:
                yield PronounInstance(cues, self._right(entities, [person]), count)

    def _meant(self, tick: int) -> Hashable:
        if tick in self._person:
            return self._person[tick]
        if self._gold.has_chains:
            return ("nobody", tick)
        # PDNC leaves "I" unmarked, since it is the speaker.
        turn = self._gold_turn(tick, tick) if self._reader.mentions[tick].kind == "i" else None
        return turn.speaker if turn else None

    def _right(self, entities: Sequence[int], people: Sequence[Hashable]) -> list[bool]:
        for labels in (self._named, self._guessed):
            right = [id != _NOBODY and id in labels and labels[id] in people for id in entities]
            if any(right):
                return right
        # A novel's "the old man" may well be the character, though no name says so.
        is_open = not self._gold.has_chains
        return [
            place == 0 or (is_open and id != _NOBODY and id not in self._named)
            for place, id in enumerate(entities)
        ]

    def _gold_turn(self, first: int, last: int) -> GoldTurn | None:
        start, end = self._reader.starts[first - 1], self._reader.ends[last - 1]
        place = bisect_left(self._starts, start)
        near = self._gold.turns[max(0, place - 1) : place + 1]
        return next((turn for turn in near if turn.span[0] < end and start < turn.span[1]), None)
