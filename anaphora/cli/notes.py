"""What the grammar says of a text that it could read only by guessing, or in fragments."""

from collections.abc import Iterable

import click

from anaphora.support.tables import printable


def tell(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(f"note: {printable(note)}", err=True)
