"""A progress bar on standard error, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

import click

Item = TypeVar("Item")

_WORTH_A_BAR = 30_000  # characters


def with_progress(items: Iterable[Item], length: int, label: str) -> Iterator[Item]:
    """The same items, counted off as they arrive."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(items, length, label, hidden, show_pos=True, file=sys.stderr) as bar:
        yield from bar


def counting(characters: int, label: str) -> AbstractContextManager[Callable[[int], None]]:
    """A function that moves a bar on through a text, if the text is long enough to wait for."""
    return stepping(characters, label, is_wanted=characters >= _WORTH_A_BAR)


@contextmanager
def stepping(steps: int, label: str, is_wanted: bool = True) -> Iterator[Callable[[int], None]]:
    """A function that moves a bar on by some of its steps."""
    hidden = not (is_wanted and sys.stderr.isatty())
    with click.progressbar(length=steps, label=label, hidden=hidden, file=sys.stderr) as bar:
        yield bar.update
