"""The pair networks' place in a weights file: its first line, which to Prolog is a comment."""

import base64
from pathlib import Path

from anaphora.errors import InputError
from anaphora.support.files import read_text

_MARK = "# pair networks, as safetensors in base64: "


def has_networks(file: Path) -> bool:
    """Whether the weights were fitted for the `neural` resolver of 0.2.0."""
    return read_text(file).startswith(_MARK)


def networks_in(file: Path) -> bytes:
    """The serialised networks."""
    line = read_text(file).partition("\n")[0]
    try:
        return base64.b64decode(line.removeprefix(_MARK))
    except ValueError as error:
        raise InputError(f"{file}:1: the pair networks are damaged") from error
