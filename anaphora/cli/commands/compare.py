import math
from pathlib import Path

import click

from anaphora.cli import options
from anaphora.errors import InputError
from anaphora.support.workers import Workers


@click.command()
@click.argument("corpora", metavar="[CORPUS]...", nargs=-1)
@click.option(
    "--resolver",
    "chosen",
    metavar="NAME",
    multiple=True,
    help="A resolver or a Prolog file; may be repeated. By default all but neural.",
)
@click.option(
    "--faintest",
    "levels",
    metavar="LEVEL",
    type=click.FloatRange(0),
    multiple=True,
    help="Also run with no answer where the activation is under LEVEL; may be repeated.",
)
@options.weights
@options.workers
@options.encoding
@options.table_format
def command(
    corpora: tuple[str, ...],
    chosen: tuple[str, ...],
    levels: tuple[float, ...],
    weights: Path | None,
    workers: Workers,
    encoding: str,
    format: str,
) -> None:
    """Compare resolvers on the same parse of the same gold corpora.

    A CORPUS is three-brothers, rumpelstiltskin (by default both), or a file or folder that
    `anaphora evaluate` reads. Name exactly two resolvers to list where they disagree.
    """
    from anaphora.cli.progress import with_progress
    from anaphora.english.resolver import resolver_names
    from anaphora.evaluation.assessment import load_gold
    from anaphora.evaluation.comparison import Entrant, compare
    from anaphora.report import comparison_tables as tables
    from anaphora.support.resources import BUNDLED
    from anaphora.support.tables import render_sections

    if not all(map(math.isfinite, levels)):
        raise InputError("--faintest must be a number such as 0.5")
    gold = {name: load_gold(name, encoding) for name in corpora or BUNDLED}
    usual = ["memory", *(name for name in resolver_names() if name != "neural")]
    resolvers = list(dict.fromkeys(chosen or usual))
    entrants = [Entrant(name, level) for name in resolvers for level in sorted({0.0, *levels})]
    results = {
        name: list(
            with_progress(compare(documents, entrants, weights, workers), len(documents), name)
        )
        for name, documents in gold.items()
    }
    sections = {
        "accuracy": tables.accuracy_rows(results, resolvers),
        "leads": tables.lead_rows(results, resolvers),
    }
    if levels:
        sections["resolution_failure"] = tables.failure_rows(results, entrants)
    if len(resolvers) == 2:
        sections["disagreements"] = tables.disagreement_rows(results, *resolvers)
    text = render_sections({name: list(rows) for name, rows in sections.items()}, format)
    click.echo(text, nl=False)
