"""What the shell does with each entry, whichever memory is behind it."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Generic, TypeVar

from anaphora.cli.shell.lines import is_sentence
from anaphora.errors import InputError
from anaphora.report.solution_tables import render_solutions
from anaphora.support.tables import render

if TYPE_CHECKING:
    from anaphora.english.text_memory import TextMemory
    from anaphora.thesis.memory import Memory

Kind = TypeVar("Kind", "Memory", "TextMemory")

MOST_SOLUTIONS = 200


class Interpreter(ABC, Generic[Kind]):
    """Each `do_` method is a command, and its docstring is its line of the help."""

    def __init__(self, memory: Kind) -> None:
        self.memory: Kind = memory
        self.is_finished = False
        self.commands: dict[str, Callable[[str], str]] = {
            name.removeprefix("do_"): getattr(self, name)
            for kind in type(self).__mro__
            for name in vars(kind)
            if name.startswith("do_")
        }

    @abstractmethod
    def read(self, text: str) -> str:
        """Read English, and say what came of it."""

    def names(self) -> list[str]:
        """What the user may want completed."""
        return [*self.commands, *chain.from_iterable(self.memory.completions().values())]

    def answer(self, entry: str) -> str:
        """The reply to a command, an English sentence or a Prolog goal."""
        entry = entry.strip()
        if not entry or all(line.lstrip()[:1] in "%#" for line in entry.splitlines()):
            return ""
        name, _, argument = entry.removeprefix(":").partition(" ")
        word = name.removesuffix(".")
        if not argument:  # "Why" alone is no sentence, but "Set a time" may be
            word = "quit" if word == "exit" else word.lower()
        if action := self.commands.get(word):
            return action(argument.strip())
        if entry.startswith(":"):
            raise InputError(f"there is no command {name}; `help` lists them")
        if is_sentence(entry):
            return self.read(entry)
        if entry.removesuffix(".") == "halt":
            raise InputError("halt is not available; `quit` leaves the shell")
        solutions = self.memory.query(entry, MOST_SOLUTIONS)
        printed = solutions.output.rstrip("\n") + "\n" if solutions.output else ""
        more = f"(only the first {MOST_SOLUTIONS} solutions)\n" if solutions.more else ""
        return printed + render_solutions(solutions, "table") + more

    def do_wm(self, _: str) -> str:
        """: show working memory"""
        rows = [
            row | {"activation": f"{row['activation']:.6f}"} for row in self.memory.working_memory
        ]
        return render(rows, "table") if rows else "Working memory is empty.\n"

    def do_undo(self, _: str) -> str:
        """: take back the last change"""
        self.memory.undo()
        return "Undone.\n"

    def do_reset(self, _: str) -> str:
        """: empty the memory"""
        self.memory.reset()
        return "The memory is empty.\n"

    def do_help(self, _: str) -> str:
        """: show this"""
        rows = []
        for name, action in self.commands.items():
            arguments, _, meaning = (inspect.getdoc(action) or "").partition(": ")
            rows.append({"command": f"{name} {arguments}", "what it does": meaning})
        return (
            "Type a sentence to read, a Prolog goal such as nn_semNode(C, B, A, H), or a "
            "command.\nA leading `?-` forces a goal, and `:` a command.\n\n" + render(rows, "table")
        )

    def do_quit(self, _: str) -> str:
        """: leave; so does Ctrl-D"""
        self.is_finished = True
        return ""


def needed(argument: str, example: str) -> str:
    if not argument:
        raise InputError(f"this command needs more, as in `{example}`")
    return argument


def asked_about(which: str, pronouns: Sequence[tuple[int, str]]) -> list[int]:
    """Of `pronouns`, each a sentence number and a word, the places of those that `why` means."""
    if which:
        places = range(len(pronouns))
        found = [at for at in places if which.lower() in (pronouns[at][1].lower(), str(at + 1))][
            -1:
        ]
    else:
        found = [at for at, (sentence, _) in enumerate(pronouns) if sentence == pronouns[-1][0]]
    if not found:
        raise InputError("no such pronoun has been read")
    return found
