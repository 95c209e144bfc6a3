"""From the Prolog reader's rows to a Document."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from sys import intern
from typing import Any

from anaphora.english.documents import Candidate, Cue, Entity, Mention, Pronoun, Quote
from anaphora.english.parsing.parser import plain_words

Row = Sequence[Any]
Describe = Callable[[list[int]], Sequence[Row]]

ROWS_AT_ONCE = 2000  # a whole novel's in one reply would take 100 MB

_LONGEST_NAME = 8  # words


@lru_cache(maxsize=1 << 14, typed=True)
def _cue(name: str, detail: str, contribution: float) -> Cue:
    return Cue(intern(name), intern(detail), contribution)


def _cues(reasons: Row) -> tuple[Cue, ...]:
    return tuple(map(_cue, map(str, reasons[::3]), map(str, reasons[1::3]), reasons[2::3]))


def compacted(outcome: Row) -> Row:
    """A row of mention_outcome/2, with equal parts shared: a novel has a million reasons."""
    if len(outcome) == 2:
        return tuple(outcome)
    tick, case, choices = outcome
    lean = [(*row[:2], tuple(row[2]), *row[3:5], _cues(row[5])) for row in choices]
    return tick, intern(case), *lean


def _entities_of(row: Row) -> Sequence[int | None]:
    """A noun's entity, or a pronoun's candidates."""
    return [choice[0] for choice in row[2:]] if isinstance(row[1], str) else row[1:]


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

    def add(self, outcomes: list[Row]) -> list[Pronoun]:
        """The pronouns of some more compacted outcomes, which are used up."""
        met = {entity for row in outcomes for entity in _entities_of(row) if entity is not None}
        for entity in sorted(met):
            self._numbers.setdefault(entity, len(self._numbers))
        outcomes.sort(key=itemgetter(0), reverse=True)
        pronouns = []
        while outcomes:
            row = outcomes.pop()
            mention, entities = self._mentions[row[0]], _entities_of(row)
            if entities and entities[0] is not None:
                self._mentioned[entities[0]].append(mention)
            if isinstance(row[1], str):
                pronouns.append(self._pronoun(mention, row[1], row[2:]))
        self.pronouns += pronouns
        return pronouns

    def entities(self, describe: Describe) -> tuple[Entity, ...]:
        """`describe` gives the rows of entity_rows/2 for some ids."""
        ids = list(self._numbers)
        pieces = (describe(ids[at : at + ROWS_AT_ONCE]) for at in range(0, len(ids), ROWS_AT_ONCE))
        return tuple(self._entity(row, describe) for rows in pieces for row in rows)

    def quotes(
        self, rows: Iterable[Row], starts: Sequence[int], ends: Sequence[int]
    ) -> tuple[Quote, ...]:
        """From the rows of quote_rows/3, and the offsets of all the tokens."""
        number = self._numbers.get
        return tuple(
            Quote(starts[first - 1], ends[last - 1], number(by), number(to), sure, _cues(reasons))
            for first, last, by, to, sure, reasons in rows
        )

    def _entity(self, row: Row, describe: Describe) -> Entity:
        gender, number, sort = map(intern, row[3:6])
        own = sorted(
            self._mentioned.get(row[0], ()), key=lambda mention: (mention.start, -mention.end)
        )
        return Entity(
            self._numbers[row[0]], self._name(row, describe), gender, number, sort, tuple(own)
        )

    def _name(self, row: Row, describe: Describe) -> str:
        id, label, members, *_, own = row
        if own:
            others = describe(own[1:]) if own[1:] else ()
            return str("".join([*(self._name(other, describe) for other in others), own[0]]))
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
