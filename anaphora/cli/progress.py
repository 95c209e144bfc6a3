"""A progress bar on standard error, shown only on a terminal."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

Item = TypeVar("Item")


def with_progress(items: Iterable[Item], length: int, label: str) -> Iterator[Item]:
    """The same items, counted off as they arrive."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(items, length, label, hidden, show_pos=True, file=sys.stderr) as bar:
        yield from bar
