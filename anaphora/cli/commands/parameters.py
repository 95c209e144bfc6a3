from pathlib import Path

import click

from anaphora.cli import options


@click.command()
@options.resolver
@options.parameters
@options.table_format
def command(
    resolver: str | None, weights: Path | None, choices: dict[str, str | float], format: str
) -> None:
    """List the parameters of the thesis's model, or of a --resolver, with their values."""
    from anaphora.support.tables import render

    if resolver is None and weights is None:
        from anaphora.thesis.runs import described_settings

        rows = described_settings(choices)
    else:
        from anaphora.english.resolver import resolve, resolver_parameters

        name = resolve("", resolver, sentences=[], weights=weights, options=choices).resolver
        rows = [
            row | {"value": choices.get(row["parameter"], row["value"])}
            for row in resolver_parameters(name)
        ]
    click.echo(render(rows, format, ["parameter", "value", "meaning"]), nl=False)
