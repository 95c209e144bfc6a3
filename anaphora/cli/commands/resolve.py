import os
import sys
from functools import partial
from pathlib import Path

import click

from anaphora.cli import casting, inputs, options
from anaphora.english.formats.sources import Reading
from anaphora.support.tables import FORMATS
from anaphora.support.workers import Workers

_FORMAT_OF_SUFFIX = {
    ".conll": "conll", ".conllu": "conllu", ".csv": "csv", ".html": "html", ".json": "json",
    ".jsonl": "json", ".md": "markdown", ".tex": "latex",
}  # fmt: skip


@click.command()
@click.argument("files", metavar="[FILE...]", nargs=-1)
@options.resolver
@options.resolver_options
@casting.cast
@click.option(
    "--faintest",
    type=click.FloatRange(0, 1),
    help="Leave a pronoun unresolved if its referent's activation is below this.",
)
@click.option(
    "--format",
    "format",
    type=click.Choice(["text", "conllu", "conll", "html", *FORMATS]),
    help="By default text, or what the name of --out ends in.",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file. If interrupted, the same command goes on where it stopped.",
)
@options.workers
@inputs.reading
def command(
    files: tuple[str, ...],
    resolver: str | None,
    weights: Path | None,
    settings: dict[str, str | float],
    faintest: float | None,
    format: str | None,
    out: Path | None,
    workers: Workers,
    reading: Reading,
) -> None:
    """Resolve the pronouns of English texts.

    FILE is a text, Markdown, HTML, EPUB, DOCX, PDF or CoNLL file, a dataset in JSONL, CSV or TSV,
    or a folder of them. With none, standard input is read. A bad file or record is named and the
    others are done; the exit status is then 2.
    """
    from anaphora.cli import BAD_INPUT
    from anaphora.cli.batch import Batch
    from anaphora.cli.recipes import Resolving, page
    from anaphora.english.formats.sources import file_names
    from anaphora.english.portable import PortableResolver

    settings |= {} if faintest is None else {"faintest": faintest}
    resolve = PortableResolver.of(resolver, weights, settings)
    batch = Batch(file_names(files) or ["-"], reading, resolve, workers)
    recipe = Resolving(
        resolve,
        format or _FORMAT_OF_SUFFIX.get(out.suffix.lower() if out else "", "text"),
        is_coloured=out is None and sys.stdout.isatty() and not os.environ.get("NO_COLOR"),
        is_titled=not batch.is_single,
    )
    if recipe.format == "html":
        batch.write(partial(page, batch, recipe), out, recipe)
    else:
        batch.write(partial(batch.each, recipe.outcome), out, recipe, recipe.header)
    if batch.faults:
        sys.exit(BAD_INPUT)
