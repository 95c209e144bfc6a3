from pathlib import Path

import click

from anaphora.cli import options
from anaphora.support.workers import Workers


@click.command()
@click.argument("corpora", metavar="GOLD...", nargs=-1, required=True)
@click.option(
    "--resolver",
    "resolvers",
    metavar="NAME",
    multiple=True,
    help="A resolver's name or a Prolog file; may be repeated.",
)
@options.weights
@options.resolver_options
@options.workers
@options.encoding
@options.table_format
def command(
    corpora: tuple[str, ...],
    resolvers: tuple[str, ...],
    weights: Path | None,
    settings: dict[str, str | float],
    workers: Workers,
    encoding: str,
    format: str,
) -> None:
    """Score resolvers on gold data, which they read as raw text.

    Each GOLD is a file or folder in CoNLL-2012, CoNLL-U, GAP, WinoBias or PDNC format, or a tagged
    tale such as `three-brothers`. Figures are percentages; low and high bound a 95% interval.
    """
    from anaphora.cli.scoring import scored
    from anaphora.evaluation.corpora import entrants, load_corpus
    from anaphora.report.accuracy_tables import accuracy_sections
    from anaphora.support.tables import render_sections

    gold = {name: load_corpus(name, encoding) for name in corpora}
    results = scored(gold, entrants(resolvers or [None], weights, settings), workers)
    click.echo(render_sections(accuracy_sections(results), format), nl=False)
