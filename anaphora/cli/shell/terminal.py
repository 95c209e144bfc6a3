"""Entries from a terminal, with history, completion and several lines."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from anaphora.cli.shell.interpreter import Interpreter
from anaphora.cli.shell.lines import is_unfinished

_NAME = re.compile(r"[\w-]+(?::\w*)?")


def terminal_entries(interpreter: Interpreter[Any]) -> Iterator[str]:
    session: PromptSession[str] = PromptSession(
        "anaphora> ",
        history=_history(),
        completer=WordCompleter(lambda: list(dict.fromkeys(interpreter.names())), pattern=_NAME),
        complete_while_typing=False,
        multiline=True,
        prompt_continuation="      ... ",
        key_bindings=_enter_unless_unfinished(),
    )
    while True:
        try:
            yield session.prompt()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _enter_unless_unfinished() -> KeyBindings:
    bindings = KeyBindings()

    @bindings.add("enter")
    def _(event: KeyPressEvent) -> None:
        if is_unfinished(event.current_buffer.text):
            event.current_buffer.insert_text("\n")
        else:
            event.current_buffer.validate_and_handle()

    return bindings


def _history() -> History:
    """Kept in a file that only the user can read, or nowhere if the home folder is read-only."""
    with suppress(OSError):
        path = user_state_path("anaphora", ensure_exists=True) / "history"
        path.touch(mode=0o600)
        return FileHistory(path)
    return InMemoryHistory()
