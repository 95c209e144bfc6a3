from pathlib import Path

import click

from anaphora.cli import options
from anaphora.cli.notes import tell
from anaphora.support.workers import Workers


@click.command()
@click.argument("sources", metavar="[CORPUS... | FILE.toml]", nargs=-1)
@options.parameter_texts
@click.option(
    "--resolver",
    "resolvers",
    metavar="NAME",
    multiple=True,
    help="Sweep this English resolver or Prolog file, on gold data; may be repeated.",
)
@options.weights
@options.words
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The CSV file for the results. By default, one in results/ that is named after the sweep.",
)
@options.workers
@options.encoding
@options.table_format
def command(
    sources: tuple[str, ...],
    texts: dict[str, str],
    resolvers: tuple[str, ...],
    weights: Path | None,
    words: tuple[str, ...],
    out: Path | None,
    workers: Workers,
    encoding: str,
    format: str,
) -> None:
    """Run corpora under every combination of some parameters' values.

    The corpora are both tales by default. With --resolver they are anything that `evaluate` reads.
    If the sweep is interrupted, the same command goes on from where it stopped. Each parameter
    takes a schedule:

    \b
      0.1,0.2,0.5            a list
      0.05:0.3:0.05          a range, with its step
      log:0.0001:0.1:4       4 values with equal ratios
      near1:0.99:0.999999:5  5 values whose distances from 1 have equal ratios
    """
    from anaphora.cli.progress import with_progress
    from anaphora.evaluation.sweeps import sweep_of
    from anaphora.support.journal import fingerprint
    from anaphora.support.tables import render
    from anaphora.thesis.studies.plans import make_grid, sweep_design
    from anaphora.thesis.studies.sweeps import run_sweep

    grid = make_grid({"resolver": resolvers or None, "weights": weights, **texts})
    sweep = sweep_of(sweep_design(sources, words, encoding, grid))
    out = out or Path("results", f"sweep-{fingerprint(sweep.description)}.csv")
    rows = run_sweep(sweep, out, workers, lambda done: with_progress(done, len(sweep), sweep.step))
    tell(sweep.notes())
    brief = list(dict.fromkeys(sweep.main_columns))
    click.echo(render(rows, format, None if format in ("csv", "json") else brief), nl=False)
    click.echo(f"Wrote {out}", err=True)
