"""Tuning a finished linker on a user's gold data, which a CPU can do."""

from collections.abc import Sequence
from pathlib import Path

import torch

from anaphora.english.linker.graph import from_onnx
from anaphora.english.linker.network import SHIPPED, load_linker
from anaphora.fitting.linker.batches import Source
from anaphora.fitting.linker.model import Model
from anaphora.fitting.linker.recipe import network_file
from anaphora.fitting.linker.training import Report, Schedule, train

_WORDS_A_STEP, _FEWEST_STEPS_A_PASS = 2048, 4
_RATE = 5e-5  # low, so that it keeps what it knows


def tuned(gold: Sequence[Source], passes: int, report: Report, start: Path = SHIPPED) -> bytes:
    """An ONNX file, from the one at `start` after it has read `gold` so many times."""
    load_linker(start)  # which says what is wrong with a bad file
    parameters, layout = from_onnx(start.read_bytes())
    documents = [document.words for source in gold for document in source.documents]
    words = sum(map(len, documents))
    size = max(1, min(_WORDS_A_STEP, words // _FEWEST_STEPS_A_PASS))
    torch.manual_seed(0)
    model = Model(parameters)
    model.pieces.requires_grad_(False)  # half of all its numbers, and few would be met
    train(model, gold, Schedule(passes * words // size, size, _RATE, _RATE, [layout]), None, report)
    return network_file(model, documents, layout)
