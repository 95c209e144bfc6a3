import sys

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
    """List every unknown word, unparsed sentence and lone tag of a corpus.

    A sentence is parsed once all its words are known. The exit status is 2 if anything is listed.
    """
    from anaphora.support.tables import render
    from anaphora.thesis.api import check

    problems = check(corpus, words=words, encoding=encoding, **choices)
    if problems or format != "table":
        click.echo(render(problems, format, ["line", "problem", "message"]), nl=False)
    click.echo(f"{corpus}: {len(problems)} problem(s)", err=True)
    if problems:
        sys.exit(BAD_INPUT)
