"""A progress bar on standard error, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import click

Item = TypeVar("Item")

_WORTH_A_BAR = 30_000  # characters


def with_progress(items: Iterable[Item], length: int, label: str) -> Iterator[Item]:
    """The same items, counted off as they arrive."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(items, length, label, hidden, show_pos=True, file=sys.stderr) as bar:
        yield from bar


@contextmanager
def counting(characters: int, label: str) -> Iterator[Callable[[int], None]]:
    """A function that moves a bar on through a text, if the text is long enough to wait for."""
    hidden = characters < _WORTH_A_BAR or not sys.stderr.isatty()
    with click.progressbar(length=characters, label=label, hidden=hidden, file=sys.stderr) as bar:
        yield bar.update
