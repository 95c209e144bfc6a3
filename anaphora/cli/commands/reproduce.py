from pathlib import Path

import click

from anaphora.cli import options
from anaphora.support.workers import Workers


@click.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="results",
    show_default=True,
    help="The folder for the result tables.",
)
@options.workers
@options.table_format
def command(out: Path, workers: Workers, format: str) -> None:
    """Make the thesis's 68 runs, and write their tables."""
    from anaphora.cli.progress import with_progress
    from anaphora.support.files import refuse_overwriting
    from anaphora.support.tables import render
    from anaphora.thesis.studies import replication
    from anaphora.thesis.studies.sweeps import run_jobs

    refuse_overwriting(out, [replication.PUBLISHED])
    plan = replication.thesis_plan()
    figures = replication.figures_of(with_progress(run_jobs(plan, workers), len(plan), "Runs"))
    replication.write_figures(figures, out)
    published = replication.published_figures().counts
    rows = [
        {
            **name._asdict(),
            **counts,
            "correct_strict": figures.strict[name],
            "correct_published": published[name]["correct"],
        }
        for name, counts in figures.counts.items()
    ]
    click.echo(render(rows, format), nl=False)
    click.echo(f"Wrote {out / 'results.csv'}; `anaphora diff {out}` compares it in full.", err=True)
