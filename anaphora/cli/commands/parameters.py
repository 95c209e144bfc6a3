import click

from anaphora.cli import options


@click.command()
@options.parameters
@options.table_format
def command(choices: dict[str, str | float], format: str) -> None:
    """List the parameters of the thesis's model, with their values."""
    from anaphora.engine import prolog
    from anaphora.support.tables import render

    rows = prolog.call("runs", "described_settings", choices)
    click.echo(render(rows, format, ["parameter", "value", "meaning"]), nl=False)
