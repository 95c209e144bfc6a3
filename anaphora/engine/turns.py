"""Taking turns at the engine, in a program that may fork."""

import os
import threading


def fork_safe_lock() -> threading.RLock:
    """A re-entrant lock that a fork waits for, so that no child inherits half-done work.

    A fork takes such locks in the reverse order of their making. So make the outer one last.
    """
    lock = threading.RLock()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(
            before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release
        )
    return lock
