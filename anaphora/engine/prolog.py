"""Calling Prolog.

A process has one engine, and it is tied to the C stack of one thread. So it has a thread of its
own, and callers wait for it. That also leaves Python free to see Ctrl-C.
"""

import os
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from anaphora.engine import terms
from anaphora.engine.embedding import Engine
from anaphora.engine.turns import fork_safe_lock
from anaphora.errors import InputError, PrologError
from anaphora.support.resources import PROLOG

_Replies = SimpleQueue[str | Exception]


def call(module: str, predicate: str, *arguments: terms.Value) -> Any:
    """Call `predicate(Arguments..., Reply)` of `prolog/python/<module>.pl` once, and return Reply.

    Prolog's `input_error(Message)` is raised as InputError. Ctrl-C stops the call.
    """
    goal = terms.Term(predicate, *arguments)
    request = terms.Term("request", _working_folder(), str(PROLOG / "python" / module), goal)
    outcome, value = terms.read(_server.ask(terms.write(request)))
    if outcome == "reply":
        return value
    raise InputError(value) if outcome == "input_error" else PrologError(value)


def _working_folder() -> str:
    with suppress(FileNotFoundError):  # it may have been deleted
        return str(Path.cwd())
    return ""


class _Server:
    def __init__(self) -> None:
        self._engine: Engine | None = None
        self._turn = fork_safe_lock()
        self.start_afresh()

    def start_afresh(self) -> None:
        """A forked process has lost the thread, but may have inherited the engine."""
        self._inherited = self._engine
        self._requests: SimpleQueue[tuple[str, _Replies]] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="prolog", daemon=True)

    def ask(self, request: str) -> str:
        replies: _Replies = SimpleQueue()
        with self._turn:
            if self._inherited:  # Prolog 9.0.4 would take a new thread's stack for an overflow
                return self._inherited.serve(request)
            if self._thread.ident is None:
                self._thread.start()
            self._requests.put((request, replies))
            try:
                reply = replies.get()
            except BaseException:  # Ctrl-C, or what another signal's handler raised
                self._stop_serving()
                raise
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _stop_serving(self) -> None:
        """Interrupt until the thread is idle, which its reply to an empty request shows."""
        idle: _Replies = SimpleQueue()
        self._requests.put(("", idle))
        while True:
            if self._engine:
                self._engine.interrupt()
            with suppress(Empty):
                idle.get(timeout=0.05)
                return

    def _serve(self) -> None:
        while True:
            request, replies = self._requests.get()
            try:
                self._engine = self._engine or Engine()
                replies.put(request and self._engine.serve(request))
            except Exception as error:
                replies.put(error)


_server = _Server()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_server.start_afresh)
