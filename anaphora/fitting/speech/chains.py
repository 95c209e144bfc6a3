"""The likelihood of the model in speech/conversation.pl, for many conversations at once.

The loss is minus the log of the probability given to all the readings that agree with the gold.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from anaphora.fitting.logit import Floats, Integers
from anaphora.fitting.speech.instances import TurnInstance

# What a wrong answer still counts for, so that one bad label cannot rule a conversation.
_DOUBT = 0.002
# Read backward, `pass_on` and `cut_in` change places. The last is a change of both people.
_MIRRORED = [0, 1, 2, 4, 3, 5, 6]


class Chains:
    """`turns` has every first turn, then every second, and so on, so that a step is one slice."""

    def __init__(self, conversations: Sequence[Sequence[TurnInstance]]) -> None:
        longest_first = sorted(conversations, key=len, reverse=True)
        steps = [
            [(turns, n) for turns in longest_first if n < len(turns)]
            for n in range(len(longest_first[0]))
        ]
        places = [place for step in steps for place in step]
        self.turns = [turns[n] for turns, n in places]
        self.width = width = max(len(turn.entities) for turn in self.turns)
        self._steps = [slice(*ends) for ends in pairwise(accumulate(map(len, steps), initial=0))]
        self._earlier = np.array([self._match(turns, n, n - 1) for turns, n in places])
        self._later = np.array([self._match(turns, n, n + 1) for turns, n in places])

        def padded(name: str) -> Floats:
            rows = (getattr(turn, name) for turn in self.turns)
            return np.array([row + [0] * (width - len(row)) for row in rows], dtype=np.float64)

        exists = np.arange(width) < np.array([len(turn.entities) for turn in self.turns])[:, None]
        apart = 1 - np.eye(width)
        apart[0, 0] = 1
        self._possible = padded("may_speak")[:, :, None] * exists[:, None, :] * apart
        speaks, hears = (np.maximum(padded(name), _DOUBT) for name in ("speaks", "hears"))
        self._agreeing = self._possible * speaks[:, :, None] * hears[:, None, :]

    def _match(self, turns: Sequence[TurnInstance], own: int, other: int) -> list[int]:
        """Where each option stands in the other turn. Nobody's place, 0, also means nowhere."""
        there = turns[other].entities if 0 <= other < len(turns) else []
        places = [there.index(id) if id in there else 0 for id in turns[own].entities]
        return places + [0] * (self.width - len(places))

    def __call__(
        self, speaking: Floats, hearing: Floats, changing: Floats
    ) -> tuple[float, Floats, Floats, Floats]:
        """The loss and its slopes, from the scores by turn and option, and by turn and change."""
        own = np.exp(np.clip(speaking[:, :, None] + hearing[:, None, :], -60, 60))
        odds = np.exp(np.pad(np.clip(changing, -30, 30), ((0, 0), (0, 1))))
        total, states, changes = self._expected(own * self._possible, odds)
        right, right_states, right_changes = self._expected(own * self._agreeing, odds)
        slopes = states - right_states
        return total - right, slopes.sum(2), slopes.sum(1), (changes - right_changes)[:, :-1]

    def _expected(self, own: Floats, odds: Floats) -> tuple[float, Floats, Floats]:
        """The log of all readings' summed odds, and the probability of each state and change."""
        arrivals = np.empty((*odds.shape, self.width, self.width))
        belief, total = np.zeros_like(own[self._steps[0]]), 0.0
        for step in self._steps:
            arrivals[step] = _changes(belief, self._earlier[step]) * odds[step, :, None, None]
            belief = arrivals[step].sum(1) * own[step]
            mass = belief.sum((1, 2), keepdims=True)
            belief /= mass
            total += float(np.log(mass).sum())
        ahead = own.copy()
        for later, step in pairwise(reversed(self._steps)):
            going_on = slice(step.start, step.start + later.stop - later.start)
            belief = ahead[later] / ahead[later].sum((1, 2), keepdims=True)
            changes = _changes(belief, self._later[going_on])
            ahead[going_on] *= np.einsum("tcsa,tc->tsa", changes, odds[later][:, _MIRRORED])
        states = arrivals.sum(1) * ahead
        mass = states.sum((1, 2))
        changes = np.einsum("tcsa,tsa->tc", arrivals, ahead)
        return total, states / mass[:, None, None], changes / mass[:, None]


def _changes(belief: Floats, places: Integers) -> Floats:
    """For each change and each state, the belief in the neighbouring states that it leads from."""
    rows, known = np.arange(len(places))[:, None], places > 0
    spoke = (belief.sum(2)[rows, places] * known)[:, :, None]
    heard = (belief.sum(1)[rows, places] * known)[:, :, None]
    same = belief[rows[:, None], places[:, :, None], places[:, None, :]]
    same *= known[:, :, None] & known[:, None, :]
    swap = same.swapaxes(1, 2)
    other_spoke, other_heard = spoke.swapaxes(1, 2), heard.swapaxes(1, 2)
    parts = [swap, same, spoke - same, heard - swap, other_spoke - swap, other_heard - same]
    changes: Floats = np.stack([*parts, 1 - sum(parts)], axis=1)
    return changes.clip(0)
