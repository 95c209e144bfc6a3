"""The `anaphora` command: it finds the subcommands, and turns failures into one line."""

import importlib
import io
import os
import pkgutil
import sys
from typing import NoReturn

import click

from anaphora.cli import commands
from anaphora.errors import AnaphoraError
from anaphora.support import process

BAD_INPUT = 2
INTERRUPTED = 130
CLOSED_PIPE = 141


class _Commands(click.Group):
    """Imports a command only when it is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        command.name = cmd_name
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
            return result
        except AnaphoraError as error:
            _stop(str(error), BAD_INPUT)
        except KeyboardInterrupt as interruption:
            _stop("; ".join(["interrupted", *getattr(interruption, "__notes__", [])]), INTERRUPTED)
        except BrokenPipeError:
            _discard_output()
            sys.exit(CLOSED_PIPE)
        except OSError as error:
            _discard_output()
            _stop(f"{error.filename or 'cannot go on'}: {error.strerror or error}", BAD_INPUT)


def _stop(message: str, status: int) -> NoReturn:
    click.echo(f"anaphora: {message}", err=True)
    sys.exit(status)


def _discard_output() -> None:
    """Keep Python's last flush of standard output from failing again, with a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="anaphora")
def main() -> None:
    """Resolve pronouns with a model of human memory, and replicate Thompson (2006)."""
    process.claim()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The same bytes in every locale. Only a file's name can fail to be text.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
