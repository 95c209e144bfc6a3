import click

from anaphora.cli import options
from anaphora.parallel import Workers


@click.command()
@options.workers
@options.table_format
def command(workers: Workers, format: str) -> None:
    """Compute what the thesis could not: intervals, held-out decays, ablations, a baseline."""
    from anaphora.experiments.findings import NOTES, find_out
    from anaphora.tables import render_sections

    click.echo(render_sections(find_out(workers), format, NOTES), nl=False)
