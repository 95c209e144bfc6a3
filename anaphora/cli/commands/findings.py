import click

from anaphora.cli import options


@click.command()
@options.jobs
@options.table_format
def command(jobs: int, format: str) -> None:
    """Compute what the thesis could not: intervals, held-out decays, ablations, a baseline."""
    from anaphora.experiments.findings import NOTES, find_out
    from anaphora.report.tables import render_sections

    click.echo(render_sections(find_out(jobs), format, NOTES), nl=False)
