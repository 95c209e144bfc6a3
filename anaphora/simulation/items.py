"""An experiment's items: texts with the critical pronoun in [brackets], and any other columns."""

import csv
import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from anaphora.english.formats.records import table_rows
from anaphora.errors import InputError
from anaphora.support.files import MAX_TEXT_BYTES, FileName, read_text

MAX_ITEM_CHARACTERS = 20_000

Items: TypeAlias = FileName | Iterable[str | Mapping[str, Any]]


class Item(NamedTuple):
    place: str
    """Its file and line, or its number, for messages."""
    text: str
    """Without the brackets."""
    start: int
    pronoun: str
    columns: Mapping[str, Any]
    """As they were given, the text's among them."""

    def column(self, name: str) -> Any:
        """The value in a column, whatever the case of its name, or else None."""
        wanted = name.casefold()
        return next((v for key, v in self.columns.items() if key.casefold() == wanted), None)


def load_items(items: Items, field: str = "text", encoding: str = "utf-8") -> list[Item]:
    """From a CSV or TSV file, a data frame, or a list of texts or of mappings."""
    if isinstance(items, str | os.PathLike):
        path = Path(items)
        return items_of_table(read_text(path, encoding, MAX_TEXT_BYTES), str(path), field)
    rows = items.to_dict("records") if hasattr(items, "to_dict") else items
    found = []
    for number, row in enumerate(rows, 1):
        given = row if isinstance(row, Mapping) else {field: row}
        if not isinstance(given.get(field), str):
            raise InputError(f"item {number}: it has no {field} that is a string")
        columns = {str(name): value for name, value in given.items()}
        found.append(_item(f"item {number}", given[field], columns))
    return found


def items_of_table(table: str, source: str, field: str = "text") -> list[Item]:
    """The items in the text of a file."""
    try:
        found = list(_table_rows(table, field))
    except InputError as error:
        raise InputError(f"{source}:{error}") from error
    if not found:
        raise InputError(f"{source}: it has no items")
    return [_item(f"{source}:{line}", text, columns) for line, text, columns in found]


def _table_rows(table: str, field: str) -> Iterator[tuple[int, str, dict[str, str]]]:
    records = table_rows(io.StringIO(table, newline=""), field, ",;\t")
    header = next(records, None)
    names: list[str] = []
    for record in records:
        if record.fault:
            raise InputError(f"{record.line}: {record.fault}")
        if header and record.text is not None:
            names = names or _names(header.raw, record.separator, field)
            cells = _cells(record.raw, record.separator) + [""] * len(names)
            columns = {name: cell for name, cell in zip(names, cells, strict=False) if name}
            yield record.line, record.text.strip(), columns | {field: record.text.strip()}


def _names(opening: str, separator: str, field: str) -> list[str]:
    lines = opening.splitlines()
    names = _cells(lines[-1], separator)
    if repeated := [name for name in names if name and names.count(name) > 1]:
        raise InputError(f"{len(lines)}: more than one column is called {repeated[0]}")
    return [field if name.casefold() == field.casefold() else name for name in names]


def _cells(row: str, separator: str) -> list[str]:
    reader = csv.reader([row], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in next(reader)]


def _item(place: str, marked: str, columns: Mapping[str, Any]) -> Item:
    if len(marked) > MAX_ITEM_CHARACTERS:
        raise InputError(f"{place}: an item may have {MAX_ITEM_CHARACTERS:,} characters at most")
    if not (marked.count("[") == marked.count("]") == 1 and marked.find("[") < marked.find("]")):
        raise InputError(f'{place}: put exactly one pronoun in brackets, as in "because [she] won"')
    before, inside, after = re.split(r"[\[\]]", marked)
    start = len(before) + len(inside) - len(inside.lstrip())
    return Item(place, before + inside + after, start, inside.strip(), columns)
