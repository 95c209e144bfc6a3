"""A user's file that travels with a task, since a worker may not share the file system."""

import atexit
import shutil
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from anaphora.errors import InputError
from anaphora.support.files import read_text


@dataclass(frozen=True)
class PortableFile:
    name: str
    text: str

    @classmethod
    def of(cls, path: Path) -> "PortableFile":
        return cls(str(path), read_text(path))

    @property
    def path(self) -> Path:
        """The file itself where this process can see it, and else a temporary copy."""
        with suppress(InputError):
            if read_text(Path(self.name)) == self.text:
                return Path(self.name)
        return _copy_of(self)


@cache
def _copy_of(file: PortableFile) -> Path:
    folder = tempfile.mkdtemp(prefix="anaphora-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    path = Path(folder, Path(file.name).name)
    path.write_text(file.text, encoding="utf-8", newline="")
    return path
