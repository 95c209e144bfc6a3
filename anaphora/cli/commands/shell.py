from typing import TYPE_CHECKING

import click

from anaphora.cli import options

if TYPE_CHECKING:
    from anaphora.exploring.memory import Memory
    from anaphora.exploring.text_memory import TextMemory


@click.command()
@options.any_context
def command(memory: "Memory | TextMemory") -> None:
    """Read sentences and ask the memory, line by line.

    A line is an English sentence, a Prolog goal or a command; `help` lists the commands.
    """
    from anaphora.exploring.memory import Memory
    from anaphora.shell.loop import run_shell
    from anaphora.shell.thesis import ThesisInterpreter

    if isinstance(memory, Memory):
        run_shell(ThesisInterpreter(memory, click.get_current_context().params["corpus"]))
    else:
        from anaphora.shell.english import EnglishInterpreter

        run_shell(EnglishInterpreter(memory))
