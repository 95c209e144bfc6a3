"""The encoder's cue, in the form that the Prolog resolver takes."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from anaphora.neural.encoder import load_encoder
from anaphora.neural.network import PairNetwork, chances, load_networks
from anaphora.neural.pairs import PairReader, Pairs
from anaphora.resolving.documents import Mention
from anaphora.resolving.session import Scorer, Scores

Links = tuple[int, list[int], list[float], list[float]]
"""A pronoun, its likely antecedents, and their chances among mentions and among nouns."""

_LEAST_CHANCE = 0.003


def scorer_for(text: str, encoder_folder: Path, weights: Path) -> Scorer:
    """A scorer for one reading of `text`."""
    encoder = load_encoder(encoder_folder)
    networks = load_networks(weights, encoder)
    reader = PairReader(text, encoder)

    def score(_: str, mentions: Mapping[int, Mention]) -> Scores:
        return [row for pairs in reader.read(mentions) for row in links(networks, pairs)]

    return score


def links(networks: Sequence[PairNetwork], pairs: Pairs) -> Iterator[Links]:
    """Each pronoun's links. The one to itself stands for none of its candidates."""
    for pronoun, candidates, own in zip(
        pairs.pronouns, pairs.candidates, chances(networks, pairs), strict=True
    ):
        ids = pairs.ids[[*candidates.tolist(), int(pronoun)]]
        likely = own.amax(1) >= _LEAST_CHANCE
        among_mentions, among_nouns = own[likely].T.tolist()
        yield int(ids[-1]), ids[likely].tolist(), among_mentions, among_nouns
