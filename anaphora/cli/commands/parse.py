from typing import TYPE_CHECKING

import click

from anaphora.cli import options
from anaphora.cli.notes import tell
from anaphora.errors import InputError

if TYPE_CHECKING:
    from anaphora.thesis.memory import Memory
    from anaphora.thesis.sentences import Sentence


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
@click.option(
    "--all", "every", is_flag=True, help="Count all parses with the chart, and list them."
)
@click.option(
    "--limit",
    type=click.IntRange(1, 1000),
    default=10,
    show_default=True,
    help="The most parses that --all lists.",
)
@click.option(
    "--nth", type=click.IntRange(1, 1000), help="Show only this one of the chart's parses."
)
def command(
    sentence: str, memory: "Memory", format: str, every: bool, limit: int, nth: int | None
) -> None:
    """Show a sentence's annotated parse tree, and the ticks that it costs.

    Pronouns are resolved against the corpus, and against any sentences before the last.
    """
    from anaphora.support.tables import as_json

    if nth:
        count, parses = memory.parses(sentence, nth)
        if count < nth:
            raise InputError(f"the sentence has {count} parse(s), so none is number {nth}")
        click.echo(_shown(parses[-1], format), nl=False)
        return
    if not every:
        read = memory.read(sentence)
        if not read:
            raise InputError("there are no words to parse")
        tell(memory.notes)
        click.echo(_shown(read[-1], format), nl=False)
        return
    if format == "svg":
        raise InputError("an SVG file holds one tree; choose it with --nth")
    count, parses = memory.parses(sentence, limit)
    if format == "json":
        click.echo(as_json({"count": count, "parses": list(map(_fields, parses))}), nl=False)
        return
    for parse in parses:
        click.echo(_shown(parse, format))
    click.echo(("% " if format == "term" else "") + _tally(count, limit))


def _shown(parse: "Sentence", format: str) -> str:
    from anaphora.report.trees import tree_svg, tree_text
    from anaphora.support.tables import as_json

    ticks = f"{parse.ticks:,} ticks"
    if format == "text":
        return f"{tree_text(parse.tree)}\n{ticks}\n"
    if format == "term":
        return f"{parse.term}.\n% {ticks}\n"
    if format == "svg":
        return tree_svg(parse.tree, f"{parse.text} ({ticks})")
    return as_json(_fields(parse))


def _fields(parse: "Sentence") -> dict[str, object]:
    return {"text": parse.text, "ticks": parse.ticks, "term": parse.term, "tree": parse.tree}


def _tally(count: int, limit: int) -> str:
    if count == 0:
        return "no full parse; these are its largest phrases"
    if count > limit:
        return f"{count:,} parses, of which --limit shows {limit:,}"
    return f"{count:,} parses" if count > 1 else "1 parse"
