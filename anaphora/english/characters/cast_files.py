"""The user's own cast, in the form of the `aliases` table."""

import csv
import io
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from anaphora.errors import InputError
from anaphora.support.files import FileName, read_text
from anaphora.support.tables import printable

Cast: TypeAlias = "FileName | Iterable[Mapping[str, Any]]"
CastRows: TypeAlias = tuple[tuple[str, str, str], ...]

MOST_ROWS = 20_000

_GENDERS = {
    **{gender: gender for gender in ("male", "female", "neuter", "unknown")},
    **{"m": "male", "f": "female", "": "unknown"},
}
_NOT_OF_COUNT = re.compile(r"[.,]0{1,2}$|\D")
_FORMULA_GUARD = re.compile(r"^'(?=[=+\-@])")


def cast_rows(cast: Cast, encoding: str = "utf-8") -> CastRows:
    """The value of the parameter `cast`, from a CSV or JSON file or from rows.

    A row has an `alias`, and may have a `name` and a `gender`. Where several rows share an
    alias, the one with the most `mentions` is its usual bearer.
    """
    if isinstance(cast, str | os.PathLike):
        placed = _file_rows(Path(cast), encoding)
    elif hasattr(cast, "to_dict"):  # a data frame
        placed = _numbered("cast", cast.fillna("").to_dict("records"))  # type: ignore[attr-defined]
    else:
        placed = _numbered("cast", cast)
    rows: list[tuple[float, str, str, str]] = []
    genders: dict[str, tuple[str, str]] = {}
    for place, row in placed:
        alias, name, stated, count = (
            _cell(row, key) for key in ("alias", "name", "gender", "mentions")
        )
        if not (alias or name):
            continue
        if len(rows) == MOST_ROWS:
            raise InputError(f"{place}: a cast may have {MOST_ROWS:,} rows at most")
        if (gender := _GENDERS.get(stated.lower())) is None:
            raise InputError(
                f"{place}: the gender is male, female, neuter or unknown, not {stated}"
            )
        alias, name = alias or name, name or alias
        if gender != "unknown":
            known, earlier = genders.setdefault(name, (gender, place))
            if known != gender:
                raise InputError(f"{place}: {name} is {gender} here, but {known} at {earlier}")
        rows.append((-float(_NOT_OF_COUNT.sub("", count) or 0), alias, name, gender))
    return tuple(row[1:] for row in sorted(rows, key=lambda row: row[0]))


def _cell(row: Mapping[str, Any], key: str) -> str:
    value = row.get(key)
    return "" if value is None else _FORMULA_GUARD.sub("", " ".join(printable(str(value)).split()))


def _numbered(source: str, rows: object) -> Iterator[tuple[str, Mapping[str, Any]]]:
    if not isinstance(rows, Iterable) or isinstance(rows, Mapping | str):
        raise InputError(f"{source}: expected a list of rows, each with an alias and a name")
    for number, row in enumerate(rows, 1):
        if not (isinstance(row, Mapping) and ("alias" in row or "name" in row)):
            raise InputError(f"{source}: row {number} has no alias or name")
        yield f"{source}: row {number}", row


def _file_rows(path: Path, encoding: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
    text = read_text(path, encoding)
    if path.suffix.lower() == ".json":
        try:
            data = json.loads(text)
        except json.JSONDecodeError as error:
            raise InputError(f"{path}:{error.lineno}: not JSON: {error.msg}") from error
        except RecursionError as error:
            raise InputError(f"{path}: nested too deeply to be a table") from error
        yield from _numbered(str(path), data.get("aliases") if isinstance(data, dict) else data)
        return
    heading = re.split("[\r\n]", text.lstrip(), maxsplit=1)[0]
    delimiter = max(",;\t", key=heading.count)
    lines = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    try:
        columns = [cell.strip().lower() for cell in next(filter(any, lines), [])]
        if not {"alias", "name"} <= set(columns):
            problem = "expected a heading with the columns alias and name"
            raise InputError(f"{path}:{max(lines.line_num, 1)}: {problem}")
        for cells in filter(any, lines):
            if any(cells[len(columns) :]) or len(cells) < 2:
                problem = f"expected {len(columns)} cells, not {len(cells)}"
                raise InputError(f"{path}:{lines.line_num}: {problem}")
            yield f"{path}:{lines.line_num}", dict(zip(columns, cells, strict=False))
    except csv.Error as error:
        raise InputError(f"{path}:{lines.line_num}: not a table: {error}") from error
