"""The list that the Python API returns results in."""

import dataclasses
from collections.abc import Mapping
from typing import Any, TypeVar

Item = TypeVar("Item")

_MOST_ROWS_SHOWN = 200


class Rows(list[Item]):
    """A plain list of dicts or dataclasses that a notebook shows as a table.

    `pandas.DataFrame(rows)` takes it as it is.
    """

    def _repr_html_(self) -> str:
        from tabulate import tabulate

        shown = [_cells(row) for row in self[:_MOST_ROWS_SHOWN]]
        table = str(tabulate(shown, "keys", "html", disable_numparse=True))
        hidden = len(self) - len(shown)
        return f"{table}<p>and {hidden:,} more rows</p>" if hidden else table


def _cells(row: Any) -> Mapping[str, object]:
    if not dataclasses.is_dataclass(row):
        return dict(row)
    return {field.name: getattr(row, field.name) for field in dataclasses.fields(row) if field.repr}
