from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

import click

from anaphora.cli import options
from anaphora.cli.notes import tell
from anaphora.errors import InputError

if TYPE_CHECKING:
    from anaphora.english.text_memory import Answer, TextMemory
    from anaphora.thesis.explanations import Explanation
    from anaphora.thesis.memory import Memory

Numbered = TypeVar("Numbered", "Explanation", "Answer")


@click.command()
@click.argument("corpus")
@click.option("--pronoun", type=click.IntRange(1), help="Only the pronoun with this number.")
@click.option("--sentence", type=click.IntRange(1), help="Only the pronouns of this sentence.")
@click.option("--all", "every", is_flag=True, help="Every pronoun, right or wrong.")
@options.reader
@options.table_format
def command(
    corpus: str,
    pronoun: int | None,
    sentence: int | None,
    every: bool,
    memory: "Memory | TextMemory",
    format: str,
) -> None:
    """Say why pronouns got their answers: the wrong ones, or all if CORPUS has no tags.

    For ordinary English, add --resolver memory.
    """
    from anaphora.thesis.memory import Memory

    def asked_for(found: Sequence[Numbered]) -> Sequence[Numbered]:
        chosen = [
            each
            for each in found
            if pronoun in (None, each.number) and sentence in (None, each.sentence)
        ]
        if not chosen and (pronoun or sentence):
            raise InputError(f"{corpus} has no such pronoun; it has {len(found):,} in all")
        if not found:
            click.echo(f"{corpus} has no pronouns.", err=True)
        return chosen

    options.read_corpus(memory, corpus)
    if isinstance(memory, Memory):
        from anaphora.report.explanation_tables import render_explanations

        found = asked_for(memory.explain())
        tell(memory.notes)
        if not (every or pronoun or sentence) and any(each.fate for each in found):
            found = [each for each in found if each.error_class]
            click.echo("" if found else "No answer is wrong.\n", nl=False, err=True)
        click.echo(render_explanations(found, format), nl=False)
    else:
        from anaphora.report.reason_tables import render_reasons

        click.echo(render_reasons(memory.document, asked_for(memory.explain()), format), nl=False)
