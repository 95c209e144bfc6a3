from pathlib import Path

import click

from anaphora.cli import options
from anaphora.cli.progress import with_progress
from anaphora.support.workers import Workers


@click.command()
@click.argument("corpora", metavar="GOLD...", nargs=-1, required=True)
@click.option(
    "--resolver",
    "resolvers",
    metavar="NAME",
    multiple=True,
    default=["memory"],
    show_default=True,
    help="A resolver's name or a Prolog file; may be repeated.",
)
@options.weights
@options.workers
@options.encoding
@options.table_format
def command(
    corpora: tuple[str, ...],
    resolvers: tuple[str, ...],
    weights: Path | None,
    workers: Workers,
    encoding: str,
    format: str,
) -> None:
    """Score resolvers on gold data, which they read as raw text.

    Each GOLD is a file or folder in CoNLL-2012, CoNLL-U, GAP or WinoBias format, or a tagged tale
    such as `three-brothers`. Figures are percentages; low and high bound a 95% interval.
    """
    from anaphora.english.portable import PortableResolver
    from anaphora.evaluation.assessment import evaluate, load_gold
    from anaphora.report.accuracy_tables import accuracy_sections
    from anaphora.support.tables import render_sections

    chosen = [PortableResolver.of(name, weights) for name in resolvers]
    results = {}
    for corpus, documents in {name: load_gold(name, encoding) for name in corpora}.items():
        rows = with_progress(evaluate(documents, chosen, workers), len(documents), corpus)
        for resolver, assessments in zip(resolvers, zip(*rows, strict=True), strict=True):
            results[corpus, resolver] = assessments
    click.echo(render_sections(accuracy_sections(results), format), nl=False)
