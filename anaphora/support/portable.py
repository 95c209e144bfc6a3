"""A user's file that travels with a task, since a worker may not share the file system."""

import atexit
import hashlib
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from anaphora.errors import InputError
from anaphora.support.files import read_bytes


@dataclass(frozen=True)
class PortableFile:
    name: str
    digest: str
    contents: Mapping[str, bytes] = field(compare=False, repr=False)
    """The file and its companions, by their names within their folder."""

    @classmethod
    def of(cls, path: Path, companions: Iterable[str] = ()) -> "PortableFile":
        """`companions` are the names of files beside it that it refers to."""
        contents = {path.name: read_bytes(path)}
        for name in companions:
            if Path(name).name != name:
                raise InputError(f"{path}: {name} must be the name of a file in the same folder")
            contents[name] = read_bytes(path.with_name(name))
        digests = b"".join(hashlib.sha256(data).digest() for data in contents.values())
        return cls(str(path), hashlib.sha256(digests).hexdigest(), contents)

    @property
    def names(self) -> list[str]:
        """The paths of the file and its companions, where they were read."""
        return [str(Path(self.name).with_name(name)) for name in self.contents]

    @cached_property
    def path(self) -> Path:
        """The file itself where this process can see it, and else a temporary copy."""
        try:
            is_here = self == self.of(Path(self.name), list(self.contents)[1:])
        except InputError:
            is_here = False
        return Path(self.name) if is_here else _copy_of(self)

    def __reduce__(self) -> tuple[object, ...]:
        return PortableFile, (self.name, self.digest, self.contents)  # `path` holds only here


@cache
def _copy_of(file: PortableFile) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="anaphora-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for name, data in file.contents.items():
        (folder / name).write_bytes(data)
    return folder / Path(file.name).name
