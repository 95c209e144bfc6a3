"""From the Prolog reader's rows to a Document."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from sys import intern
from typing import Any

from anaphora.resolving.documents import Candidate, Cue, Entity, Mention, Pronoun

Row = Sequence[Any]


@lru_cache(maxsize=1 << 14, typed=True)
def _cue(name: str, detail: str, contribution: float) -> Cue:
    return Cue(intern(name), intern(detail), contribution)


def compacted(outcomes: list[Row]) -> list[Row]:
    """A reply of follow/2, its reasons made Cues, shared where equal: a novel has a million."""
    for _, *outcome in outcomes:
        for choice in outcome[1] if len(outcome) > 1 else ():
            reasons = choice[-1]
            choice[-1] = tuple(
                map(_cue, map(str, reasons[::3]), map(str, reasons[1::3]), reasons[2::3])
            )
    return outcomes


def assemble(
    mentions: Mapping[int, Mention], outcomes: Sequence[Row], entity_rows: Sequence[Row]
) -> tuple[tuple[Pronoun, ...], tuple[Entity, ...]]:
    """`outcomes` are compacted replies of follow/2, and `entity_rows` that of end_text/1."""
    mentioned: dict[int | None, list[Mention]] = defaultdict(list)
    answered = []
    for tick, *outcome in sorted(outcomes, key=lambda row: row[0]):
        if len(outcome) == 1:
            mentioned[outcome[0]].append(mentions[tick])
            continue
        case, choices = outcome
        answered.append((mentions[tick], case, choices))
        for rank, (entity, *_) in enumerate(choices):
            mentioned[entity] += [] if rank else [mentions[tick]]

    kept = [row for row in entity_rows if row[0] in mentioned]
    numbers = {row[0]: number for number, row in enumerate(kept)}

    def entity_of(row: Row) -> Entity:
        tick, label, members, gender, number, sort = row
        own = tuple(sorted(mentioned[tick], key=lambda mention: (mention.start, -mention.end)))
        is_split = members and mentions[tick].is_pronoun
        name = " and ".join(mentions[part].text for part in (members if is_split else [label]))
        if names := Counter(mention.text for mention in own if mention.kind == "name"):
            name = max(names, key=lambda text: (names[text], len(text)))
        return Entity(numbers[tick], " ".join(name.split()), gender, number, sort, own)

    def candidate(choice: Row) -> Candidate:
        entity, antecedent, members, score, confidence, cues = choice
        return Candidate(
            numbers.get(entity),
            mentions.get(antecedent),
            tuple([mentions[member] for member in members]),
            score,
            confidence,
            cues,
        )

    def pronoun(word: Mention, case: str, choices: Sequence[Row]) -> Pronoun:
        own = word.text, word.start, word.end, word.kind, case
        if not choices:
            return Pronoun(*own)
        best, *others = map(candidate, choices)
        answer = best.entity, best.antecedent, best.members, best.score, best.confidence
        return Pronoun(*own, *answer, best.cues, tuple(others))

    return tuple(pronoun(*row) for row in answered), tuple(map(entity_of, kept))
