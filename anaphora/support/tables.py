"""Rows as text, in every table format."""

import csv
import io
import json
import re
import textwrap
from collections.abc import Mapping, Sequence

FORMATS = ("table", "csv", "json", "markdown", "latex")

Row = Mapping[str, object]

_TABULATE_STYLES = {"table": "simple", "markdown": "pipe", "latex": "latex_booktabs"}
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?(e[-+]?\d+)?%?")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_MARKDOWN_MARKUP = re.compile(r"[\\`*<>|\[\]&]|(?<![^\W_])_|_(?![^\W_])")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]+")


def render(rows: Sequence[Row], format: str, columns: Sequence[str] | None = None) -> str:
    """`rows` as one table that ends in a newline. Numbers keep every digit they were given."""
    if columns is None:
        columns = list(dict.fromkeys(column for row in rows for column in row))
    if format == "json":
        return as_json([{column: row.get(column) for column in columns} for row in rows])
    cells = [list(columns), *([_text(row.get(column)) for column in columns] for row in rows)]
    return _csv(cells) if format == "csv" else _aligned(cells, format)


def render_sections(
    sections: Mapping[str, Sequence[Row]], format: str, notes: Mapping[str, str] | None = None
) -> str:
    """Several named tables: one JSON object, one CSV with a `table` column, or titled tables."""
    if format == "json":
        return as_json(sections)
    if format == "csv":
        return render(
            [{"table": name, **row} for name in sections for row in sections[name]], "csv"
        )
    heading = {"table": "{}\n\n", "markdown": "## {}\n\n", "latex": "% {}\n"}[format]
    titles = {name: heading.format(name.replace("_", " ").capitalize()) for name in sections}
    for name, note in (notes or {}).items():
        titles[name] += f"% {note}\n" if format == "latex" else f"{textwrap.fill(note, 100)}\n\n"
    return "\n".join(titles[name] + render(rows, format) for name, rows in sections.items() if rows)


def as_json(value: object) -> str:
    """`value` as one line of JSON."""
    return json.dumps(value, ensure_ascii=False) + "\n"


def printable(text: str) -> str:
    """`text` on one line, with no codes that would steer a terminal."""
    return _CONTROL.sub(" ", text)


def _text(value: object) -> str:
    if isinstance(value, list | tuple):
        return " ".join(map(_text, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def _csv(cells: list[list[str]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerows([_never_a_formula(cell) for cell in row] for row in cells)
    return output.getvalue()


def _never_a_formula(cell: str) -> str:
    is_formula = len(cell) > 1 and cell.startswith(_FORMULA_STARTS) and not _NUMBER.fullmatch(cell)
    return f"'{cell}" if is_formula else cell


def _aligned(cells: list[list[str]], format: str) -> str:
    from tabulate import tabulate

    cells = [list(map(printable, row)) for row in cells]
    if format == "markdown":
        cells = [[_MARKDOWN_MARKUP.sub(r"\\\g<0>", cell) for cell in row] for row in cells]
    header, *body = cells
    alignment = [
        "right" if all(not cell or _NUMBER.fullmatch(cell) for cell in column) else "left"
        for column in zip(*body, strict=True)
    ]
    style = _TABULATE_STYLES[format]
    table = tabulate(body, header, style, disable_numparse=True, colalign=alignment) + "\n"
    return table.replace("→", r"$\to$") if format == "latex" else table
