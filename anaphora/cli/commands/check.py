import sys
from collections.abc import Mapping
from typing import Any

import click

from anaphora.cli import BAD_INPUT, options


@click.command()
@click.argument("corpus")
@options.parameters
@options.words
@options.encoding
@options.table_format
def command(
    corpus: str, choices: dict[str, str | float], words: tuple[str, ...], encoding: str, format: str
) -> None:
    """List every guessed word, unparsed sentence and lone tag of a corpus.

    The list is a file of words: save it, correct it, and give it to --words. The exit status is 2
    if a word is in no dictionary, or anything but a word is listed.
    """
    from anaphora.support.tables import render
    from anaphora.thesis.api import check

    found = check(corpus, words=words, encoding=encoding, **choices)
    if format == "table":
        click.echo("".join(map(_words_line, found)), nl=False)
    else:
        rows = [{"entry": ""} | row for row in found]
        click.echo(render(rows, format, ["line", "problem", "message", "entry"]), nl=False)
    problems = sum(not row.get("in_dictionary") for row in found)
    click.echo(f"{corpus}: {len(found) - problems} guess(es), {problems} problem(s)", err=True)
    if problems:
        sys.exit(BAD_INPUT)


def _words_line(row: Mapping[str, Any]) -> str:
    comment = f"% line {row['line']}: {row['message']}\n"
    return f"{row['entry']:<39} {comment}" if row.get("entry") else comment
