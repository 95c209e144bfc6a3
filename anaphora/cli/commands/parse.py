from typing import TYPE_CHECKING

import click

from anaphora.cli import options
from anaphora.errors import InputError

if TYPE_CHECKING:
    from anaphora.exploring.memory import Memory


@click.command()
@click.argument("sentence")
@options.context
@click.option(
    "--format",
    "format",
    type=click.Choice(["text", "term", "svg", "json"]),
    default="text",
    show_default=True,
)
def command(sentence: str, memory: "Memory", format: str) -> None:
    """Show a sentence's annotated parse tree, and the ticks that it costs.

    Pronouns are resolved against the corpus, and against any sentences before the last.
    """
    from anaphora.report.tables import as_json
    from anaphora.report.trees import tree_svg, tree_text

    read = memory.read(sentence)
    if not read:
        raise InputError("there are no words to parse")
    last = read[-1]
    ticks = f"{last.ticks:,} ticks"
    if format == "text":
        text = f"{tree_text(last.tree)}\n{ticks}\n"
    elif format == "term":
        text = f"{last.term}.\n% {ticks}\n"
    elif format == "svg":
        text = tree_svg(last.tree, f"{last.text} ({ticks})")
    else:
        text = as_json(
            {"text": last.text, "ticks": last.ticks, "term": last.term, "tree": last.tree}
        )
    click.echo(text, nl=False)
