"""Fitting the `neural` resolver: its pair networks, and the cue weights that go with them.

A network is surer of the texts that it was trained on than of any others, and weights fitted to
that would trust it too far. So each text is scored by the one network that never saw it.
"""

import hashlib
import io
import json
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib.metadata import version
from pathlib import Path

import torch

from anaphora.english.documents import Mention
from anaphora.english.encoder.encoder import LAYERS, Encoder, load_encoder
from anaphora.english.encoder.links import Links
from anaphora.english.encoder.network import PairNetwork, load_networks, serialised
from anaphora.english.encoder.pairs import PairReader, Pairs
from anaphora.english.encoder.scoring import links
from anaphora.english.encoder.training import Lesson, lesson, train
from anaphora.english.encoder.weights import networks_line
from anaphora.english.reader import Reader, one_text_at_a_time
from anaphora.english.segments import Links as Proposals
from anaphora.english.segments import Proposer, Segment
from anaphora.english.weights import Setup
from anaphora.errors import InputError
from anaphora.evaluation.referent_accuracy import GoldIndex
from anaphora.fitting.cues import Example, gold_labels
from anaphora.gold import Span
from anaphora.support.files import read_text, write_atomically, write_bytes

FOLDS = 3


@dataclass(frozen=True)
class Encoded:
    """One example as the encoder saw it."""

    heads: dict[int, Span]
    """By mention id, as is `chains`."""
    chains: dict[int, int]
    windows: list[Pairs]


def fit_networks(
    examples: Sequence[Example],
    encoder_folder: Path,
    cache: Path | None,
    progress: Callable[[int], None],
) -> tuple[str, list[Example]]:
    """The first line of the weights file, and the examples with scorers for fitting the rest.

    What is slow to make is kept in the folder `cache`. `progress` is called for each example.
    """
    if cache is None:
        with tempfile.TemporaryDirectory() as folder:
            return fit_networks(examples, encoder_folder, Path(folder), progress)
    encoder = load_encoder(encoder_folder)
    encoded = []
    for example in examples:
        encoded.append(encode(example, encoder, cache))
        progress(1)
    lessons = [_lessons(own) for own in encoded]
    # Dealing out the labelled documents first leaves no fold without some.
    order = sorted(range(len(examples)), key=lambda number: not lessons[number])
    folds = {number: place % FOLDS for place, number in enumerate(order)}
    if sum(map(bool, lessons)) < FOLDS:
        raise InputError(f"fitting `neural` needs {FOLDS} or more documents with labelled pronouns")
    file = cache / f"{_key(examples, encoder)}.tsv"
    if not file.exists():
        trained = [
            train([one for n in order if folds[n] != fold for one in lessons[n]], seed=fold)
            for fold in range(FOLDS)
        ]
        write_atomically(file, networks_line(serialised(trained, encoder)))
    networks = load_networks(file, encoder)
    return read_text(file), [
        replace(example, proposer=replaying([networks[folds[number]]], encoded[number]))
        for number, example in enumerate(examples)
    ]


def encode(example: Example, encoder: Encoder, cache: Path) -> Encoded:
    """The example's pairs, from the cache if they are there."""
    file = cache / f"{_key([example], encoder)}.pt"
    if not file.exists():
        content = io.BytesIO()
        torch.save(_encode(example, encoder), content)
        write_bytes(file, content.getvalue())
    heads, chains, windows = torch.load(file, weights_only=True, mmap=True)
    return Encoded(heads, chains, [Pairs(*window) for window in windows])


def replaying(networks: Sequence[PairNetwork], encoded: Encoded) -> Callable[[], Proposer]:
    """The maker of scorers that give the networks' view of an example without encoding it again."""
    rows = (row for pairs in encoded.windows for row in links(networks, pairs))
    return partial(_Replay, {encoded.heads[row[0]]: row for row in rows}, encoded.heads)


class _Replay(Proposer):
    """Finds mentions by their place in the text, so the cache outlives changes to the reader."""

    def __init__(self, rows: Mapping[Span, Links], heads: Mapping[int, Span]) -> None:
        self._rows, self._heads = rows, heads
        self._ids: dict[Span, int] = {}

    def links(self, segment: Segment) -> Proposals:
        return {"pairs": list(self._links(segment.mentions))}

    def _links(self, mentions: Mapping[int, Mention]) -> Iterator[Links]:
        self._ids.update((mention.head, id) for id, mention in mentions.items())
        for id, mention in mentions.items():
            if row := self._rows.get(mention.head):
                _, olds, among_mentions, among_nouns = row
                news = [self._ids.get(self._heads[old]) for old in olds]
                kept = [n for n, new in enumerate(news) if new is not None]
                ids = [new for new in news if new is not None]
                yield id, ids, [among_mentions[n] for n in kept], [among_nouns[n] for n in kept]


def _encode(example: Example, encoder: Encoder) -> object:
    reader = PairReader(encoder)
    windows: list[tuple[object, ...]] = []
    with one_text_at_a_time:
        session = Reader(Setup.of("recency", None))
        session.read_ahead(example.gold.text, example.sentences)
    windows += map(tuple, reader.read(session.text, session.mentions))
    heads = {id: mention.head for id, mention in session.mentions.items()}
    return heads, gold_labels(GoldIndex(example.gold), session.mentions), windows


def _lessons(encoded: Encoded) -> list[Lesson]:
    lessons = (
        lesson(pairs, torch.tensor([encoded.chains.get(id, -1) for id in pairs.ids.tolist()]))
        for pairs in encoded.windows
    )
    return [own for own in lessons if len(own.right)]


def _key(examples: Sequence[Example], encoder: Encoder) -> str:
    golds = [(example.gold.text, example.gold.chains) for example in examples]
    fingerprint = encoder.fingerprint.round(decimals=2).tolist()
    identity = json.dumps([golds, LAYERS, fingerprint, version("anaphora")])
    return hashlib.sha256(identity.encode()).hexdigest()[:32]
