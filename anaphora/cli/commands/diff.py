import sys
from pathlib import Path

import click

from anaphora.cli import options


@click.command()
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path), default="results")
@options.encoding
@options.table_format
def command(folder: Path, encoding: str, format: str) -> None:
    """Show the results in DIR beside the published ones.

    DIR is `results` by default. A cell reads published → ours (difference). The exit status is 1
    if a difference is not a known one.
    """
    from anaphora.report.diff_tables import diff_sections
    from anaphora.support.tables import render_sections
    from anaphora.thesis.studies.diff import compare
    from anaphora.thesis.studies.replication import read_figures

    diff = compare(read_figures(folder, encoding))
    compact = format not in ("csv", "json")
    click.echo(render_sections(diff_sections(diff, compact), format), nl=False)
    if not diff.curves:
        click.echo(f"{folder} has no wm-growth.csv, so the curves were not compared.", err=True)
    if compact:
        click.echo("\nEach cell above has the published figure, then ours. At best:", err=True)
        for best in (headline for headline in diff.headlines if headline.published_count):
            counts = f"published {best.published_count}, ours {best.our_count}"
            click.echo(f"  {best.corpus}, {best.model}: {counts}", err=True)
    click.echo(f"New differences: {diff.new_differences}.", err=True)
    if diff.new_differences:
        sys.exit(1)
