"""The small fitted network that turns the encoder's view of some pairs into probabilities."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn
from torch.nn import functional

from anaphora.english.encoder.encoder import HEADS, LAYERS, WIDTH, Encoder
from anaphora.english.encoder.pairs import NOUN, OTHER_PRONOUN, Pairs
from anaphora.english.encoder.weights import networks_in
from anaphora.errors import InputError

IMPOSSIBLE = -1e4

_HIDDEN, _RANK = 64, 24
_KINDS = OTHER_PRONOUN + 1
_TOKEN_GAPS = torch.tensor(
    [-16, -8, -4, -2, 0, 1, 2, 3, 5, 7, 11, 16, 23, 32, 45, 64, 90, 128, 180]
)
_SENTENCE_GAPS = torch.tensor([-1, 0, 1, 2, 3, 5])
_TRAITS = (_KINDS**2, len(_TOKEN_GAPS) + 1, len(_SENTENCE_GAPS) + 1, 2)
_FAINTEST_ATTENTION = -11.0


class PairNetwork(nn.Module):
    """Ranks a pronoun's candidates twice: among all mentions, and among nouns alone."""

    def __init__(self) -> None:
        super().__init__()
        self.attention = nn.Linear(2 * LAYERS * HEADS, _HIDDEN)
        self.traits = nn.Parameter(0.05 * torch.randn(sum(_TRAITS), _HIDDEN))
        self.states = nn.Linear(WIDTH, 2 * _RANK)
        self.meaning = nn.Linear(3 * _RANK, _HIDDEN, bias=False)
        self.first = nn.Linear(_HIDDEN, 2)
        self.rivals = nn.Linear(_HIDDEN, _HIDDEN, bias=False)
        self.own = nn.Linear(_HIDDEN, _HIDDEN)
        self.second = nn.Linear(_HIDDEN, 2)
        self.nobody = nn.Linear(_RANK, 2)

    def forward(self, pairs: Pairs) -> Tensor:
        """Log probabilities by pronoun, candidate and ranking. The last candidate is `none`."""
        attention = (pairs.attention.float().clamp(_FAINTEST_ATTENTION, 0) + 7) * 0.4
        states = functional.dropout(pairs.states.float().clamp(-2, 2), 0.4, self.training)
        as_pronoun, as_candidate = self.states(states).chunk(2, 1)
        pronoun = as_pronoun[pairs.pronouns, None]
        candidate = functional.embedding(pairs.candidates.clamp_min(0), as_candidate)
        meaning = torch.cat([pronoun.expand_as(candidate), candidate, pronoun * candidate], 2)
        # Left out at times, or the states would learn the training texts by heart.
        meaning = functional.dropout1d(meaning.flatten(1), 0.3, self.training).view_as(meaning)
        hidden = self.attention(attention) + _traits(pairs) @ self.traits + self.meaning(meaning)
        hidden = hidden.relu()
        scores = self.first(hidden)
        # A second look at each candidate, knowing what the likeliest ones are like.
        likely = scores[..., 0].masked_fill(pairs.candidates < 0, IMPOSSIBLE).softmax(1)
        rivals = self.rivals(likely[:, None] @ hidden)
        scores = scores + self.second((self.own(hidden) + rivals).relu())
        every = torch.cat(
            [scores.masked_fill(~eligible(pairs), IMPOSSIBLE), self.nobody(pronoun)], 1
        )
        return every.log_softmax(1)


def eligible(pairs: Pairs) -> Tensor:
    """Which candidates each ranking may choose: those whose referent the resolver can know."""
    kinds, present = pairs.kinds[pairs.candidates], pairs.candidates >= 0
    is_noun = present & (kinds == NOUN)
    is_resolved = present & (kinds != OTHER_PRONOUN) & (pairs.candidates < pairs.pronouns[:, None])
    return torch.stack([is_noun | is_resolved, is_noun], 2)


@torch.no_grad()
def chances(networks: Sequence[PairNetwork], pairs: Pairs) -> Tensor:
    """The networks' joint probabilities, shaped as each one's output is."""
    return torch.stack([network(pairs) for network in networks]).mean(0).softmax(1)


def load_networks(file: Path, encoder: Encoder) -> Sequence[PairNetwork]:
    """The networks in a weights file, provided that they were fitted on `encoder`."""
    try:
        networks, fingerprint = _deserialised(networks_in(file))
    except (KeyError, RuntimeError, safetensors.SafetensorError) as error:
        raise InputError(f"{file}:1: the pair networks are damaged") from error
    if not torch.allclose(fingerprint, encoder.fingerprint, atol=0.01):
        raise InputError(f"{file}: fitted on another encoder; unset ANAPHORA_ENCODER, or refit")
    return networks


@lru_cache(maxsize=2)
def _deserialised(content: bytes) -> tuple[Sequence[PairNetwork], Tensor]:
    weights = safetensors.torch.load(content)
    fingerprint = weights.pop("fingerprint")
    with torch.random.fork_rng():
        networks = [PairNetwork().eval() for name in weights if name.endswith(".traits")]
    nn.ModuleList(networks).load_state_dict(weights)
    return networks, fingerprint


def _traits(pairs: Pairs) -> Tensor:
    """Each pair's kinds of mention, its distances, and whether it spans two windows; one-hot."""
    pronouns, candidates = pairs.pronouns[:, None], pairs.candidates
    classes = (
        pairs.kinds[pronouns] * _KINDS + pairs.kinds[candidates],
        torch.bucketize(pairs.tokens[pronouns] - pairs.tokens[candidates], _TOKEN_GAPS),
        torch.bucketize(pairs.sentences[pronouns] - pairs.sentences[candidates], _SENTENCE_GAPS),
        (candidates < pairs.first_in_window).long(),
    )
    firsts = torch.tensor([0, *_TRAITS[:-1]]).cumsum(0)
    columns = torch.stack(classes, 2) + firsts
    return torch.zeros(*candidates.shape, sum(_TRAITS)).scatter_(2, columns, 1.0)
