"""The option that gives the user's own cast."""

import functools
from pathlib import Path
from typing import Any

import click

from anaphora.cli.options import Command


def cast(command: Command) -> Command:
    """Add the rows of --cast to the argument `settings`. It stands below `resolver_options`."""

    @functools.wraps(command)
    def gathered(cast: Path | None, settings: dict[str, Any], **others: Any) -> None:
        if cast is not None:
            from anaphora.english.characters.cast_files import cast_rows
            from anaphora.support.files import refuse_overwriting

            if out := others.get("out"):
                refuse_overwriting(out, [cast])
            settings = settings | {"cast": cast_rows(cast)}
        command(settings=settings, **others)

    meaning = "Your own names, aliases and genders, as in the table `aliases` of `characters`."
    return click.option("--cast", type=click.Path(path_type=Path), help=meaning)(gathered)
