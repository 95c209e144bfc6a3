"""The ZIP archives that EPUB and DOCX files are."""

import io
import zipfile
import zlib
from bisect import bisect_left
from collections.abc import Sequence
from copy import copy
from xml.parsers import expat

from anaphora.english.parsing.excerpt import Edit, edited
from anaphora.errors import InputError

MAX_UNPACKED_BYTES = 200_000_000
MAX_MARKUP_BYTES = 100_000_000

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


class Archive:
    """`source` is the members that were taken, one after another, and can be packed again."""

    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise InputError("this archive is damaged or was cut short") from error
        if sum(member.file_size for member in self._zip.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES:,} bytes")
        self.names = frozenset(self._zip.namelist())
        self._taken: dict[str, tuple[int, str]] = {}
        self._length = 0

    @property
    def source(self) -> str:
        return "".join(text for _, text in self._taken.values())

    def take(self, name: str) -> tuple[str, int]:
        """A member's text, and its offset in `source`."""
        if name in self.names and self._length + self._size(name) > MAX_MARKUP_BYTES:
            raise InputError(
                f"its text unpacks to more than the limit of {MAX_MARKUP_BYTES:,} bytes"
            )
        try:
            text = self.read(name).decode()
        except UnicodeDecodeError as error:
            raise InputError(f"its part {name} is not UTF-8 text") from error
        self._taken[name] = self._length, text
        self._length += len(text)
        return text, self._length - len(text)

    def read(self, name: str) -> bytes:
        if name not in self.names:
            raise InputError(f"this archive is damaged: it lacks {name}")
        try:
            with self._zip.open(name) as member:  # which unpacks no more than it is asked for
                return member.read(self._size(name) + 1)
        except _DAMAGE as error:
            raise InputError(f"this archive is damaged in {name}") from error
        except RuntimeError as error:
            raise InputError("this archive needs a password") from error

    def elements(self, name: str) -> list[tuple[str, dict[str, str]]]:
        """The local name and the attributes of each element of an XML member."""
        found: list[tuple[str, dict[str, str]]] = []
        parser = xml_parser()
        parser.StartElementHandler = lambda tag, given: found.append((local_name(tag), given))
        parse_xml(parser, self.read(name), name)
        return found

    def pack(self, edits: Sequence[Edit]) -> bytes:
        """The archive with edits to `source`, and every other member as it was."""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for member in self._zip.infolist():
                if member.filename in self._taken:
                    at, text = self._taken[member.filename]
                    own = edits[bisect_left(edits, (at,)) : bisect_left(edits, (at + len(text),))]
                    data = edited(text, ((a - at, b - at, new) for a, b, new in own)).encode()
                else:
                    data = self.read(member.filename)
                archive.writestr(copy(member), data)
        return packed.getvalue()

    def _size(self, name: str) -> int:
        return self._zip.getinfo(name).file_size


def xml_parser() -> expat.XMLParserType:
    def refuse(*_: object) -> None:
        raise InputError("its XML declares entities, which no such document does")

    parser = expat.ParserCreate()
    parser.EntityDeclHandler = refuse
    return parser


def parse_xml(parser: expat.XMLParserType, data: bytes, name: str) -> None:
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise InputError(f"this archive is damaged in {name}: {error}") from error


def local_name(name: str) -> str:
    return name.rpartition(":")[2]
