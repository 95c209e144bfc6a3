"""From the Prolog reader's rows to a Document."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from sys import intern
from typing import Any

from anaphora.english.documents import Candidate, Cue, Entity, Mention, Pronoun, Quote
from anaphora.english.parsing.parser import plain_words

Row = Sequence[Any]

_LONGEST_NAME = 8  # words


@lru_cache(maxsize=1 << 14, typed=True)
def _cue(name: str, detail: str, contribution: float) -> Cue:
    return Cue(intern(name), intern(detail), contribution)


def _cues(reasons: Row) -> tuple[Cue, ...]:
    return tuple(map(_cue, map(str, reasons[::3]), map(str, reasons[1::3]), reasons[2::3]))


def compacted(outcomes: list[Row]) -> list[Row]:
    """A reply of follow/2, its reasons made Cues, shared where equal: a novel has a million."""
    for _, *outcome in outcomes:
        for choice in outcome[1] if len(outcome) > 1 else ():
            choice[-1] = _cues(choice[-1])
    return outcomes


def _short_name(mention: Mention) -> str:
    """A possessed phrase, which may end in a clause, is cut at its head, as is any long one."""
    words = plain_words(mention.text).split()
    if mention.kind == "possessed" or len(words) > _LONGEST_NAME:
        words = plain_words(mention.text[: mention.head[1] - mention.start]).split()
    return " ".join(words[-_LONGEST_NAME:])


class Assembly:
    """Gathers a text's pronouns and entities. An entity keeps its number as the text goes on."""

    def __init__(self, mentions: Mapping[int, Mention]) -> None:
        self.pronouns: list[Pronoun] = []
        self._mentions = mentions
        self._numbers: dict[int, int] = {}
        self._mentioned: dict[int, list[Mention]] = defaultdict(list)

    def add(self, outcomes: Sequence[Row]) -> list[Pronoun]:
        """The pronouns of some more compacted replies of follow/2."""
        answered, met = [], set()
        for tick, *outcome in sorted(outcomes, key=lambda row: row[0]):
            entities = outcome if len(outcome) == 1 else [choice[0] for choice in outcome[1]]
            met.update(entities)
            if entities and entities[0] is not None:
                self._mentioned[entities[0]].append(self._mentions[tick])
            if len(outcome) > 1:
                answered.append((self._mentions[tick], outcome[0], outcome[1]))
        for entity in sorted(met - {None}):
            self._numbers.setdefault(entity, len(self._numbers))
        pronouns = [self._pronoun(word, case, choices) for word, case, choices in answered]
        self.pronouns += pronouns
        return pronouns

    def entities(self, rows: Sequence[Row]) -> tuple[Entity, ...]:
        """From the reply of end_text/1."""
        by_id = {row[0]: row for row in rows}
        return tuple(self._entity(id, by_id) for id in self._numbers)

    def quotes(
        self, rows: Sequence[Row], starts: Sequence[int], ends: Sequence[int]
    ) -> tuple[Quote, ...]:
        """From the reply of quote_rows/1, and the offsets of all the tokens."""
        number = self._numbers.get
        return tuple(
            Quote(starts[first - 1], ends[last - 1], number(by), number(to), sure, _cues(reasons))
            for first, last, by, to, sure, reasons in rows
        )

    def _entity(self, id: int, rows: Mapping[int, Row]) -> Entity:
        gender, number, sort = rows[id][3:6]
        own = sorted(self._mentioned[id], key=lambda mention: (mention.start, -mention.end))
        return Entity(self._numbers[id], self._name(id, rows), gender, number, sort, tuple(own))

    def _name(self, id: int, rows: Mapping[int, Row]) -> str:
        _, label, members, *_, own = rows[id]
        if own:
            return "".join([*(self._name(other, rows) for other in own[1:]), own[0]])
        whole = self._mentions[label]
        is_long = len(whole.text.split()) > _LONGEST_NAME
        if not (members and (is_long or self._mentions[id].is_pronoun)):
            return _short_name(whole)
        first, second = (_short_name(self._mentions[member]) for member in members[:2])
        is_pair = len(members) == 2 and len(f"{first} {second}".split()) <= _LONGEST_NAME
        return f"{first} and {second if is_pair else 'others'}"

    def _candidate(self, choice: Row) -> Candidate:
        entity, antecedent, members, score, confidence, cues = choice
        return Candidate(
            self._numbers.get(entity),
            self._mentions.get(antecedent),
            tuple([self._mentions[member] for member in members]),
            score,
            confidence,
            cues,
        )

    def _pronoun(self, word: Mention, case: str, choices: Sequence[Row]) -> Pronoun:
        own = word.text, word.start, word.end, word.kind, case
        if not choices:
            return Pronoun(*own)
        best, *others = map(self._candidate, choices)
        answer = best.entity, best.antecedent, best.members, best.score, best.confidence
        return Pronoun(*own, *answer, best.cues, tuple(others))
