"""Pronoun resolution by a model of human memory. docs/api.md describes each name."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from anaphora.english.characters.tables import Characters, characters
    from anaphora.english.resolver import resolve
    from anaphora.english.resolving_files import resolve_files
    from anaphora.english.rewriting.api import changes, rewrite, rewrite_file
    from anaphora.english.text_memory import TextMemory
    from anaphora.errors import AnaphoraError, InputError, SetupError
    from anaphora.evaluation.sweeps import sweep
    from anaphora.semantics.meanings import Meaning, meaning
    from anaphora.simulation.experiment import simulate
    from anaphora.thesis.api import check, explain, run
    from anaphora.thesis.memory import Memory

__all__ = [
    "AnaphoraError",
    "Characters",
    "InputError",
    "Meaning",
    "Memory",
    "SetupError",
    "TextMemory",
    "changes",
    "characters",
    "check",
    "explain",
    "meaning",
    "resolve",
    "resolve_files",
    "rewrite",
    "rewrite_file",
    "run",
    "simulate",
    "sweep",
]

# Each is imported on first use, so that the command line starts quickly.
_HOMES = {
    "thesis.api": ("check", "explain", "run"),
    "evaluation.sweeps": ("sweep",),
    "errors": ("AnaphoraError", "InputError", "SetupError"),
    "semantics.meanings": ("Meaning", "meaning"),
    "simulation.experiment": ("simulate",),
    "thesis.memory": ("Memory",),
    "english.text_memory": ("TextMemory",),
    "english.characters.tables": ("Characters", "characters"),
    "english.resolver": ("resolve",),
    "english.resolving_files": ("resolve_files",),
    "english.rewriting.api": ("changes", "rewrite", "rewrite_file"),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
