"""What an installation's answers depend on, so that two installations can be compared."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from anaphora.support.resources import PROLOG

_PACKAGE = Path(__file__).resolve().parent.parent
_CODE, _WEIGHTS = (".py", ".pl"), (".tsv", ".onnx", ".safetensors", ".json", ".txt")


@cache
def release() -> dict[str, str]:
    """The version, and digests of the shipped weights and code."""
    from importlib.metadata import version

    # A wheel has the Prolog files and the tales inside the package, and a checkout beside it.
    beside = {_PACKAGE / "prolog", _PACKAGE / "corpora"}
    python = [path for path in _PACKAGE.rglob("*") if beside.isdisjoint(path.parents)]
    files = [*sorted(python, key=Path.as_posix), *sorted(PROLOG.rglob("*"), key=Path.as_posix)]
    return {
        "version": version("anaphora"),
        "weights": _digest(file for file in files if file.suffix in _WEIGHTS),
        "code": _digest(file for file in files if file.suffix in _CODE),
    }


def difference_from(theirs: dict[str, str]) -> str | None:
    """How this installation differs from the one whose `release()` is given, if it does."""
    ours = release()
    if ours["version"] != theirs["version"]:
        return f"has anaphora {ours['version']}, not {theirs['version']}"
    return next((f"has other {part}" for part in ours if ours[part] != theirs.get(part)), None)


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()
