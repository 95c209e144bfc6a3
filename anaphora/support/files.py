"""Reading users' files and writing results."""

import codecs
import io
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, TextIO

from anaphora.errors import InputError

FileName = str | os.PathLike[str]
FileNames = FileName | Iterable[FileName]

MAX_BYTES = 200_000_000
MAX_TEXT_BYTES = 20_000_000  # one document of ordinary English: ten long novels

_RESAVE = "text; save it as UTF-8, or give --encoding"
_NOT_TEXT = (
    (rb"\xff\xfe\0\0|\0\0\xfe\xff", f"UTF-32 {_RESAVE} utf-32"),
    (rb"\xff\xfe|\xfe\xff", f"UTF-16 {_RESAVE} utf-16"),
    (rb"(?:[^\0]\0){4}", f"UTF-16 {_RESAVE} utf-16-le"),
    (rb"(?:\0[^\0]){4}", f"UTF-16 {_RESAVE} utf-16-be"),
    (rb"%PDF-", "a PDF, not plain text"),
    (rb"PK\x03\x04", "a ZIP archive or an office document, not plain text"),
    (rb"\xd0\xcf\x11\xe0", "an old or encrypted Office file; save it as .docx or as text"),
    (
        rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!",
        "compressed; unpack it first",
    ),
    (rb"\x89PNG|\xff\xd8\xff|GIF8|II\*\0|MM\0\*", "a picture, not text"),
    (rb".{60}BOOKMOBI", "a Kindle book; convert it to EPUB"),
    (rb"PAR1", "a Parquet file; save its records as JSONL or CSV"),
)


def read_text(path: Path, encoding: str = "utf-8", max_bytes: int = MAX_BYTES) -> str:
    """The file's text, with its line ends as they are and no byte-order mark."""
    return decode(read_bytes(path, max_bytes), str(path), encoding)


def read_bytes(path: Path, max_bytes: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), max_bytes)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def opened(name: str) -> AbstractContextManager[BinaryIO]:
    """A file to read, where `-` is standard input."""
    if name == "-":
        if sys.stdin.isatty():
            print("Type or paste a text, and end it with Ctrl-D.", file=sys.stderr)
        return nullcontext(sys.stdin.buffer)
    try:
        return Path(name).open("rb")
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}") from error


def read_stream(stream: BinaryIO, source: str, max_bytes: int, opening: bytes = b"") -> bytes:
    """The rest of `stream`, after the `opening` that has been read from it."""
    data = io.BytesIO()  # a single read would reserve the whole limit
    data.write(opening)
    while chunk := stream.read(1 << 16):
        if data.write(chunk) and data.tell() > max_bytes:
            raise InputError(f"{source}: larger than the limit of {max_bytes:,} bytes")
    return data.getvalue()


def exact_encoding(opening: bytes, encoding: str) -> tuple[bytes, str]:
    """A file's byte-order mark, if it has one, and the codec that writes the rest as it was."""
    try:
        "".encode(encoding)
    except (LookupError, UnicodeError) as error:
        raise InputError(f"--encoding {encoding}: no such text encoding") from error
    name = codecs.lookup(encoding).name.removesuffix("-sig")
    orders = [f"{name}-le", f"{name}-be"] if name in ("utf-16", "utf-32") else [name]
    for exact in orders:
        if (mark := "\ufeff".encode(exact, "ignore")) and opening.startswith(mark):
            return mark, exact
    return b"", orders[0]


def decode(data: bytes, source: str, encoding: str = "utf-8") -> str:
    """The text of `data`, which came from the file or stream called `source`."""
    mark, exact = exact_encoding(data, encoding)
    try:
        text = data.decode(exact)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise not_text(source, data, encoding, f"{line}: byte {error.start} is") from error
    if (position := text.find("\0")) >= 0:
        line = text.count("\n", 0, position) + 1
        raise not_text(source, data, encoding, f"{line}: character {position} is NUL, so this is")
    return text[bool(mark) :]


def not_text(source: str, opening: bytes, encoding: str, place: str) -> InputError:
    """Why a file that begins with `opening` failed to decode."""
    for signature, cause in _NOT_TEXT:
        if re.match(signature, opening, re.DOTALL):
            return InputError(f"{source}: this is {cause}")
    advice = "save it as plain UTF-8, or give --encoding, such as cp1252"
    return InputError(f"{source}:{place} not {encoding} text; {advice}")


def refuse_overwriting(outputs: Path | Iterable[Path], inputs: Iterable[Path]) -> None:
    """Stop if an output is one of `inputs`, under any name. `-` is standard input."""
    existing = {
        _identity(output.stat()): output
        for output in ([outputs] if isinstance(outputs, Path) else outputs)
        if output.exists() and not is_stream(output)
    }
    for path in inputs if existing else ():
        status = os.fstat(0) if path == Path("-") else path.exists() and path.stat()
        if status and (output := existing.get(_identity(status))):
            raise InputError(f"{output}: this is an input; choose another place for the output")


def _identity(status: os.stat_result) -> tuple[int, int]:
    return status.st_dev, status.st_ino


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


def write_together(texts: Mapping[Path, str | bytes]) -> None:
    """Write several files, and replace none of them until all are complete."""
    with ExitStack() as stack:
        for path, text in texts.items():
            file = stack.enter_context(replacing(path))
            file.buffer.write(text if isinstance(text, bytes) else text.encode(errors="replace"))
            file.flush()


def write_bytes(path: Path, data: bytes) -> None:
    """Write `data` in the same way."""
    write_together({path: data})
