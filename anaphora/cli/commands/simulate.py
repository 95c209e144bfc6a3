from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from anaphora.cli import options
from anaphora.errors import InputError

if TYPE_CHECKING:
    from anaphora.simulation.fitting import Fit

_DEFAULT = click.core.ParameterSource.DEFAULT


@click.command()
@click.argument("source", metavar="ITEMS.csv", required=False)
@click.option("--model", help="The thesis's memory, with thompson, act-r or a Prolog file.")
@options.resolver
@options.resolver_options
@click.option("--parameters", "is_listing", is_flag=True, help="List the model's parameters.")
@click.option(
    "--participants", type=click.IntRange(1), help="Give so many readers' trials, as CSV."
)
@click.option(
    "--seed",
    type=click.IntRange(0),
    default=1,
    show_default=True,
    help="For the trials, and for the items that a fit holds out.",
)
@click.option("--fit", metavar="NAME,...", multiple=True, help="Fit these to the responses.")
@click.option("--choice", metavar="COLUMN", help="The words chosen; by default choice.")
@click.option("--time", metavar="COLUMN", help="The milliseconds; by default latency_ms or rt.")
@click.option("--count", metavar="COLUMN", help="How many readers a row counts; by default count.")
@click.option("--group", metavar="COLUMN", help="Hold out together the items that agree in this.")
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The .svg, .png or .pdf file for the fit's plot. By default, one in results/.",
)
@click.option("--field", default="text", show_default=True, help="The column of the texts.")
@options.words
@options.encoding
@options.table_format
def command(
    source: str | None,
    model: str | None,
    resolver: str | None,
    weights: Path | None,
    settings: dict[str, Any],
    is_listing: bool,
    participants: int | None,
    seed: int,
    fit: tuple[str, ...],
    field: str,
    words: tuple[str, ...],
    encoding: str,
    format: str,
    **fitting: Any,
) -> None:
    """Predict what readers make of the [bracketed] pronoun in each of an experiment's items.

    Each candidate gets a probability and a time of retrieval, and an empty one is a failure. The
    default model is the resolver cue-based, which is fitted to people's choices. With --fit, the
    file also has people's responses, and a quarter of its items are held out to test the fit.
    """
    from anaphora.cli.streams import read_document
    from anaphora.simulation.experiment import simulate_items
    from anaphora.simulation.items import items_of_table
    from anaphora.simulation.models import Model
    from anaphora.support.tables import render

    chosen = Model.of(model, resolver, weights, words, settings)
    if is_listing:
        click.echo(render(chosen.parameters(), format, ["parameter", "value", "meaning"]), nl=False)
        return
    if source is None:
        raise click.UsageError("Missing argument 'ITEMS.csv'.")
    if not fit and (stray := [name for name, value in fitting.items() if value is not None]):
        raise InputError(f"--{stray[0]} needs --fit")
    if fit and participants:
        raise InputError("give --fit or --participants, not both")
    table = read_document(source, encoding)[1]
    items = items_of_table(table, "standard input" if source == "-" else source, field)
    if not fit:
        is_default = click.get_current_context().get_parameter_source("format") == _DEFAULT
        format = "csv" if participants and is_default else format
        rows = simulate_items(chosen, items, participants, seed)
        click.echo(render(rows if format in ("csv", "json") else _rounded(rows), format), nl=False)
        return

    from anaphora.report.simulation_figures import draw_fit, image_format
    from anaphora.simulation.fitting import fit_items
    from anaphora.simulation.responses import Columns
    from anaphora.support.files import refuse_overwriting, write_bytes
    from anaphora.support.journal import fingerprint

    given = fitting.pop("plot")
    description = [table, chosen.name, settings, fit, fitting, seed]
    plot = given or Path("results", f"fit-{fingerprint(description)}.svg")
    kind = image_format(plot)
    refuse_overwriting(plot, map(Path, [source, *words]))
    found = fit_items(chosen, items, ",".join(fit), Columns(**fitting), seed)
    write_bytes(plot, draw_fit(found, kind))
    click.echo(_fit_tables(found, format), nl=False)
    click.echo(f"Wrote {plot}", err=True)


def _fit_tables(fit: "Fit", format: str) -> str:
    from anaphora.support.tables import render_sections

    parameters = [
        {"parameter": name, "start": fit.start[name], "fitted": float(f"{value:.8g}")}
        for name, value in fit.parameters.items()
    ]
    scores = fit.scores if format in ("csv", "json") else _rounded(fit.scores)
    return render_sections({"parameters": parameters, "fit": scores}, format)


def _rounded(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    def shown(name: str, value: object) -> object:
        digits = 0 if name == "latency_ms" else 3
        return f"{value:.{digits}f}" if isinstance(value, float) else value

    return [{name: shown(name, value) for name, value in row.items()} for row in rows]
