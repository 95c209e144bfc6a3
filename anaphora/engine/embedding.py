"""SWI-Prolog inside this process. Nothing else imports pyswip."""

import atexit
import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from anaphora.engine import terms
from anaphora.engine.installation import PROLOG_LOCALE, find_prolog
from anaphora.errors import PrologError
from anaphora.support.resources import PROLOG

_OPTIONS = ["-q", "--no-signals", "-f", "none", "--no-packs", "--no-tty"]
_MAIN_ENGINE = ctypes.c_void_p(1)
_MAIN_THREAD = 1
_INTERRUPT = 63  # one of Prolog's own signals, which bridge.pl handles


class Engine:
    """Only two strings cross per call, so none of pyswip's term conversion is needed."""

    def __init__(self) -> None:
        build = find_prolog()
        self._library = ctypes.CDLL(build.library, mode=ctypes.RTLD_GLOBAL)
        # pyswip would start Prolog with the user's init file and packs, so start it first.
        words = [
            os.fsencode(word) for word in [str(build.program), f"--home={build.home}", *_OPTIONS]
        ]
        self._argv = (ctypes.c_char_p * (len(words) + 1))(*words)  # Prolog keeps the pointers
        with _environment(LIBSWIPL_PATH=build.library, SWI_HOME_DIR=build.home, **PROLOG_LOCALE):
            if not self._library.PL_initialise(len(words), self._argv):
                raise PrologError(f"{build.program} did not start")
            self._core = _import_pyswip()
        self._load_bridge()
        self._serve = self._core.PL_predicate("serve", 2, "anaphora_bridge")
        self._library.PL_set_engine(None, None)

    def serve(self, request: str) -> str:
        core = self._core
        # The engine is attached only for the call, so that a forked process can take it over.
        self._library.PL_set_engine(_MAIN_ENGINE, None)
        frame = core.PL_open_foreign_frame()
        try:
            first = core.PL_new_term_refs(2)
            core.PL_put_chars(first, core.PL_STRING, len(request), request.encode("ascii"))
            # Not PL_Q_NODEBUG, which would leave a plug-in's errors without a backtrace.
            if not core.PL_call_predicate(None, core.PL_Q_CATCH_EXCEPTION, self._serve, first):
                raise PrologError("the Prolog call was aborted")
            reply = ctypes.c_char_p()
            with core.PL_STRINGS_MARK():  # or Prolog would keep every reply's buffer for ever
                core.PL_get_chars(first + 1, ctypes.byref(reply), core.CVT_STRING | core.REP_UTF8)
                return (reply.value or b"").decode("utf-8", "replace")
        finally:
            core.PL_discard_foreign_frame(frame)
            self._library.PL_set_engine(None, None)

    def interrupt(self) -> None:
        """Stop the request that is being served, if any. Any thread may call this."""
        self._library.PL_thread_raise(_MAIN_THREAD, _INTERRUPT)

    def _load_bridge(self) -> None:
        goal = self._core.PL_new_term_ref()
        path = terms.write(str(PROLOG / "python" / "bridge"))
        self._core.PL_chars_to_term(f"use_module({path}, [])", goal)
        if not self._core.PL_call(goal, None):
            raise PrologError(f"{PROLOG / 'python' / 'bridge.pl'} did not load")


@contextmanager
def _environment(**variables: str) -> Iterator[None]:
    earlier = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update(earlier)


def _import_pyswip() -> Any:
    """Import pyswip, which chokes on arguments that are not text, and changes how Python exits."""
    arguments, python_exit = sys.argv, sys.exit
    sys.argv = ["anaphora"]
    try:
        import pyswip.core
    finally:
        sys.argv, sys.exit = arguments, python_exit
    atexit.unregister(pyswip.core.cleanupProlog)
    return pyswip.core
