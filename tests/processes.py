"""Child processes, for tests that assume nothing about how fast anything is."""

import os
import signal
import sys
import time
from contextlib import contextmanager, suppress

import psutil

ANAPHORA = [sys.executable, "-m", "anaphora"]


@contextmanager
def running(command, **options):
    """A child, of which nothing is left afterwards, even if the test fails."""
    with psutil.Popen(command, start_new_session=True, **options) as child:
        try:
            yield child
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)


def wait_until(condition, *children):
    """Fail at once if one of `children` ends first. Only pytest's timeout bounds the wait."""
    while not condition():
        for child in children:
            assert child.poll() is None, f"{child.args} ended with status {child.returncode}"
        time.sleep(0.02)


def stop_when(condition, child):
    """Leave `child` suspended once `condition` holds. It runs only in short steps until then."""

    def holds_after_a_step():
        child.resume()
        time.sleep(0.1)
        child.suspend()
        return condition()

    wait_until(holds_after_a_step, child)


def journal_lines(folder):
    return sum(path.read_bytes().count(b"\n") for path in folder.glob(".*.journal"))
