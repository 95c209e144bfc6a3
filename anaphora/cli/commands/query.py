import sys
from typing import TYPE_CHECKING

import click

from anaphora.cli import options
from anaphora.cli.notes import tell

if TYPE_CHECKING:
    from anaphora.english.text_memory import TextMemory
    from anaphora.thesis.memory import Memory


@click.command()
@click.argument("goal")
@options.any_context
@click.option(
    "--limit", type=click.IntRange(1), default=1000, show_default=True, help="The most solutions."
)
@options.table_format
def command(goal: str, memory: "Memory | TextMemory", limit: int, format: str) -> None:
    """Solve a Prolog goal against the memory, after reading a corpus.

    Try nn_semNode/4, nn_semLink/3 and wm_workingMemory/1. The exit status is 1 if the goal fails.
    """
    from anaphora.report.solution_tables import render_solutions

    solutions = memory.query(goal, limit)
    tell(getattr(memory, "notes", []))  # only the thesis's grammar has any
    # What the goal prints must not spoil a table that a program will read.
    click.echo(solutions.output, nl=False, err=format != "table")
    click.echo(render_solutions(solutions, format), nl=False)
    if solutions.more:
        click.echo(f"There are more than {limit} solutions; --limit shows more.", err=True)
    if not solutions:
        sys.exit(1)
