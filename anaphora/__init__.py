"""Pronoun resolution by a model of human memory. docs/api.md describes each name."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from anaphora.api import check, explain, run, sweep
    from anaphora.errors import AnaphoraError, InputError, SetupError
    from anaphora.exploring.memory import Memory
    from anaphora.exploring.text_memory import TextMemory
    from anaphora.meanings import Meaning, meaning
    from anaphora.resolving import resolve
    from anaphora.resolving.rewriting import rewrite

__all__ = [
    "AnaphoraError",
    "InputError",
    "Meaning",
    "Memory",
    "SetupError",
    "TextMemory",
    "check",
    "explain",
    "meaning",
    "resolve",
    "rewrite",
    "run",
    "sweep",
]

# Each is imported on first use, so that the command line starts quickly.
_HOMES = {
    "api": ("check", "explain", "run", "sweep"),
    "errors": ("AnaphoraError", "InputError", "SetupError"),
    "meanings": ("Meaning", "meaning"),
    "exploring.memory": ("Memory",),
    "exploring.text_memory": ("TextMemory",),
    "resolving": ("resolve",),
    "resolving.rewriting": ("rewrite",),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
