"""The figures of the thesis's 68 runs: ours or the published ones, and their files."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from anaphora.errors import InputError
from anaphora.support.files import write_together
from anaphora.support.resources import BUNDLED, CORPORA
from anaphora.support.tables import render
from anaphora.thesis.runs import Summary
from anaphora.thesis.studies.plans import Plan, read_design
from anaphora.thesis.studies.result_tables import TableRow, read_rows

PUBLISHED = CORPORA / "published"
MODELS = ("thompson", "act-r")
MEASURES = ("references", "correct", "incorrect", "unresolved", "wm_max")


class RunName(NamedTuple):
    corpus: str
    model: str
    decay: float

    @classmethod
    def of(cls, row: TableRow) -> "RunName":
        return cls(row.choice("corpus", BUNDLED), row.choice("model", MODELS), row.number("decay"))


@dataclass
class Figures:
    """Each run's counts by measure, and the size of its working memory by sentence."""

    counts: dict[RunName, dict[str, int]] = field(default_factory=dict)
    strict: dict[RunName, int] = field(default_factory=dict)
    growth: dict[RunName, dict[int, int]] = field(default_factory=dict)


def thesis_plan() -> Plan:
    return Plan.of(read_design(CORPORA / "thesis.toml"))


def published_figures() -> Figures:
    return read_figures(PUBLISHED)


def figures_of(summaries: Iterable[Summary]) -> Figures:
    figures = Figures()
    for corpus, parameters, totals, sizes in summaries:
        name = RunName(corpus, str(parameters["model"]), float(parameters["decay"]))
        figures.counts[name] = {measure: getattr(totals, measure) for measure in MEASURES}
        figures.strict[name] = totals.correct_strict
        figures.growth[name] = dict(enumerate(sizes, 1))
    return figures


def write_figures(figures: Figures, folder: Path) -> None:
    """Write the three tables, or none of them."""
    tables = {
        "wm-growth.csv": [
            {**name._asdict(), "sentence": sentence, "wm_size": size}
            for name, curve in figures.growth.items()
            for sentence, size in curve.items()
        ],
        "strict.csv": [
            {**name._asdict(), "correct_strict": count} for name, count in figures.strict.items()
        ],
        "results.csv": [{**name._asdict(), **counts} for name, counts in figures.counts.items()],
    }
    write_together({folder / name: render(rows, "csv") for name, rows in tables.items()})


def read_figures(folder: Path, encoding: str = "utf-8") -> Figures:
    """The figures in `folder`. Only `results.csv` must be there, and `encoding` is its own."""
    if not (folder / "results.csv").exists():
        raise InputError(f"{folder}: no results.csv; run `anaphora reproduce --out {folder}`")

    def rows(file_name: str, columns: Sequence[str]) -> Iterable[TableRow]:
        path = folder / file_name
        saved_as = encoding if file_name == "results.csv" else "utf-8"
        return read_rows(path, [*RunName._fields, *columns], saved_as) if path.exists() else []

    figures = Figures()
    for row in rows("results.csv", MEASURES):
        name = RunName.of(row)
        if name in figures.counts:
            raise InputError(
                f"{row.place}: a second row for {name.model} at decay {name.decay}; "
                "if a spreadsheet rounded the decays, save them with 10 decimal places"
            )
        figures.counts[name] = {measure: row.count(measure) for measure in MEASURES}
    for row in rows("strict.csv", ["correct_strict"]):
        figures.strict[RunName.of(row)] = row.count("correct_strict")
    for row in rows("wm-growth.csv", ["sentence", "wm_size"]):
        figures.growth.setdefault(RunName.of(row), {})[row.count("sentence")] = row.count("wm_size")
    return figures
