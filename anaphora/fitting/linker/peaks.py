"""Measuring the size of each channel, so that the graph can round them all finely."""

from collections.abc import Sequence
from functools import partial

import torch
from torch import Tensor, nn

from anaphora.english.linker.parameters import Parameters, Tensors
from anaphora.english.linker.pieces import Layout, Vocabulary
from anaphora.fitting.linker.batches import inputs
from anaphora.fitting.linker.model import Model

_PASSAGES = 8


@torch.no_grad()
def peaks(parameters: Parameters, passages: Sequence[list[str]], layout: Layout) -> Tensors:
    model, vocabulary = Model(parameters).eval(), Vocabulary(parameters.tokenizer)
    found: dict[str, Tensor] = {}

    def note(name: str, _: nn.Module, given: tuple[Tensor]) -> None:
        peak = given[0].abs().amax((0, 1))
        found[name] = torch.maximum(peak, found.get(name, peak))

    for name, part in model.named_modules():
        if isinstance(part, nn.Linear):
            part.register_forward_pre_hook(partial(note, name))
    for words in passages[:: -(-len(passages) // _PASSAGES)]:
        model(inputs([words[: layout.window // 2]], vocabulary, layout))
    return {name: peak.numpy() for name, peak in found.items()}
