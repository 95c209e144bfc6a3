"""Finding the pretrained encoder, and fetching it from the model hub."""

import os
from importlib.util import find_spec
from pathlib import Path

from anaphora.errors import SetupError

ENCODER = "FacebookAI/roberta-base"
REVISION = "e2da8e2f811d1448a5b465c236feacd80ffbac7b"
"""The shipped adapters change these very weights."""
FILES = ("model.safetensors", "tokenizer.json")
_LIBRARIES = ("torch", "onnx", "safetensors", "tokenizers", "huggingface_hub")


def has_extra() -> bool:
    """Whether the libraries of the `neural` extra are installed."""
    return all(map(find_spec, _LIBRARIES))


def encoder_name() -> str:
    """A name on the model hub, or a folder."""
    return os.environ.get("ANAPHORA_ENCODER") or ENCODER


def encoder_folder() -> Path:
    """Where the encoder's files are. This never uses the network."""
    if not has_extra():
        advice = "run `pip install 'anaphora[neural]'` and then `anaphora setup`"
        raise SetupError(f"the neural resolver needs its extra; {advice}")
    if folder := _local_copy():
        return folder
    raise SetupError(f"the encoder {encoder_name()} is not installed; run `anaphora setup`")


def needs_encoder() -> bool:
    """Whether `install_encoder` has anything to do."""
    return has_extra() and _local_copy() is None


def install_encoder() -> None:
    """Download the encoder into the model hub's own cache."""
    from huggingface_hub import hf_hub_download

    try:
        for file in FILES:
            hf_hub_download(encoder_name(), file, revision=_revision())
    except Exception as error:  # the hub's errors share no narrower base
        cause = " ".join(str(error).split())
        raise SetupError(f"cannot download the encoder {encoder_name()}: {cause}") from error


def _revision() -> str | None:
    return REVISION if encoder_name() == ENCODER else None


def _local_copy() -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    name = encoder_name()
    if (folder := Path(name).expanduser()).is_dir():
        if missing := [file for file in FILES if not (folder / file).is_file()]:
            raise SetupError(f"ANAPHORA_ENCODER: the folder {name} has no {missing[0]}")
        return folder
    try:
        found = [try_to_load_from_cache(name, file, revision=_revision()) for file in FILES]
    except ValueError as error:
        raise SetupError(f"ANAPHORA_ENCODER: {name} is not a folder or a model's name") from error
    return Path(str(found[0])).parent if all(isinstance(path, str) for path in found) else None
