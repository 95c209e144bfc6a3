"""The lower layers of RoBERTa, with 8-bit weights, giving out their queries and keys.

`transformers` has no way to stop inside a layer or to give attention for a few pairs of tokens
only, and takes longer to import than a tale takes to read.
"""

import warnings
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors import safe_open
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from anaphora.errors import SetupError

LAYERS = 10
"""Attention is read from this many layers. The last is run no further than that."""
HEADS, HEAD_WIDTH = 12, 64
WIDTH = HEADS * HEAD_WIDTH

_BEGIN, _END = 0, 2
_FIRST_POSITION = 2
# Any ordinary prose shows which channels carry outsized values.
_SAMPLE = (
    'The ferry was late again. "We shall miss the train," said Mrs. Okafor, who had been watching '
    "the river since six; but her brothers only laughed, and went on with their cards. In 1911 the "
    "company had bought two new boats (at a cost of $40,000), and it still hadn't paid for them. "
    "Why should anyone care? I think you know. The old pilot, Tom Reed, shook his head--he had "
    "seen worse--and told her that the water would fall by morning!"
)


class Encoding(NamedTuple):
    """What the encoder makes of some tokens. Heads are numbered through all the layers."""

    queries: Tensor
    """Token, head, channel."""
    keys: Tensor
    normalisers: Tensor
    """Token, head. The log of an attention weight is query · key less this."""
    states: Tensor
    """Token, channel: what the last layer was given."""


class Encoder:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        with safe_open(folder / "model.safetensors", "pt") as file:
            names = {name.removeprefix("roberta."): name for name in file.keys()}  # noqa: SIM118

            def read(name: str) -> Tensor:
                tensor: Tensor = file.get_tensor(names[name])
                return tensor.float()

            self._words = read("embeddings.word_embeddings.weight")
            self._positions = (
                read("embeddings.position_embeddings.weight")[_FIRST_POSITION:]
                + read("embeddings.token_type_embeddings.weight")[0]
            )
            self._norm = _norm(read, "embeddings")
            self._layers = [_Layer(read, f"encoder.layer.{number}") for number in range(LAYERS)]
        self.fingerprint = self._words[:256, :4].sum(0)
        """Tells this encoder from another of the same shape."""
        self.encode(self.tokenizer.encode(_SAMPLE, add_special_tokens=False).ids, torch.tensor([0]))

    @torch.no_grad()
    def encode(self, tokens: Sequence[int], wanted: Tensor) -> Encoding:
        """Read at most 510 `tokens`, and report on those at the positions `wanted`."""
        ids, wanted = torch.tensor([_BEGIN, *tokens, _END]), wanted + 1
        hidden = self._norm(self._words[ids] + self._positions[: len(ids)])
        queries, keys, normalisers = [], [], []
        for number, layer in enumerate(self._layers):
            query, key, value = layer.project(hidden).view(-1, 3, HEADS, HEAD_WIDTH).unbind(1)
            # The one attention kernel that also returns its softmax's normaliser.
            mixed, normaliser = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu(
                *(part.transpose(0, 1)[None] for part in (query, key, value))
            )
            queries.append(query[wanted] * HEAD_WIDTH**-0.5)
            keys.append(key[wanted])
            normalisers.append(normaliser[0].T[wanted])
            if number + 1 < LAYERS:
                hidden = layer.finish(hidden, mixed[0].transpose(0, 1).flatten(1))
        return Encoding(
            torch.cat(queries, 1), torch.cat(keys, 1), torch.cat(normalisers, 1), hidden[wanted]
        )


@cache
def load_encoder(folder: Path) -> Encoder:
    """The encoder in `folder`, loaded once."""
    if torch.backends.quantized.engine == "none":
        torch.backends.quantized.engine = "qnnpack"
    try:
        return Encoder(folder)
    except Exception as error:  # tokenizers raises Exception itself
        cause = " ".join(str(error).split())
        raise SetupError(f"{folder}: not an encoder shaped like roberta-base: {cause}") from error


_Read = Callable[[str], Tensor]


class _Layer:
    def __init__(self, read: _Read, name: str) -> None:
        parts = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        self.project = _Linear(read, *parts)
        self._merge = _Linear(read, f"{name}.attention.output.dense")
        self._widen = _Linear(read, f"{name}.intermediate.dense")
        self._narrow = _Linear(read, f"{name}.output.dense")
        self._norms = _norm(read, f"{name}.attention.output"), _norm(read, f"{name}.output")

    def finish(self, hidden: Tensor, mixed: Tensor) -> Tensor:
        hidden = self._norms[0](self._merge(mixed).add_(hidden))
        return self._norms[1](self._narrow(functional.gelu(self._widen(hidden))).add_(hidden))


class _Linear:
    """A linear map that turns to 8 bits after its first input.

    A few channels are twenty times the rest, which would leave the rest few levels. So each is
    shrunk, and its weights grown to match (SmoothQuant, Xiao and others 2023).
    """

    def __init__(self, read: _Read, *names: str) -> None:
        self._weight = torch.cat([read(f"{name}.weight") for name in names])
        self._bias = torch.cat([read(f"{name}.bias") for name in names])
        self._shrinking: Tensor | None = None

    def __call__(self, inputs: Tensor) -> Tensor:
        if self._shrinking is None:
            outputs = functional.linear(inputs, self._weight, self._bias)
            self._shrinking = inputs.abs().amax(0).clamp_min(1.0) ** -0.6
            self._packed = _pack(self._weight / self._shrinking, self._bias)
            del self._weight
        else:
            # Inputs keep to 7 bits, or sums overflow on processors without VNNI.
            seven_bits = torch.backends.quantized.engine != "qnnpack"
            shrunk = inputs * self._shrinking
            outputs = torch.ops.quantized.linear_dynamic(shrunk, self._packed, seven_bits)
        return outputs


def _pack(weight: Tensor, bias: Tensor) -> object:
    steps = weight.abs().amax(1).clamp_min(1e-8).double() / 127
    zeros = torch.zeros(len(weight), dtype=torch.long)
    with warnings.catch_warnings(action="ignore"):  # that quantized tensors are deprecated
        rounded = torch.quantize_per_channel(weight, steps, zeros, 0, torch.qint8)
        return torch.ops.quantized.linear_prepack(rounded, bias)


def _norm(read: _Read, name: str) -> Callable[[Tensor], Tensor]:
    weight, bias = read(f"{name}.LayerNorm.weight"), read(f"{name}.LayerNorm.bias")
    return lambda hidden: functional.layer_norm(hidden, (WIDTH,), weight, bias)
