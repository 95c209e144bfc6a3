"""Keeping the finished part of a long job, so that it can go on after an interruption."""

import glob
import hashlib
import json
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

from anaphora.errors import InputError
from anaphora.support.files import is_stream


class Journal:
    """The results of one job so far, in order, a line of JSON each."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def results(self, remaining: Callable[[int], Iterable[Any]]) -> Iterator[Any]:
        """The results already kept, and then those of `remaining(count of kept ones)`."""
        self._file.seek(0)
        count = end = 0
        for line in self._file:
            try:
                result = json.loads(line)
            except ValueError:
                break
            if not line.endswith(b"\n"):
                break
            count, end = count + 1, end + len(line)
            yield result
        self._file.truncate(end)  # drops a line that a crash cut short
        self._file.seek(end)
        for result in remaining(count):
            self._file.write(json.dumps(result).encode() + b"\n")
            self._file.flush()
            yield result


def fingerprint(job: object) -> str:
    """A short name for JSON data."""
    return hashlib.sha256(json.dumps(job).encode()).hexdigest()[:12]


@contextmanager
def journal_for(output: Path, job: object) -> Iterator[Journal]:
    """The journal of the job that will write `output`. It is deleted when the block succeeds.

    `job` is JSON data with all that the results depend on, so a changed job starts afresh.
    """
    if is_stream(output):  # nothing can be kept beside a pipe
        with tempfile.TemporaryFile() as scratch:
            yield Journal(scratch)
        return
    path = output.with_name(f".{output.name}.{fingerprint(job)}.journal")
    lock_file = output.with_name(f".{output.name}.lock")
    output.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(lock_file).acquire(blocking=False)
    except Timeout as error:
        raise InputError(f"{output}: another run is writing this") from error
    with lock:
        try:
            with path.open("a+b") as file:
                yield Journal(file)
        except KeyboardInterrupt as interruption:
            interruption.add_note("the same command goes on from here")
            raise
        finally:
            lock_file.unlink(missing_ok=True)
        for finished in output.parent.glob(f".{glob.escape(output.name)}.{'?' * 12}.journal"):
            finished.unlink()
