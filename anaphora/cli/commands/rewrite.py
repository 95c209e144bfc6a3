import sys
from collections import Counter
from functools import partial
from pathlib import Path

import click

from anaphora.cli import casting, inputs, options
from anaphora.english.formats.sources import Reading
from anaphora.english.rewriting import DEFAULT_CONFIDENCE
from anaphora.english.rewriting.reasons import UNSURE
from anaphora.support.tables import FORMATS
from anaphora.support.workers import Workers


@click.command()
@click.argument("files", metavar="[FILE...]", nargs=-1)
@options.resolver
@options.resolver_options
@casting.cast
@click.option(
    "--confidence",
    type=click.FloatRange(0, 1),
    default=DEFAULT_CONFIDENCE,
    show_default=True,
    help="Keep any pronoun whose answer is less sure than this.",
)
@click.option(
    "--format",
    "format",
    type=click.Choice(["text", *FORMATS]),
    default="text",
    help="List the changes as a table, in place of the rewritten text.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="Write to this file, or for many files to this folder. If interrupted, the same "
    "command goes on where it stopped.",
)
@options.workers
@inputs.reading
def command(
    files: tuple[str, ...],
    resolver: str | None,
    weights: Path | None,
    settings: dict[str, str | float],
    confidence: float,
    format: str,
    out: Path | None,
    workers: Workers,
    reading: Reading,
) -> None:
    """Replace third-person pronouns by their referents, where the answer is sure.

    Only pronouns in prose change, and the verbs that agree with them. FILE is a text, Markdown,
    HTML, EPUB, DOCX or PDF file, a dataset in JSONL, CSV or TSV, or a folder of them. With none,
    standard input is read.
    """
    from anaphora.cli import BAD_INPUT
    from anaphora.cli.batch import Batch
    from anaphora.cli.copies import write_copies
    from anaphora.cli.recipes import REPLACED, Rewriting
    from anaphora.english.formats.sources import file_names
    from anaphora.english.portable import PortableResolver
    from anaphora.english.rewriting.rewriter import Rewriter

    names = file_names(files) or ["-"]
    resolve = PortableResolver.of(resolver, weights, settings)
    rewriter, batch = Rewriter(resolve, confidence), Batch(names, reading, resolve, workers)
    is_many = len(names) > 1 or any(Path(file).is_dir() for file in files)
    if out and format == "text" and (is_many or out.is_dir()):
        recipe = Rewriting(rewriter, format, is_copied=True)
        write_copies(batch, partial(batch.each, recipe.outcome), files or names, out, recipe)
    else:
        recipe = Rewriting(rewriter, format, out, is_titled=len(names) > 1)
        batch.write(partial(batch.each, recipe.outcome), out, recipe, recipe.header)
    if batch.successes:
        click.echo(_summary(batch.tally.pop(REPLACED, 0), batch.tally, confidence), err=True)
    if batch.faults:
        sys.exit(BAD_INPUT)


def _summary(replaced: int, left: Counter[str], confidence: float) -> str:
    total = replaced + left.total()
    done = f"Replaced {replaced:,} of {total:,} pronoun{'' if total == 1 else 's'}"
    told = {UNSURE: f"{UNSURE} (below --confidence {confidence:g})"}
    reasons = ", ".join(f"{count:,} {told.get(why, why)}" for why, count in left.most_common())
    return f"{done} and left {left.total():,}{': ' if reasons else ''}{reasons}."
