import sys
from typing import Any

import click

from anaphora.cli import options
from anaphora.errors import InputError


@click.command()
@click.argument("text", required=False)
@click.option("--file", "file", metavar="FILE", help="Read this file, or - for standard input.")
@click.option(
    "--reader",
    type=click.Choice(["spacy", "grammar"]),
    help="By default spacy, if it is installed and no words or parameters are given.",
)
@click.option(
    "--structure",
    "structures",
    metavar="NAME",
    multiple=True,
    default=["all"],
    help="Build only graph, hierarchy, timeline, logic, all, or a Prolog file; may be repeated.",
)
@click.option("--about", metavar="CONCEPT", help="Show only what is held on this word or instance.")
@click.option(
    "--format",
    "format",
    type=click.Choice(["term", "json", "svg"]),
    default="term",
    show_default=True,
)
@options.parameters
@options.words
@options.encoding
def command(
    text: str | None, file: str | None, about: str | None, format: str, encoding: str, **how: Any
) -> None:
    """Show a text's conceptual graphs, hierarchy, timeline and logical forms.

    Words and parameters are for the thesis's grammar and memory.
    """
    from anaphora.english.formats.sources import read_prose
    from anaphora.semantics.meanings import meaning
    from anaphora.semantics.views.listing import meaning_json, meaning_terms

    if (text is None) == (file is None):
        raise InputError("give either a text, in quotes, or --file")
    if about is not None and format == "svg":
        raise InputError("--about is for the formats term and json")
    if file is not None:
        text = read_prose(file, encoding).text
    choices = how.pop("choices")
    found = meaning(text or "", source=file or "text", encoding=encoding, **how, **choices)
    for note in found.notes:
        click.echo(note, err=True)
    facts = found.facts if about is None else found.about(about)
    if format == "svg":
        click.echo(found.svg(), nl=False)
    else:
        click.echo((meaning_json if format == "json" else meaning_terms)(found, facts), nl=False)
    if about is not None and not facts:
        click.echo(f"No structure holds anything on {about}.", err=True)
        sys.exit(1)
