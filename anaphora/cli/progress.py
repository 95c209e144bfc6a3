"""A progress bar on standard error, shown only on a terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TypeVar

import click

Item = TypeVar("Item")

Watch = Callable[[int], AbstractContextManager[Callable[[int], None] | None]]
"""Given the length of a text, the function that is to be told of progress through it, if any."""

_WORTH_A_BAR = 30_000  # characters


def with_progress(items: Iterable[Item], length: int | None, label: str) -> Iterator[Item]:
    """The same items, counted off as they arrive."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(items, length, label, hidden, show_pos=True, file=sys.stderr) as bar:
        yield from bar


def unwatched(characters: int) -> AbstractContextManager[None]:
    return nullcontext()


def counting(characters: int, label: str) -> AbstractContextManager[Callable[[int], None]]:
    """A function that moves a bar on through a text, if the text is long enough to wait for."""
    return stepping(characters, label, is_wanted=characters >= _WORTH_A_BAR)


@contextmanager
def stepping(steps: int, label: str, is_wanted: bool = True) -> Iterator[Callable[[int], None]]:
    """A function that moves a bar on by some of its steps."""
    hidden = not (is_wanted and sys.stderr.isatty())
    with click.progressbar(length=steps, label=label, hidden=hidden, file=sys.stderr) as bar:
        yield bar.update
