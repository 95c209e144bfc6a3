"""A teacher's links for passages that nobody has labelled."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from anaphora.english.linker.pieces import Layout, Vocabulary
from anaphora.english.linker.rankings import ANTECEDENT, RANKINGS, SPEAKER
from anaphora.english.linker.words import CLOSING_MARKS, OPENING_MARKS, PARAGRAPH
from anaphora.fitting.linker.batches import Inputs, by_length, inputs
from anaphora.fitting.linker.examples import NONE, TARGETS, Example, importance
from anaphora.fitting.linker.model import Model
from anaphora.fitting.linker.training import device, loaded

_WORDS_A_BATCH = {"cuda": 65_536, "cpu": 2048}

Labels = dict[str, Tensor]
"""The arrays of examples, joined along their words."""


class _Passages(Dataset[tuple[Inputs, Tensor, Tensor]]):
    def __init__(
        self, passages: Sequence[list[str]], vocabulary: Vocabulary, layout: Layout
    ) -> None:
        self._passages, self._vocabulary, self._layout = passages, vocabulary, layout
        self.groups = list(by_length(passages, _WORDS_A_BATCH[device().type]))

    def __len__(self) -> int:
        return len(self.groups)

    def __getitem__(self, index: int) -> tuple[Inputs, Tensor, Tensor]:
        """The inputs, which words are asked about in each ranking, and where quotations end."""
        passages = [self._passages[number] for number in self.groups[index]]
        given = inputs(passages, self._vocabulary, self._layout)
        asked = np.zeros((*given.firsts.shape, len(RANKINGS)), bool)
        ends = np.zeros(given.firsts.shape, np.int16)
        for number, words in enumerate(passages):
            asked[number, : len(words)] = list(map(importance, words))
            for row in np.flatnonzero(asked[number, :, SPEAKER]).tolist():
                ends[number, row] = _quotation_end(words, row)
                asked[number, row, SPEAKER] = ends[number, row] > row
        return given, torch.from_numpy(asked), torch.from_numpy(ends)


def _quotation_end(words: Sequence[str], start: int) -> int:
    """The last word of the quotation that begins at `start`, or `start` if none does."""
    mark = words[start].lstrip()
    if mark not in OPENING_MARKS and start and words[start - 1] != PARAGRAPH:
        return start
    closing = {PARAGRAPH, *(m for m in CLOSING_MARKS if ord(m) == ord(mark) + 1)}
    ends = (end for end in range(start + 1, len(words)) if words[end].lstrip() in closing)
    return next(ends, len(words))


@torch.no_grad()
def label(teachers: Sequence[Model], passages: Sequence[list[str]], layout: Layout) -> Labels:
    """By the mean of the teachers' probabilities."""
    for teacher in teachers:
        teacher.to(device()).eval()
    dataset = _Passages(passages, Vocabulary(teachers[0].about.tokenizer), layout)
    parts: dict[str, list[Tensor]] = {"entities": [], "targets": [], "chances": [], "ends": []}
    for given, asked, ends in loaded(dataset):
        opinions = [(teacher, teacher(given)) for teacher in teachers]
        rows = torch.arange(asked.shape[1], device=device()).expand(asked.shape[:2])
        targets = torch.full((*asked.shape, TARGETS), NONE, device=device())
        chances = torch.zeros(targets.shape, device=device())
        for ranking in RANKINGS:
            each = [
                one.chances(ranking, rows, asks, offers, given) for one, (asks, offers) in opinions
            ]
            every = torch.stack(each).mean(0)
            if ranking == ANTECEDENT:
                entities = _entities(every, asked[..., ranking], rows)
            best, columns = every.topk(min(TARGETS, every.shape[2]))
            place = ..., ranking, slice(best.shape[2])
            targets[place] = torch.where(best > 0, columns - 1, NONE)
            chances[place] = best / best.sum(2, keepdim=True) * asked[..., ranking, None]
        results = entities.short(), targets.short(), chances.half(), ends
        for part, result in zip(parts.values(), results, strict=True):
            part.append(result[given.is_word].cpu())
    order = torch.tensor([number for group in dataset.groups for number in group])
    return {name: torch.cat(part) for name, part in parts.items()} | {"order": order}


def _entities(chances: Tensor, is_asked: Tensor, words: Tensor) -> Tensor:
    """Follow each word's likeliest link back to the first word of its chain."""
    first = torch.where(is_asked & (chances[..., 0] < 0.5), chances[..., 1:].argmax(2), words)
    for _ in range(words.shape[1].bit_length()):
        first = first.gather(1, first)
    return first


def examples(passages: Sequence[list[str]], labels: Labels) -> list[Example]:
    entities, targets, chances, ends = (
        labels[name].numpy() for name in ("entities", "targets", "chances", "ends")
    )
    result, start = [], 0
    for number in labels["order"].tolist():
        own = slice(start, start + len(passages[number]))
        by_ranking = targets[own].swapaxes(0, 1), chances[own].swapaxes(0, 1)
        result.append(
            Example(passages[number], entities[own], *by_ranking, ends[own], is_gold=False)
        )
        start = own.stop
    return result
