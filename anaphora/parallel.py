"""Running independent tasks, in this process or through a `concurrent.futures` executor."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from anaphora.errors import AnaphoraError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_AHEAD_PER_WORKER = 4


def ordered_map(
    function: Callable[[Task], Result], tasks: Iterable[Task], jobs: int = 1
) -> Iterator[Result]:
    """The results in the order of `tasks`, of which only a few are in hand at a time."""
    if jobs == 1:
        yield from map(function, tasks)
        return
    with _local_processes(jobs) as executor:
        pending: deque[Future[Result]] = deque()
        for task in tasks:
            pending.append(executor.submit(function, task))
            if len(pending) >= jobs * _TASKS_AHEAD_PER_WORKER:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@contextmanager
def _local_processes(jobs: int) -> Iterator["Executor"]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    # A forked child would inherit a Prolog engine in an unknown state.
    executor = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield executor
    except BrokenExecutor as error:
        raise AnaphoraError("a worker process was killed, perhaps for lack of memory") from error
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    finally:
        executor.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""
    import multiprocessing
    import threading

    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
