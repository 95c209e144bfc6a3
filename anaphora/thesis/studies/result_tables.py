"""Reading a CSV table of results, also after a spreadsheet has saved it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from anaphora.errors import InputError
from anaphora.support.files import read_text


class TableRow:
    """One row, whose cells convert themselves or say where they are wrong."""

    def __init__(self, place: str, cells: dict[str, str]) -> None:
        self.place = place
        self._cells = cells

    def text(self, column: str) -> str:
        return self._cells.get(column, "").strip().lower()

    def choice(self, column: str, allowed: Sequence[str]) -> str:
        if (cell := self.text(column)) not in allowed:
            raise InputError(f"{self.place}: {column} is {cell!r}, not {' or '.join(allowed)}")
        return cell

    def number(self, column: str) -> float:
        cell = self.text(column)
        # No cell here reaches 1,000, so a comma can only be a decimal mark.
        if not re.fullmatch(r"\+?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,2})?", cell):
            raise InputError(f"{self.place}: {column} is {cell!r}, which is not a plain number")
        return float(cell.replace(",", "."))

    def count(self, column: str) -> int:
        number = self.number(column)
        if not number.is_integer():
            raise InputError(f"{self.place}: {column} is {number}, which is not a whole number")
        return int(number)


def read_rows(path: Path, columns: Sequence[str], encoding: str = "utf-8") -> Iterator[TableRow]:
    """The rows below the first line that names all of `columns`, but for empty ones."""
    lines = io.StringIO(read_text(path, encoding), newline=None).readlines()
    try:
        start, delimiter, header = _find_header(path, lines, columns)
        reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
        for cells in reader:
            place = f"{path}:{start + reader.line_num}"
            if any(cell.strip() for cell in cells[len(header) :]):
                raise InputError(f"{place}: more cells than the header has; is a comma unquoted?")
            if any(cell.strip() for cell in cells) and _names(cells) != header:
                yield TableRow(place, dict(zip(header, cells, strict=False)))
    except csv.Error as error:
        raise InputError(f"{path}: {error}") from error


def _find_header(
    path: Path, lines: Sequence[str], columns: Sequence[str]
) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines, 1):
        for delimiter in ",;\t":
            header = _names(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
            if set(columns) <= set(header):
                return number, delimiter, header
    raise InputError(f"{path}:1: no header line names the columns {', '.join(columns)}")


def _names(cells: Sequence[str]) -> list[str]:
    return [re.sub(r"[\s-]+", "_", cell.strip().lower()) for cell in cells]
