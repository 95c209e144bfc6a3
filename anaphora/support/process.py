"""Savings that are safe only when the process is anaphora's own, and not a user's program."""

import ctypes
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

_is_ours = False


def claim() -> None:
    """Declare that this process runs nothing but anaphora."""
    global _is_ours
    _is_ours = True


def is_ours() -> bool:
    return _is_ours


def give_back_memory() -> None:
    """The GNU C library keeps what one thread has freed from the others, unless it is asked."""
    if _has_glibc():
        ctypes.CDLL(None).malloc_trim(0)


@cache
def _has_glibc() -> bool:
    return platform.libc_ver()[0] == "glibc"


@contextmanager
def hiding(library: str) -> Iterator[None]:
    """Keep a slow optional dependency out of what the block imports. It can be imported later."""
    if not _is_ours or library in sys.modules:
        yield
        return
    sys.modules[library] = None  # type: ignore[assignment]  # which makes its import fail
    try:
        yield
    finally:
        del sys.modules[library]
