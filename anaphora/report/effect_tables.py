"""The classic effects as tables that fit a screen."""

from collections.abc import Sequence

from anaphora.simulation.effects import Effect

GRID_NOTE = (
    "A positive size is an effect that the model shares with people. It fails where the size is "
    "negative, which is the reverse of people, and where it has none that is consistent."
)
_HEADINGS = {
    "first mention": "first",
    "subjecthood": "subject",
    "parallel role": "parallel",
    "gender cue": "gender",
    "distance": "distance",
    "implicit causality": "cause",
    "interference": "similar",
    "repeated-name penalty": "name",
}


def effect_grid(effects: Sequence[Effect]) -> list[dict[str, str]]:
    """A row for each model, and a column for each effect."""
    rows: dict[str, dict[str, str]] = {}
    for each in effects:
        row = rows.setdefault(each.model, {"model": each.model})
        row[_HEADINGS[each.effect]] = "none" if each.verdict == "absent" else f"{each.size:+.0f}"
    return list(rows.values())


def effect_key(effects: Sequence[Effect]) -> list[dict[str, str]]:
    """What each column of the grid stands for."""
    return [
        {
            "column": _HEADINGS[each.effect],
            "effect": each.effect,
            "unit": each.unit,
            "finding": each.finding,
        }
        for each in {each.effect: each for each in effects}.values()
    ]
