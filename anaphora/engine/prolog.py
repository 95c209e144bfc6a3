"""The process's one Prolog engine. Nothing else imports pyswip."""

import atexit
import ctypes
import os
import sys
import threading
from functools import cache
from typing import Any

from anaphora.engine import terms
from anaphora.engine.installation import find_prolog
from anaphora.errors import InputError, PrologError
from anaphora.resources import PROLOG

_OPTIONS = ["-q", "--no-signals", "-f", "none", "--no-packs", "--no-tty"]
_MAIN_ENGINE = ctypes.c_void_p(1)
_turn = threading.RLock()


def call(module: str, predicate: str, *arguments: terms.Value) -> Any:
    """Call `predicate(Arguments..., Reply)` of `prolog/<module>.pl` once, and return Reply.

    Prolog's `input_error(Message)` is raised as InputError, and Ctrl-C as KeyboardInterrupt.
    """
    request = terms.write(
        terms.Term("request", str(PROLOG / module), terms.Term(predicate, *arguments))
    )
    with _turn:
        outcome, value = terms.read(_engine().serve(request))
    if outcome == "reply":
        return value
    if outcome == "interrupted":
        raise KeyboardInterrupt
    raise InputError(value) if outcome == "input_error" else PrologError(value)


class _Engine:
    """Only two strings cross per call, so none of pyswip's term conversion is needed."""

    def __init__(self) -> None:
        build = find_prolog()
        self._library = ctypes.CDLL(build.library, mode=ctypes.RTLD_GLOBAL)
        # pyswip would start Prolog with the user's init file and packs, so start it first.
        words = [os.fsencode(word) for word in [str(build.program), f"--home={build.home}", *_OPTIONS]]
        self._argv = (ctypes.c_char_p * (len(words) + 1))(*words)  # Prolog keeps the pointers
        if not self._library.PL_initialise(len(words), self._argv):
            raise PrologError(f"{build.program} did not start")
        self._core = _import_pyswip(build.library, build.home)
        self._load_bridge()
        self._serve = self._core.PL_predicate("serve", 2, "bridge")
        self._library.PL_set_engine(None, None)

    def serve(self, request: str) -> str:
        core = self._core
        # The engine is attached only for the call, so that any thread may take a turn.
        self._library.PL_set_engine(_MAIN_ENGINE, None)
        frame = core.PL_open_foreign_frame()
        try:
            first = core.PL_new_term_refs(2)
            core.PL_put_chars(first, core.PL_STRING, len(request), request.encode("ascii"))
            flags = core.PL_Q_NODEBUG | core.PL_Q_CATCH_EXCEPTION
            if not core.PL_call_predicate(None, flags, self._serve, first):
                raise KeyboardInterrupt  # serve/2 catches all but a Ctrl-C in its last moments
            reply = ctypes.c_char_p()
            core.PL_get_chars(first + 1, ctypes.byref(reply), core.CVT_STRING | core.REP_UTF8)
            return (reply.value or b"").decode("utf-8", "replace")
        finally:
            core.PL_discard_foreign_frame(frame)
            self._library.PL_set_engine(None, None)

    def _load_bridge(self) -> None:
        goal = self._core.PL_new_term_ref()
        path = terms.write(str(PROLOG / "bridge"))
        # Without a UTF-8 locale Prolog cannot name files whose paths are not ASCII.
        text = f"catch(setlocale(ctype, _, 'C.UTF-8'), _, true), use_module({path}, [])"
        self._core.PL_chars_to_term(text, goal)
        if not self._core.PL_call(goal, None):
            raise PrologError(f"{PROLOG / 'bridge.pl'} did not load")


def _import_pyswip(library: str, home: str) -> Any:
    """Import pyswip against this build, and undo what the import does to the process."""
    settings = {"LIBSWIPL_PATH": library, "SWI_HOME_DIR": home}
    earlier = {name: os.environ[name] for name in settings if name in os.environ}
    python_exit = sys.exit
    os.environ.update(settings)
    try:
        import pyswip.core
    finally:
        for name in settings:
            del os.environ[name]
        os.environ.update(earlier)
    atexit.unregister(pyswip.core.cleanupProlog)
    sys.exit = python_exit
    return pyswip.core


@cache
def _engine() -> _Engine:
    return _Engine()
