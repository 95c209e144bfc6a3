"""Scoring a text's pronouns with the encoder and the fitted networks."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from anaphora.english.documents import Mention
from anaphora.english.encoder.encoder import load_encoder
from anaphora.english.encoder.links import Links, Scorer
from anaphora.english.encoder.network import PairNetwork, chances, load_networks
from anaphora.english.encoder.pairs import PairReader, Pairs

_LEAST_CHANCE = 0.003


def new_scorer(encoder_folder: Path, weights: Path) -> Scorer:
    """A scorer for one reading of one text."""
    encoder = load_encoder(encoder_folder)
    networks = load_networks(weights, encoder)
    reader = PairReader(encoder)

    def score(text: str, mentions: Mapping[int, Mention]) -> list[Links]:
        return [row for pairs in reader.read(text, mentions) for row in links(networks, pairs)]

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
