"""The shell's loop, on a terminal or a pipe."""

import sys
from collections.abc import Iterator
from typing import Any

import click

from anaphora.cli.shell.interpreter import Interpreter
from anaphora.cli.shell.lines import is_unfinished
from anaphora.errors import AnaphoraError
from anaphora.support.files import decode


def run_shell(interpreter: Interpreter[Any]) -> None:
    """Answer entries until they end. A failed or interrupted one leaves the memory as it was."""
    if sys.stdin.isatty():
        from anaphora.cli.shell.terminal import terminal_entries

        click.echo("Type a sentence, a Prolog goal, or `help`.", err=True)
        entries = terminal_entries(interpreter)
    else:
        entries = _piped_entries()
    for entry in entries:
        try:
            click.echo(interpreter.answer(entry), nl=False)
        except AnaphoraError as error:
            click.echo(f"error: {error}", err=True)
        except KeyboardInterrupt:
            click.echo("interrupted", err=True)
        if interpreter.is_finished:
            return


def _piped_entries() -> Iterator[str]:
    lines: list[str] = []
    for line in sys.stdin.buffer:
        lines.append(decode(line, "standard input").rstrip("\r\n"))
        if not is_unfinished("\n".join(lines)):
            yield "\n".join(lines)
            lines = []
    yield "\n".join(lines)
