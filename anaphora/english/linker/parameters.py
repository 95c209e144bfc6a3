"""A network's numbers, under the names that the ONNX graph and the trainer share."""

import json
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from anaphora.errors import SetupError

Tensors = dict[str, NDArray[np.float32]]

_LAYER_PARTS = {
    "merge": "attention.output.dense",
    "merged": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "narrowed": "output.LayerNorm",
}


@dataclass(frozen=True)
class Parameters:
    tensors: Tensors
    tokenizer: str
    """As JSON."""
    attention_heads: int
    peaks: Tensors = field(default_factory=dict)
    """For each linear map, the largest size that each channel of its input has in ordinary text."""

    @property
    def layers(self) -> int:
        return sum(name.endswith(".project.weight") for name in self.tensors)


def read_encoder(
    folder: Path, attention_heads: int | None = None, layers: int | None = None
) -> Parameters:
    """A pretrained BERT or RoBERTa, as the model hub stores it, or its lowest `layers`.

    It has no ask or offer yet.
    """
    from safetensors import SafetensorError
    from safetensors.numpy import load_file

    try:
        stored = {
            name.removeprefix("roberta.").removeprefix("bert."): t.astype(np.float32, copy=False)
            for name, t in load_file(folder / "model.safetensors").items()
        }
        if attention_heads is None:
            config = json.loads((folder / "config.json").read_bytes())
            attention_heads = config["num_attention_heads"]
        tokenizer = (folder / "tokenizer.json").read_text("utf-8")
        return Parameters(_renamed(stored, layers), tokenizer, attention_heads)
    except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
        raise SetupError(
            f"{folder}: not an encoder shaped like BERT or RoBERTa: {error}"
        ) from error


def _renamed(stored: Tensors, layers: int | None = None) -> Tensors:
    positions, types = (
        stored[f"embeddings.{name}_embeddings.weight"] for name in ("position", "token_type")
    )
    is_roberta = len(types) == 1  # which never uses its first two positions
    tensors = {
        "pieces.weight": stored["embeddings.word_embeddings.weight"],
        "positions.weight": positions[2:] if is_roberta else positions,
        "marks.weight": types[[0, -1]],
    }
    layers = layers or sum(name.endswith("query.weight") for name in stored)
    for kind in ("weight", "bias"):
        tensors[f"embedded.{kind}"] = stored[f"embeddings.LayerNorm.{kind}"]
        for number in range(layers):
            ours, theirs = f"layers.{number}", f"encoder.layer.{number}"
            tensors[f"{ours}.project.{kind}"] = np.concatenate(
                [stored[f"{theirs}.attention.self.{p}.{kind}"] for p in ("query", "key", "value")]
            )
            for part, their_part in _LAYER_PARTS.items():
                tensors[f"{ours}.{part}.{kind}"] = stored[f"{theirs}.{their_part}.{kind}"]
    return tensors


def rounded(
    matrix: NDArray[np.float32], levels: int = 127
) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers up to `levels` in size, and the step of each row."""
    steps = (np.abs(matrix).max(1).clip(1e-8) / levels).astype(np.float32)
    return np.rint(matrix / steps[:, None]).astype(np.int8), steps
