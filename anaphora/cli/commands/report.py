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

    DIR is `results` by default. The page also has the diff, the findings, and the classic effects
    that each model shows.
    """
    from anaphora.report.figures import draw_figures
    from anaphora.report.pages.replication import replication_page
    from anaphora.report.simulation_figures import effects_figure
    from anaphora.simulation.effects import usual_models
    from anaphora.support.files import refuse_overwriting, write_together
    from anaphora.thesis.studies import replication
    from anaphora.thesis.studies.diff import compare
    from anaphora.thesis.studies.findings import find_out

    refuse_overwriting(folder, [replication.PUBLISHED])
    ours = replication.read_figures(folder, encoding)
    drawings = draw_figures(ours, replication.published_figures())
    page = folder / "report.html"
    figures = {folder / drawing.file_name: drawing.svg for drawing in drawings}
    effects = effects_figure(usual_models())
    figures[folder / "effects.svg"] = effects[0]
    for path in [*figures, page]:
        refuse_overwriting(path, folder.glob("*.csv"))
    texts = figures | {page: replication_page(compare(ours), drawings, find_out(workers), effects)}
    write_together(texts)
    click.echo(f"Wrote {len(figures)} figures and {page}; open that in a browser.", err=True)
