import sys
from pathlib import Path

import click

from anaphora.cli import options
from anaphora.errors import InputError


@click.command()
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path), default="results")
@click.option("--brief", is_flag=True, help="Only the headlines, on one screen.")
@options.encoding
@options.table_format
def command(folder: Path, brief: bool, encoding: str, format: str) -> None:
    """Show the results in DIR beside the published ones.

    DIR is `results` by default. A cell reads published → ours (difference). The exit status is 1
    if a difference is not a known one.
    """
    from anaphora.report.diff_tables import diff_in_brief, diff_sections
    from anaphora.support.tables import render_sections
    from anaphora.thesis.studies.diff import compare
    from anaphora.thesis.studies.replication import read_figures

    if brief and format != "table":
        raise InputError("--brief is for reading; leave out --format")
    diff = compare(read_figures(folder, encoding))
    if not diff.curves:
        click.echo(f"{folder} has no wm-growth.csv, so the curves were not compared.", err=True)
    if brief:
        click.echo(diff_in_brief(diff, folder), nl=False)
    else:
        compact = format not in ("csv", "json")
        click.echo(render_sections(diff_sections(diff, compact), format), nl=False)
        if compact:
            click.echo("\nEach cell above has the published figure, then ours.", err=True)
            click.echo("For the headlines alone, add --brief.", err=True)
        click.echo(f"New differences: {diff.new_differences}.", err=True)
    if diff.new_differences:
        sys.exit(1)
