"""The options that say how files of English are read."""

import functools
from typing import Any

import click

from anaphora.cli import options
from anaphora.english.formats.sources import FORMATS, Reading


def reading(command: options.Command) -> options.Command:
    """Give `command` the argument `reading`."""

    @functools.wraps(command)
    def gathered(encoding: str, field: str, input_format: str | None, **others: Any) -> None:
        command(reading=Reading(encoding, field, input_format), **others)

    field = click.option(
        "--field", default="text", show_default=True, help="The field with each record's text."
    )
    input_format = click.option(
        "--input-format", type=click.Choice(FORMATS), help="By default, what a file's name ends in."
    )
    decorated: options.Command = field(input_format(options.encoding(gathered)))
    return decorated
