"""Fitting one pair network."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from anaphora.english.encoder.network import IMPOSSIBLE, PairNetwork, eligible
from anaphora.english.encoder.pairs import Pairs

_EPOCHS = 5
_WINDOWS_A_STEP = 6
_LEARNING_RATE, _STATES_LEARNING_RATE = 4e-3, 2e-3


class Lesson(NamedTuple):
    """A window's labelled pronouns, and the candidates that each ranking should choose."""

    pairs: Pairs
    right: Tensor


def lesson(pairs: Pairs, chains: Tensor) -> Lesson:
    """`chains` has each mention's gold chain, or -1."""
    labelled = chains[pairs.pronouns] >= 0
    pronouns, candidates = pairs.pronouns[labelled], pairs.candidates[labelled]
    own = pairs._replace(
        pronouns=pronouns, candidates=candidates, attention=pairs.attention[labelled]
    )
    right = eligible(own) & (chains[candidates] == chains[pronouns, None])[..., None]
    # A later noun is the antecedent only of a pronoun that has nothing earlier.
    is_earlier = (candidates < pronouns[:, None])[..., None]
    right &= is_earlier | ~(right & is_earlier).any(1, keepdim=True)[..., :1]
    return Lesson(own, torch.cat([right, ~right.any(1, keepdim=True)], 1))


def train(lessons: Sequence[Lesson], seed: int) -> PairNetwork:
    """The network that gives most probability to the right candidates together."""
    shuffler = random.Random(seed)
    order = [own for _ in range(_EPOCHS) for own in shuffler.sample(lessons, len(lessons))]
    steps = range(0, len(order), _WINDOWS_A_STEP)
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        network = PairNetwork()
        states = set(network.states.parameters())
        groups: list[dict[str, Any]] = [
            {"params": [own for own in network.parameters() if own not in states]},
            {"params": network.states.parameters(), "lr": _STATES_LEARNING_RATE},
        ]
        optimiser = torch.optim.AdamW(groups, _LEARNING_RATE, weight_decay=0.1, fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / 30, 1 - step / len(steps))
        )
        for first in steps:
            optimiser.zero_grad()
            for pairs, right in order[first : first + _WINDOWS_A_STEP]:
                loss = -network(pairs).masked_fill(~right, IMPOSSIBLE).logsumexp(1).sum()
                loss.backward()
            optimiser.step()
            schedule.step()
    return network.eval()
