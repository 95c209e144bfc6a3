"""The large network: a pretrained encoder from the model hub, changed by a small adapter file."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from anaphora.english.encoder.installation import encoder_folder
from anaphora.english.linker.graph import to_onnx
from anaphora.english.linker.network import FORMAT, SHIPPED, Linker
from anaphora.english.linker.parameters import Parameters, Tensors, read_encoder, rounded
from anaphora.english.linker.pieces import Layout
from anaphora.errors import InputError, SetupError

SHIPPED_ADAPTERS = SHIPPED.with_name("adapters.safetensors")


@cache
def load_large_linker(path: Path | None = None) -> Linker:
    """The encoder with the adapters at `path`, or the shipped ones. Each is loaded once."""
    return Linker(to_onnx(*read_adapted(path or SHIPPED_ADAPTERS, encoder_folder())))


def read_adapted(path: Path, folder: Path) -> tuple[Parameters, Layout]:
    """The encoder in `folder`, with the adapters at `path` added in."""
    try:
        with safe_open(path, "np") as file:
            about = json.loads(file.metadata()["anaphora"])
            stored = {name: file.get_tensor(name).astype(np.float32) for name in file.keys()}  # noqa: SIM118
    except (OSError, SafetensorError, KeyError, TypeError) as error:
        raise InputError(f"{path}: not adapters that `anaphora fit` wrote, or cut off") from error
    if about["format"] != FORMAT:
        raise InputError(f"{path}: made by a later anaphora; upgrade to read it")
    encoder = read_encoder(folder, about["attention_heads"], about["layers"])
    if not np.allclose(_fingerprint(encoder), about["fingerprint"], rtol=1e-3):
        raise SetupError(f"{path}: these adapters are for another encoder than that in {folder}")
    peaks = {n.removesuffix(".peaks"): stored.pop(n) for n in list(stored) if n.endswith(".peaks")}
    for name in [name for name in stored if name.endswith(".steps")]:
        stored[name.removesuffix(".steps")] *= stored.pop(name)[:, None]
    return replace(adapted(encoder, stored), peaks=peaks), Layout(*about["layout"])


def adapted(encoder: Parameters, adapters: Tensors) -> Parameters:
    """A product of `up` and `down` is added to its matrix. Other tensors replace the encoder's."""
    tensors = dict(encoder.tensors)
    for name, tensor in adapters.items():
        part, _, kind = name.rpartition(".")
        if kind == "up":
            tensors[f"{part}.weight"] = (
                tensors[f"{part}.weight"] + tensor @ adapters[f"{part}.down"]
            )
        elif kind != "down":
            tensors[name] = tensor
    return replace(encoder, tensors=tensors)


def adapter_file(encoder: Parameters, adapters: Tensors, peaks: Tensors, layout: Layout) -> bytes:
    stored: dict[str, np.ndarray] = {f"{n}.peaks": p.astype(np.float16) for n, p in peaks.items()}
    for name, tensor in adapters.items():
        if tensor.ndim == 2 and name != "marks.weight":
            stored[name], stored[f"{name}.steps"] = rounded(tensor)
        else:
            stored[name] = tensor
    about = {
        "format": FORMAT,
        "attention_heads": encoder.attention_heads,
        "layers": encoder.layers,
        "layout": layout,
        "fingerprint": _fingerprint(encoder),
    }
    return save(stored, {"anaphora": json.dumps(about)})


def _fingerprint(encoder: Parameters) -> list[float]:
    """Tells an encoder from another of the same shape."""
    return [float(size) for size in np.abs(encoder.tensors["pieces.weight"][:8]).sum(1)]
