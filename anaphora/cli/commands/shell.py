from typing import TYPE_CHECKING

import click

from anaphora.cli import options

if TYPE_CHECKING:
    from anaphora.english.text_memory import TextMemory
    from anaphora.thesis.memory import Memory


@click.command()
@options.any_context
def command(memory: "Memory | TextMemory") -> None:
    """Read sentences and ask the memory, line by line.

    A line is an English sentence, a Prolog goal or a command; `help` lists the commands.
    """
    from anaphora.cli.shell.loop import run_shell
    from anaphora.cli.shell.thesis import ThesisInterpreter
    from anaphora.thesis.memory import Memory

    if isinstance(memory, Memory):
        run_shell(ThesisInterpreter(memory, click.get_current_context().params["corpus"]))
    else:
        from anaphora.cli.shell.english import EnglishInterpreter

        run_shell(EnglishInterpreter(memory))
