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
@options.resolver_options
@options.workers
@options.encoding
@options.table_format
def command(
    corpora: tuple[str, ...],
    chosen: tuple[str, ...],
    levels: tuple[float, ...],
    weights: Path | None,
    settings: dict[str, str | float],
    workers: Workers,
    encoding: str,
    format: str,
) -> None:
    """Compare resolvers on the same parse of the same texts.

    A CORPUS is three-brothers, rumpelstiltskin (by default both), or a file or folder that
    `anaphora evaluate` reads. Name exactly two resolvers to list where they disagree. For text
    with no annotation, only the disagreements are shown.
    """
    from anaphora.cli.scoring import scored
    from anaphora.english.resolver import resolver_names
    from anaphora.evaluation.corpora import entrants, load_corpus_or_text
    from anaphora.report.comparison_tables import comparison_sections
    from anaphora.support.resources import BUNDLED
    from anaphora.support.tables import render_sections

    if not all(map(math.isfinite, levels)):
        raise InputError("--faintest must be a number such as 0.5")
    gold = {name: load_corpus_or_text(name, encoding) for name in corpora or BUNDLED}
    field = entrants(chosen or _usual(resolver_names(), weights), weights, settings, levels)
    sections = comparison_sections(scored(gold, field, workers, is_timed=True))
    if not any(sections.values()):
        click.echo("The resolvers agree on every pronoun.", err=True)
    click.echo(render_sections(sections, format), nl=False)


def _usual(names: list[str], weights: Path | None) -> list[str | None]:
    """The default leads. Weights suit only one fitted resolver, and `neural` is slow."""
    from anaphora.english.weights import FITTED_RESOLVERS

    left_out = FITTED_RESOLVERS if weights else ("neural",)
    return [None, *(name for name in names if name not in left_out)]
