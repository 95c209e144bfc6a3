"""Running independent tasks: in this process, in local ones, or on a cluster."""

import os
import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from anaphora.errors import AnaphoraError
from anaphora.support import process
from anaphora.support.cluster import Submit, cluster, unpacked

Task = TypeVar("Task")
Result = TypeVar("Result")

_BUNDLES_AHEAD_PER_WORKER = 4
_CHARACTERS_PER_BUNDLE = 20_000
_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")

_function_of_this_worker = b""


@dataclass(frozen=True)
class Workers:
    """Where tasks run: in `jobs` local processes, or on the Dask cluster at `scheduler`."""

    jobs: int = 1
    scheduler: str | None = None

    def map(
        self, function: Callable[[Task], Result], tasks: Iterable[Task], bundle: int = 1
    ) -> Iterator[Result]:
        """The results in the order of `tasks`, of which only a few are in hand at a time.

        Tasks go to a worker `bundle` at a time, so that short ones are worth the trip.
        """
        if self.jobs == 1 and self.scheduler is None:
            yield from map(function, tasks)
            return
        remaining = iter(tasks)
        # The function may hold a large file, so each worker is sent it only once.
        packed = pickle.dumps(function)
        pool = cluster(self.scheduler, packed) if self.scheduler else _processes(self.jobs, packed)
        with pool as (submit, size):
            pending: deque[Callable[[], list[Result]]] = deque()
            while some := list(islice(remaining, bundle)):
                pending.append(submit(some))
                if len(pending) >= size * _BUNDLES_AHEAD_PER_WORKER:
                    yield from pending.popleft()()
            while pending:
                yield from pending.popleft()()


HERE = Workers()


def bundle_size(longest_text: int) -> int:
    """How many texts, of at most that many characters, are worth a trip to a worker."""
    return max(1, min(32, _CHARACTERS_PER_BUNDLE // max(longest_text, 1)))


def _work(tasks: list[Any]) -> list[Any]:
    return list(map(unpacked(_function_of_this_worker), tasks))


@contextmanager
def _processes(jobs: int, function: bytes) -> Iterator[tuple[Submit, int]]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    # A forked child would inherit a Prolog engine in an unknown state.
    spawning = multiprocessing.get_context("spawn")
    executor = ProcessPoolExecutor(jobs, spawning, _start_worker, (function,))

    def submit(tasks: list[Any]) -> Callable[[], list[Any]]:
        with _ctrl_c_held_back():
            return executor.submit(_work, tasks).result

    try:
        yield submit, jobs
    except BrokenExecutor as error:
        raise AnaphoraError("a worker process was killed, perhaps for lack of memory") from error
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker spawned here inherits that, and so prints no traceback while it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    earlier = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, earlier)


def _start_worker(function: bytes) -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""
    import multiprocessing
    import threading

    global _function_of_this_worker
    _function_of_this_worker = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    process.claim()
    os.environ.update(dict.fromkeys(_THREAD_COUNTS, "1"))  # the other cores have their own workers

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
