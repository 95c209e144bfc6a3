"""Datasets in JSONL, JSON, CSV and TSV, a record at a time, with every byte kept for rewriting."""

import csv
import io
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from anaphora.english.parsing.excerpt import Edit, Excerpt, edited
from anaphora.errors import InputError
from anaphora.support.files import MAX_BYTES, MAX_TEXT_BYTES

_JSON = json.JSONDecoder(strict=False, parse_int=str)
_JSON_GAP = re.compile(r"[\s,:]*")
_JSON_ESCAPE = re.compile(r"(?i)\\ud[89ab]..\\ud[c-f]..|\\u....|\\.")
_NAME_THE_FIELD = "name the text with --field"
_LONGEST_PREAMBLE = 10  # lines above a table's header


class Record(NamedTuple):
    """A part of the file. A header or a blank line is one too, with neither text nor fault."""

    raw: str
    line: int = 0
    text: str | None = None
    id: str = ""
    fault: str | None = None
    start: int = 0
    end: int = 0
    """With `start`, where the text is written in `raw`."""
    separator: str = ""
    """That of a table; none in JSON."""

    def rewritten(self, edits: Sequence[Edit]) -> str:
        """`raw` with edits to its text."""
        if not edits:
            return self.raw
        written = self.raw[self.start : self.end]
        text = edited(self.text or "", edits)
        if not self.separator:
            written = _edited_json(written, edits)
        elif written != self.text or self.separator in text:
            written = '"' + text.replace('"', '""') + '"'
        else:
            written = text
        return self.raw[: self.start] + written + self.raw[self.end :]


def _edited_json(written: str, edits: Sequence[Edit]) -> str:
    escapes = (
        (*each.span(), json.loads(f'"{each[0]}"')) for each in _JSON_ESCAPE.finditer(written)
    )
    span, is_ascii = Excerpt.of(written, escapes).span, written.isascii()
    return edited(
        written,
        (
            (*span(start + 1, end + 1), json.dumps(new, ensure_ascii=is_ascii)[1:-1])
            for start, end, new in edits
        ),
    )


def unless_all_lack_field(records: Iterator[Record]) -> Iterator[Record]:
    """The same records. If the first ones all lack the field, that is said once and for all."""
    opening = []
    for record in islice(records, _LONGEST_PREAMBLE * 4):
        opening.append(record)
        if record.text is not None:
            break
    else:
        if lacking := [each for each in opening if _NAME_THE_FIELD in (each.fault or "")]:
            raise InputError(f"{lacking[0].line}: {lacking[0].fault}")
    yield from chain(opening, records)


def json_lines(lines: Iterable[str], field: str) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        yield _json_record(line, number, field) if line.strip() else Record(line)


def json_values(lines: Iterable[str], field: str) -> Iterator[Record]:
    """The objects of an array, or those that follow one another."""
    text, done, line = _joined(lines), 0, 1
    place = _skip(text, 0)
    place += text.startswith("[", place)
    while text[(place := _skip(text, place)) : place + 1] not in ("", "]"):
        line += text.count("\n", done, place)
        try:
            end = _JSON.raw_decode(text, place)[1]
        except (ValueError, RecursionError) as error:
            raise InputError(f"{getattr(error, 'lineno', line)}: {_not_json(error)}") from error
        yield Record(text[done:place])
        yield _json_record(text[place:end], line, field)
        line += text.count("\n", place, end)
        done = place = end
    yield Record(text[done:])


def _joined(lines: Iterable[str]) -> str:
    text = io.StringIO(newline="")
    for line in lines:
        if text.write(line) and text.tell() > MAX_BYTES:
            raise InputError(f" larger than the limit of {MAX_BYTES:,} bytes; save it as JSONL")
    return text.getvalue()


def _json_record(raw: str, line: int, field: str) -> Record:
    try:
        value = _JSON.decode(raw)
    except (ValueError, RecursionError) as error:
        return Record(raw, line, fault=_not_json(error))
    if not isinstance(value, dict):
        return Record(raw, line, fault="a record must be a JSON object")
    members = _members(raw, _skip(raw, 0))
    id = value["id"] if isinstance(value.get("id"), str) else ""
    key, inner = field, ""
    if field not in members:  # a.b is the field b of the object a
        key, _, inner = field.partition(".")
    while inner and key in members and isinstance(members[key][0], dict):
        members = _members(raw, members[key][1])
        key, _, inner = inner.partition(".")
    if key not in members or inner:
        return Record(raw, line, fault=_no_field("field", field, list(value)))
    text, start, end = members[key]
    if text is not None and raw[start] != '"':
        return Record(raw, line, fault=f"the field {field} is not a string")
    return Record(raw, line, text or "", id, None, start, end)


def _members(raw: str, place: int) -> dict[str, tuple[Any, int, int]]:
    """Each value of the well-formed object at `place`, with its span."""
    members = {}
    place += 1
    while raw[place := _skip(raw, place)] != "}":
        key, place = _JSON.raw_decode(raw, place)
        start = _skip(raw, place)
        value, place = _JSON.raw_decode(raw, start)
        members[key] = value, start, place
    return members


def _skip(text: str, place: int) -> int:
    gap = _JSON_GAP.match(text, place)
    return gap.end() if gap else place


def _not_json(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not JSON at column {error.colno}: {error.msg.removesuffix(' at').lower()}"
    return "its JSON is nested too deeply"


def _no_field(kind: str, field: str, present: Sequence[str]) -> str:
    listed = ", ".join(name[:30] for name in present[:12]) or "nothing"
    return f"no {kind} is called {field}; {_NAME_THE_FIELD} (there is {listed})"


def table_rows(lines: Iterable[str], field: str, separators: str) -> Iterator[Record]:
    """The header is the first row that names `field`, with the first separator that shows it."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_TEXT_BYTES))
    rest = iter(lines)
    opening = list(islice(rest, _LONGEST_PREAMBLE))
    if not "".join(opening).strip():
        yield from map(Record, chain(opening, rest))
        return
    above, separator, names = _header(opening, field, separators)
    yield Record("".join(opening[:above]))
    column, line = names.index(field.casefold()), above + 1
    for raw, cells in _rows(chain(opening[above:], rest), separator):
        if cells is None:
            yield Record(raw, line, fault="a quotation mark is not closed, or is not doubled")
        elif not "".join(cells).strip():
            yield Record(raw)
        elif len(cells) <= column or "".join(cells[len(names) :]).strip():
            fault = f"the header has {len(names)} columns, but this row has {len(cells)}"
            yield Record(raw, line, fault=fault)
        else:
            id = dict(zip(names, cells, strict=False)).get("id", "").strip()
            span = _cell_span(raw, cells, column, separator)
            yield Record(raw, line, cells[column], id, None, *span, separator)
        line += max(1, raw.count("\n"))


def _header(opening: list[str], field: str, separators: str) -> tuple[int, str, list[str]]:
    """How many lines end with the header, the separator, and the columns' names."""
    for number, line in enumerate(opening, 1):
        for separator in separators:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            names = [cell.strip().casefold() for cell in cells]
            if names.count(field.casefold()) > 1:
                raise InputError(f"{number}: more than one column is called {field}")
            if field.casefold() in names:
                # A table of one column has no separator, so its commas are the text's own.
                return number, separator if len(names) > 1 else "\x1f", names
    first = next(line for line in opening if line.strip())
    separator = max(separators, key=first.count)
    raise InputError(f"1: {_no_field('column', field, first.strip().split(separator))}")


def _rows(lines: Iterator[str], separator: str) -> Iterator[tuple[str, list[str] | None]]:
    """Each row as it is written, and its cells if it is well formed."""
    taken: list[str] = []
    again: deque[str] = deque()

    def feed() -> Iterator[str]:
        while (line := again.popleft() if again else next(lines, None)) is not None:
            taken.append(line)
            yield line

    while True:
        try:
            spaced = separator in ",;"
            for cells in csv.reader(
                feed(), delimiter=separator, strict=True, skipinitialspace=spaced
            ):
                yield "".join(taken), cells
                taken.clear()
            return
        except csv.Error:
            # Where no comma needs quoting, a text may simply begin with a quotation.
            is_literal = separator in "\t\x1f"
            yield taken[0], taken[0].rstrip("\r\n").split(separator) if is_literal else None
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _cell_span(raw: str, cells: list[str], column: int, separator: str) -> tuple[int, int]:
    start = end = -1
    for cell in cells[: column + 1]:
        start = end + 1
        while separator in ",;" and raw.startswith(" ", start):
            start += 1
        quoted = '"' + cell.replace('"', '""') + '"'
        end = start + len(quoted if raw.startswith(quoted, start) else cell)
    return start, end
