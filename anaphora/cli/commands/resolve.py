import os
import sys
from pathlib import Path

import click

from anaphora.cli import options
from anaphora.support.tables import FORMATS
from anaphora.support.workers import Workers

_FORMAT_OF_SUFFIX = {
    ".conllu": "conllu", ".csv": "csv", ".html": "html", ".json": "json", ".jsonl": "json",
    ".md": "markdown", ".tex": "latex",
}  # fmt: skip


@click.command()
@click.argument("files", metavar="[FILE...]", nargs=-1)
@options.resolver
@click.option(
    "--faintest",
    type=click.FloatRange(0, 1),
    default=0.0,
    help="Leave a pronoun unresolved if its referent's activation is below this.",
)
@click.option(
    "--format",
    "format",
    type=click.Choice(["text", "conllu", "html", *FORMATS]),
    help="By default text, or what the name of --out ends in.",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file. If interrupted, the same command goes on where it stopped.",
)
@options.workers
@options.encoding
def command(
    files: tuple[str, ...],
    resolver: str,
    weights: Path | None,
    faintest: float,
    format: str | None,
    out: Path | None,
    workers: Workers,
    encoding: str,
) -> None:
    """Resolve the pronouns of English texts.

    Each FILE is one document, and a folder stands for its .txt files. With none, standard input is
    read. A bad file is named and the others are done; the exit status is then 2.
    """
    from anaphora.cli import BAD_INPUT
    from anaphora.cli.batch import Batch
    from anaphora.cli.recipes import Recipe, text_files
    from anaphora.english.portable import PortableResolver

    names = text_files(files) or ["-"]
    recipe = Recipe(
        PortableResolver.of(resolver, weights, {"faintest": faintest}),
        format or _FORMAT_OF_SUFFIX.get(out.suffix.lower() if out else "", "text"),
        is_coloured=out is None and sys.stdout.isatty() and not os.environ.get("NO_COLOR"),
        is_titled=len(names) > 1,
    )
    if Batch(names, encoding, recipe, workers).write(out):
        sys.exit(BAD_INPUT)
