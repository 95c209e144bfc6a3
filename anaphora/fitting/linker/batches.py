"""Examples drawn at random, and padded into tensors."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, count
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import IterableDataset, get_worker_info

from anaphora.english.linker.pieces import Layout, Vocabulary
from anaphora.english.linker.rankings import NOUN, RANKINGS, REACH
from anaphora.fitting.linker.examples import TARGETS, Example, importance
from anaphora.fitting.linker.labels import Labelled
from anaphora.fitting.linker.passages import crop_bounds
from anaphora.fitting.linker.variation import Variation

_BATCHES_SORTED_TOGETHER = 12


class Inputs(NamedTuple):
    pieces: Tensor
    """By window and piece, with -1 for padding."""
    marks: Tensor
    firsts: Tensor
    """By passage and word: where its first piece is, counted through all the windows."""
    is_word: Tensor
    is_pronoun: Tensor


class Questions(NamedTuple):
    """Those of one ranking, by passage and question."""

    rows: Tensor
    weights: Tensor
    targets: Tensor
    chances: Tensor
    quotation_ends: Tensor


class Batch(NamedTuple):
    inputs: Inputs
    questions: list[Questions]
    entities: Tensor
    is_gold: Tensor


@dataclass(frozen=True)
class Source:
    """Documents, and the share of all the words trained on that come from them."""

    documents: Sequence[Labelled] | Sequence[Example]
    share: float


class Batches(IterableDataset[Batch]):
    """Batches without end, of about `size` words each."""

    def __init__(
        self,
        sources: Sequence[Source],
        vocabulary: Vocabulary,
        layouts: Sequence[Layout],
        size: int,
        seed: str,
    ) -> None:
        self._sources, self._vocabulary, self._layouts = sources, vocabulary, layouts
        self._size, self._seed = size, seed
        self._variation = Variation(
            document.words
            for source in sources
            for document in source.documents[:: 1 + len(source.documents) // 20_000]
        )
        # A long document is cropped, so it is drawn as often as it has room for crops.
        self._weights = [
            list(accumulate(max(REACH, len(document.words)) for document in source.documents))
            for source in sources
        ]

    def __iter__(self) -> Iterator[Batch]:
        worker = get_worker_info()
        for number in count():
            random = Random(f"{self._seed} {worker.id if worker else 0} {number}")
            groups = list(grouped(list(self._draw(random)), self._size))
            random.shuffle(groups)
            for group in groups:
                passages = [self._variation.varied(example.words, random) for example in group]
                layout = random.choice(self._layouts)
                yield batch(group, inputs(passages, self._vocabulary, layout))

    def _draw(self, random: Random) -> Iterator[Example]:
        total = sum(source.share for source in self._sources)
        for source, weights in zip(self._sources, self._weights, strict=True):
            wanted = self._size * _BATCHES_SORTED_TOGETHER * source.share / total
            while wanted > 0:
                document = source.documents[_drawn(weights, random)]
                if isinstance(document, Labelled):
                    document = document.crop(*crop_bounds(document.words, random))
                wanted -= len(document.words)
                yield document


def _drawn(cumulative_weights: Sequence[int], random: Random) -> int:
    return random.choices(range(len(cumulative_weights)), cum_weights=cumulative_weights)[0]


def grouped(examples: Sequence[Example], size: int) -> Iterator[list[Example]]:
    return ([examples[n] for n in group] for group in by_length([e.words for e in examples], size))


def by_length(passages: Sequence[Sequence[str]], size: int) -> Iterator[list[int]]:
    """The numbers of passages of like length, which with their padding have about `size` words."""
    order = sorted(range(len(passages)), key=lambda number: -len(passages[number]))
    start = 0
    while start < len(order):
        end = start + max(1, size // len(passages[order[start]]))
        yield order[start:end]
        start = end


def inputs(passages: Sequence[Sequence[str]], vocabulary: Vocabulary, layout: Layout) -> Inputs:
    cut = [list(vocabulary.windows(words, layout)) for words in passages]
    longest = max(len(window.pieces) for windows in cut for window in windows)
    width = min(layout.window, -(-longest // 16) * 16)
    pieces = np.full((sum(map(len, cut)), width), -1)
    marks = np.zeros_like(pieces)
    firsts = np.zeros((len(passages), max(map(len, passages))), np.int64)
    is_pronoun = np.zeros(firsts.shape, bool)
    row = 0
    for number, (words, windows) in enumerate(zip(passages, cut, strict=True)):
        places = []
        for window in windows:
            pieces[row, : len(window.pieces)] = window.pieces
            marks[row, : len(window.marks)] = window.marks
            places.append(np.array(window.firsts) + row * width)
            row += 1
        firsts[number, : len(words)] = np.concatenate(places)
        is_pronoun[number, : len(words)] = [importance(word)[NOUN] > 0 for word in words]
    return Inputs(*map(torch.from_numpy, (pieces, marks, firsts, firsts > 0, is_pronoun)))


def batch(examples: Sequence[Example], given: Inputs) -> Batch:
    entities = np.zeros(given.firsts.shape, np.int64)
    weights = []
    for number, example in enumerate(examples):
        entities[number, : len(example.words)] = example.entities
        is_known = example.chances[:, :, 0] > 0
        weights.append(np.array(list(map(importance, example.words)), np.float32).T * is_known)
    questions = [_questions(examples, r, [w[r] for w in weights]) for r in RANKINGS]
    is_gold = torch.tensor([example.is_gold for example in examples])
    return Batch(given, questions, torch.from_numpy(entities), is_gold)


def _questions(examples: Sequence[Example], ranking: int, weights: list[np.ndarray]) -> Questions:
    asked = [np.flatnonzero(some) for some in weights]
    shape = len(examples), max(1, *map(len, asked))
    rows, ends = np.zeros(shape, np.int64), np.zeros(shape, np.int64)
    targets = np.zeros((*shape, TARGETS), np.int64)
    kept, chances = np.zeros(shape, np.float32), np.zeros(targets.shape, np.float32)
    for number, (example, some) in enumerate(zip(examples, asked, strict=True)):
        place = number, slice(len(some))
        rows[place], kept[place] = some, weights[number][some]
        targets[place], chances[place] = (
            example.targets[ranking, some],
            example.chances[ranking, some],
        )
        ends[place] = example.quotation_ends[some]
    return Questions(*map(torch.from_numpy, (rows, kept, targets, chances, ends)))
