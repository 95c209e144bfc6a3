import click

from anaphora.cli import options
from anaphora.support.workers import Workers


@click.command()
@options.workers
@options.table_format
def command(workers: Workers, format: str) -> None:
    """Compute what the thesis could not: intervals, held-out decays, ablations, a baseline."""
    from anaphora.support.tables import render_sections
    from anaphora.thesis.studies.findings import NOTES, find_out

    click.echo(render_sections(find_out(workers), format, NOTES), nl=False)
