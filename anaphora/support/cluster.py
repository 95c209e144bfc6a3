"""Tasks on a Dask cluster, whose workers must have the same anaphora as this process.

Dask hangs on a task that it cannot unpickle. So ours travel as bytes, which only a worker that has
passed the check opens, and the scheduler needs no anaphora at all.
"""

import pickle
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from anaphora.errors import AnaphoraError, SetupError
from anaphora.support.release import difference_from, release

Submit = Callable[[list[Any]], Callable[[], list[Any]]]
"""Starts on some tasks, and gives a function that waits for their results."""

_SECONDS_TO_CONNECT = 10


@contextmanager
def cluster(address: str, function: bytes) -> Iterator[tuple[Submit, int]]:
    """A way to apply the pickled `function` to tasks, and the cluster's number of threads."""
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
            yield _submitter(client, function), sum(client.nthreads().values())
        except TimeoutError as error:
            raise AnaphoraError(f"the Dask scheduler at {address} has no workers") from error
        except (distributed.KilledWorker, CancelledError) as error:
            raise AnaphoraError(f"the Dask cluster at {address} lost the work") from error


def _submitter(client: Any, function: bytes) -> Submit:
    # Being local, this is pickled whole, and so runs even where anaphora is missing.
    def enter(*arguments: object) -> object:
        try:
            from anaphora.support.cluster import serve
        except ImportError:
            return "lacks this release of anaphora"
        return serve(*arguments)  # type: ignore[arg-type]

    for worker, reply in client.run(enter, release()).items():
        _opened(reply, f"the Dask worker at {worker}")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")  # scattered data can be lost
        shared = client.submit(bytes, function, pure=False)

    def submit(tasks: list[Any]) -> Callable[[], list[Any]]:
        future = client.submit(enter, release(), shared, pickle.dumps(tasks), pure=False)
        return lambda: _opened(future.result(), "a Dask worker that joined later")

    return submit


def serve(expected: dict[str, str], function: bytes = b"", tasks: bytes = b"") -> bytes | str:
    """On a worker: the pickled results of any tasks, or else what is wrong with the worker."""
    if difference := difference_from(expected):
        return difference
    return pickle.dumps(list(map(unpacked(function), pickle.loads(tasks))) if tasks else [])


@lru_cache(maxsize=1)
def unpacked(function: bytes) -> Callable[[Any], Any]:
    """The pickled function, which a worker opens only once."""
    opened: Callable[[Any], Any] = pickle.loads(function)
    return opened


def _opened(reply: bytes | str, worker: str) -> list[Any]:
    if isinstance(reply, str):
        raise SetupError(f"{worker} {reply}; install the same anaphora on every worker")
    results: list[Any] = pickle.loads(reply)
    return results
