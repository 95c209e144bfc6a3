from typing import TYPE_CHECKING

import click

from anaphora.cli import options

if TYPE_CHECKING:
    from anaphora.exploring.memory import Memory


@click.command()
@options.context
def command(memory: "Memory") -> None:
    """Read sentences and ask the memory, line by line.

    A line is an English sentence, a Prolog goal or a command; `help` lists the commands.
    """
    from anaphora.shell.interpreter import Interpreter
    from anaphora.shell.loop import run_shell

    interpreter = Interpreter(memory)
    if corpus := click.get_current_context().params["corpus"]:
        interpreter.load_script(corpus)
    run_shell(interpreter)
