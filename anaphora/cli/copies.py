"""Writing a rewritten copy of each file of a batch into a folder."""

import os
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from anaphora.cli.batch import Batch, Outcomes
from anaphora.english.formats.sources import format_of
from anaphora.errors import InputError
from anaphora.support.files import replacing


def write_copies(
    batch: Batch, outcomes: Outcomes, given: Sequence[str], folder: Path, job: object
) -> None:
    """The copies lie in `folder` as the files lie in the folder that holds all that was `given`."""
    if "-" in given:
        raise InputError(f"{folder}: standard input has no name for its copy; name a file")
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: this is a file, but many files need a folder for their copies")
    places = [_absolute(path) for path in given]
    root = os.path.commonpath([path if path.is_dir() else path.parent for path in places])
    targets = {name: folder / _copy_name(_absolute(name).relative_to(root)) for name in batch.names}
    if len(set(targets.values())) < len(batch.names):
        raise InputError(f"{folder}: two of the files would have the same copy")
    with batch.finished(outcomes, _absolute(folder), list(targets.values()), job) as whole:
        if batch.successes or not batch.faults:
            for name, own in groupby(whole, lambda outcome: outcome.file):
                with replacing(targets[name]) as file:
                    file.buffer.writelines(outcome.output for outcome in own)


def _absolute(path: str | Path) -> Path:
    """Links are not followed, so that a copy keeps its file's own name."""
    return Path(os.path.normpath(Path(path).absolute()))


def _copy_name(path: Path) -> Path:
    is_text_only = format_of(path.name) in ("pdf", "conll")
    return path.with_name(f"{path.name}.txt") if is_text_only else path
