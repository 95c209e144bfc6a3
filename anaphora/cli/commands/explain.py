import click

from anaphora.cli import options
from anaphora.errors import InputError


@click.command()
@click.argument("corpus")
@click.option("--pronoun", type=click.IntRange(1), help="Only the pronoun with this number.")
@click.option("--sentence", type=click.IntRange(1), help="Only the pronouns of this sentence.")
@click.option("--all", "every", is_flag=True, help="Every pronoun, right or wrong.")
@options.parameters
@options.words
@options.encoding
@options.table_format
def command(
    corpus: str,
    pronoun: int | None,
    sentence: int | None,
    every: bool,
    choices: dict[str, str | float],
    words: tuple[str, ...],
    encoding: str,
    format: str,
) -> None:
    """Say why pronouns got their answers: the wrong ones, or all if CORPUS has no tags."""
    from anaphora.api import explain
    from anaphora.report.explanation_tables import render_explanations

    found = explain(corpus, words=words, encoding=encoding, **choices)
    if pronoun or sentence:
        chosen = [
            each
            for each in found
            if pronoun in (None, each.number) and sentence in (None, each.sentence)
        ]
        if not chosen:
            raise InputError(f"{corpus} has no such pronoun; --all lists its {len(found)}")
    elif every or all(each.verdict == "untagged" for each in found):
        chosen = found
    else:
        chosen = [each for each in found if each.error_class]
    click.echo(render_explanations(chosen, format), nl=False)
    if not chosen:
        click.echo("No answer is wrong." if found else "There are no pronouns.", err=True)
