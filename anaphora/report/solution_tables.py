"""The solutions of a goal, in every table format."""

from anaphora.engine.solutions import Solutions
from anaphora.support.tables import render


def render_solutions(solutions: Solutions, format: str) -> str:
    """A table of bindings; or `true` or `false`, as at Prolog's prompt, where there are none."""
    if format == "json":
        return render(solutions, format, solutions.variables)
    if not solutions.variables or (not solutions and format == "table"):
        return "true\n" if solutions else "false\n"
    rows = [{name: _as_term(value) for name, value in row.items()} for row in solutions]
    return render(rows, format, solutions.variables)


def _as_term(value: object) -> str:
    return f"[{', '.join(map(_as_term, value))}]" if isinstance(value, list) else str(value)
