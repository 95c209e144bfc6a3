"""Running independent tasks: in this process, or through a `concurrent.futures` executor."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from anaphora.errors import AnaphoraError, SetupError
from anaphora.support import process

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Task = TypeVar("Task")
Result = TypeVar("Result")

_BUNDLES_AHEAD_PER_WORKER = 4
_CHARACTERS_PER_BUNDLE = 20_000
_SECONDS_TO_CONNECT = 10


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
        pool = _cluster(self.scheduler) if self.scheduler else _local_processes(self.jobs)
        with pool as (executor, size):
            pending: deque[Future[list[Result]]] = deque()
            while some := list(islice(remaining, bundle)):
                pending.append(executor.submit(_map_all, function, some))
                if len(pending) >= size * _BUNDLES_AHEAD_PER_WORKER:
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()


HERE = Workers()


def bundle_size(longest_text: int) -> int:
    """How many texts, of at most that many characters, are worth a trip to a worker."""
    return max(1, min(32, _CHARACTERS_PER_BUNDLE // max(longest_text, 1)))


def _map_all(function: Callable[[Task], Result], tasks: list[Task]) -> list[Result]:
    return list(map(function, tasks))


@contextmanager
def _local_processes(jobs: int) -> Iterator[tuple["Executor", int]]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    # A forked child would inherit a Prolog engine in an unknown state.
    executor = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield executor, jobs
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
    process.claim()
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # the other cores have workers of their own

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[tuple["Executor", int]]:
    from concurrent.futures import CancelledError

    try:
        import distributed
    except ImportError as error:
        raise SetupError("--scheduler needs Dask; run `pip install 'anaphora[dask]'`") from error
    try:
        client = distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise AnaphoraError(f"no Dask scheduler answers at {address}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=6 * _SECONDS_TO_CONNECT)
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except TimeoutError as error:
            raise AnaphoraError(f"the Dask scheduler at {address} has no workers") from error
        except (distributed.KilledWorker, CancelledError) as error:
            raise AnaphoraError(f"the Dask cluster at {address} lost the work") from error
