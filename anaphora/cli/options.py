"""Options that several commands share."""

import click

from anaphora.report.tables import FORMATS

table_format = click.option(
    "--format", "format", type=click.Choice(FORMATS), default="table", show_default=True
)
encoding = click.option(
    "--encoding", default="utf-8", show_default=True, help="The encoding of the input files."
)
