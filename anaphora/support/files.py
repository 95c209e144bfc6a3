"""Reading users' files and writing results."""

import codecs
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from anaphora.errors import InputError

FileName = str | os.PathLike[str]
FileNames = FileName | Iterable[FileName]

MAX_BYTES = 200_000_000
MAX_TEXT_BYTES = 20_000_000  # one document of ordinary English: ten long novels


def read_text(path: Path, encoding: str = "utf-8", max_bytes: int = MAX_BYTES) -> str:
    """The file's text, with its line ends as they are and no byte-order mark."""
    return decode(read_bytes(path, max_bytes), str(path), encoding)


def read_bytes(path: Path, max_bytes: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), max_bytes)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def read_stream(stream: BinaryIO, source: str, max_bytes: int) -> bytes:
    data = stream.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise InputError(f"{source}: larger than the limit of {max_bytes:,} bytes")
    return data


def encode_like(original: bytes, text: str, encoding: str) -> bytes:
    """`text` with the encoding, byte order and byte-order mark of the file that it came from."""
    name = codecs.lookup(encoding).name.removesuffix("-sig")
    for exact in [f"{name}-le", f"{name}-be"] if name in ("utf-16", "utf-32") else [name]:
        if (mark := "\ufeff".encode(exact, "ignore")) and original.startswith(mark):
            return mark + text.encode(exact)
    return text.encode(name)


def decode(data: bytes, source: str, encoding: str = "utf-8") -> str:
    """The text of `data`, which came from the file or stream called `source`."""
    advice = f"not {encoding} text; save it as plain UTF-8, or give --encoding, such as cp1252"
    try:
        text = data.decode(encoding)
    except LookupError as error:
        raise InputError(f"--encoding {encoding}: no such text encoding") from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{source}:{line}: byte {error.start} is {advice}") from error
    if (position := text.find("\0")) >= 0:
        line = text.count("\n", 0, position) + 1
        raise InputError(f"{source}:{line}: character {position} is NUL, so this is {advice}")
    return text.removeprefix("\ufeff")


def refuse_overwriting(output: Path, inputs: Iterable[Path]) -> None:
    """Stop if `output` is one of `inputs`, under any name. `-` is standard input."""
    if not output.exists() or is_stream(output):
        return
    for path in inputs:
        if path == Path("-"):
            is_same = os.path.samestat(output.stat(), os.fstat(0))
        else:
            is_same = path.exists() and output.samefile(path)
        if is_same:
            raise InputError(f"{output}: this is an input; choose another place for the output")


def is_stream(path: Path) -> bool:
    """Whether `path` is a device or pipe, which must be written to and never replaced."""
    return path.exists() and not (path.is_file() or path.is_dir())


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """A text file that takes the place of `path` only once it is complete."""
    if path.exists() and not path.is_file():
        with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
            yield file
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("x", encoding="utf-8", errors="replace", newline="") as file:
                if target.exists():
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot write: {error.strerror}") from error


def write_atomically(path: Path, text: str) -> None:
    """Write `text` so that `path` holds either all of it or what it held before."""
    write_together({path: text})


def write_together(texts: Mapping[Path, str]) -> None:
    """Write several files, and replace none of them until all are complete."""
    with ExitStack() as stack:
        for path, text in texts.items():
            file = stack.enter_context(replacing(path))
            file.write(text)
            file.flush()


def write_bytes(path: Path, data: bytes) -> None:
    """Write `data` in the same way."""
    with replacing(path) as file:
        file.buffer.write(data)
