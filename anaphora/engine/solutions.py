"""The solutions of a Prolog goal."""

import itertools
from collections.abc import Mapping
from typing import Any

from anaphora.support.rows import Rows

MAX_SOLUTIONS = 1000
MAX_INFERENCES = 50_000_000


new_name = itertools.count().__next__  # for what Prolog keeps on behalf of a memory


class Solutions(Rows[dict[str, Any]]):
    """One dict of bindings for each solution. Numbers and lists stay so; other terms are text.

    `more` says that the limit cut the list short, and `output` is what the goal printed.
    """

    variables: list[str]
    more: bool
    output: str

    @classmethod
    def from_result(cls, result: Mapping[str, Any]) -> "Solutions":
        names = result["variables"]
        solutions = cls(dict(zip(names, values, strict=True)) for values in result["solutions"])
        solutions.variables = names
        solutions.more = result["more"]
        solutions.output = result["output"]
        return solutions
