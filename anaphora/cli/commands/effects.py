from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from anaphora.cli import options


@click.command()
@click.option(
    "--model",
    "models",
    multiple=True,
    help="The thesis's memory, with thompson, act-r or a Prolog file; may be repeated.",
)
@click.option(
    "--resolver", "resolvers", multiple=True, help="A resolver or a Prolog file; may be repeated."
)
@options.resolver_options
@click.option("--items", "is_listing", is_flag=True, help="Print the items, and run nothing.")
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also draw the table, in this .svg, .png or .pdf file.",
)
@options.table_format
def command(
    models: tuple[str, ...],
    resolvers: tuple[str, ...],
    settings: dict[str, Any],
    is_listing: bool,
    plot: Path | None,
    format: str,
) -> None:
    """Show which classic effects in the reading of pronouns each model has, and which it fails.

    By default the models are the thesis's two, and with the text extra the resolvers too.
    """
    from anaphora.cli.progress import with_progress
    from anaphora.report.effect_tables import GRID_NOTE, effect_grid, effect_key
    from anaphora.simulation.effects import classic_effects, effect_items, usual_models
    from anaphora.simulation.models import Model
    from anaphora.support.tables import render, render_sections

    if is_listing:
        click.echo(render(effect_items(), format), nl=False)
        return
    if plot:
        from anaphora.report.simulation_figures import draw_effects, image_format
        from anaphora.support.files import write_bytes

        kind = image_format(plot)
    named = [*map(Model.of, models), *(Model.of(resolver=name) for name in resolvers)]
    chosen = [model.having(settings) for model in named or usual_models()]
    found = with_progress(map(classic_effects, chosen), len(chosen), "Models")
    effects = [effect for own in found for effect in own]
    if plot:
        write_bytes(plot, draw_effects(effects, kind))
    if format in ("csv", "json"):
        click.echo(render([asdict(effect) for effect in effects], format), nl=False)
    else:
        sections = {"effects": effect_grid(effects), "what_people_do": effect_key(effects)}
        click.echo(render_sections(sections, format, {"effects": GRID_NOTE}), nl=False)
