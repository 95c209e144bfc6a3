from pathlib import Path

import click

from anaphora.cli import options
from anaphora.support.workers import Workers


@click.command()
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path), default="results")
@options.workers
@options.encoding
def command(folder: Path, workers: Workers, encoding: str) -> None:
    """Draw the thesis's figures from the results in DIR, and write DIR/report.html.

    DIR is `results` by default. The page also has the diff and the findings.
    """
    from anaphora.report.figures import draw_figures
    from anaphora.report.pages.replication import replication_page
    from anaphora.support.files import refuse_overwriting, write_together
    from anaphora.thesis.studies import replication
    from anaphora.thesis.studies.diff import compare
    from anaphora.thesis.studies.findings import find_out

    refuse_overwriting(folder, [replication.PUBLISHED])
    ours = replication.read_figures(folder, encoding)
    drawings = draw_figures(ours, replication.published_figures())
    page = folder / "report.html"
    figures = {folder / drawing.file_name: drawing.svg for drawing in drawings}
    for path in [*figures, page]:
        refuse_overwriting(path, folder.glob("*.csv"))
    texts = figures | {page: replication_page(compare(ours), drawings, find_out(workers))}
    write_together(texts)
    click.echo(f"Wrote {len(figures)} figures and {page}; open that in a browser.", err=True)
