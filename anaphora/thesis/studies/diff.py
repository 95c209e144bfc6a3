"""Our figures beside the published ones.

`corpora/known-differences.csv` has each figure at which the 2006 program, counted by our rule,
differs from the thesis. A difference is known only if ours is that very figure.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, NamedTuple

from anaphora.support.resources import CORPORA
from anaphora.thesis.studies.replication import MEASURES, Figures, RunName, published_figures
from anaphora.thesis.studies.result_tables import read_rows

CAUSES = {
    "hand tally": "The author tallied by hand and states no rule.",
    "missing tag": "The thesis counts 75 pronouns in Rumpelstiltskin; its Appendix B tags 74.",
    "sum slip": "The published row does not add up to the tale's 61 pronouns.",
    "miscounted best run": "The thesis counts 65 correct in Rumpelstiltskin at decay 0.9999999, "
    "but 64 for the very same answers at the decays on either side.",
    "dropped row": "The published curve runs one sentence early from 13 to 45.",
}

Status = Literal["same", "known", "new"]
_Place = tuple[RunName, str | int]  # a run, and one of its measures or sentences


class Comparison(NamedTuple):
    """One figure. None is a figure that one side lacks."""

    published: float | None
    ours: float | None
    status: Status
    causes: tuple[str, ...] = ()

    @property
    def difference(self) -> float | None:
        if self.published is None or self.ours is None:
            return None
        return round(self.ours - self.published, 2)


class Headline(NamedTuple):
    """A model's best result on a tale, or the mean of its two, as a percentage."""

    corpus: str
    model: str
    percent: Comparison
    strict_percent: float | None
    published_count: str | None = None
    our_count: str | None = None
    strict_count: str | None = None
    published_decay: float | None = None
    our_decay: float | None = None
    count_at_published_decay: str | None = None


@dataclass(frozen=True)
class Diff:
    runs: dict[RunName, dict[str, Comparison]]
    strict: dict[RunName, int]
    headlines: list[Headline]
    curves: dict[RunName, dict[int, Comparison]]

    @property
    def statuses(self) -> Counter[Status]:
        """How many figures have each status."""
        groups = [list(run.values()) for run in self.runs.values()]
        groups += [list(curve.values()) for curve in self.curves.values()]
        return Counter(figure.status for group in groups for figure in group)

    @property
    def new_differences(self) -> int:
        return self.statuses["new"]


def overall(comparisons: Iterable[Comparison]) -> tuple[Status, tuple[str, ...]]:
    """The worst status of several figures, and the causes of the known differences."""
    figures = list(comparisons)
    if any(figure.status == "new" for figure in figures):
        return "new", ()
    causes = tuple(dict.fromkeys(cause for figure in figures for cause in figure.causes))
    return ("known" if causes else "same"), causes


def compare(ours: Figures) -> Diff:
    published = published_figures()
    known = _known_differences()

    def figure(place: _Place, theirs: int | None, mine: int | None) -> Comparison:
        if mine == theirs:
            return Comparison(theirs, mine, "same")
        if place in known and known[place][0] == mine:
            return Comparison(theirs, mine, "known", (known[place][1],))
        return Comparison(theirs, mine, "new")

    runs = {
        name: {
            measure: figure(
                (name, measure),
                published.counts.get(name, {}).get(measure),
                ours.counts.get(name, {}).get(measure),
            )
            for measure in MEASURES
        }
        for name in published.counts | ours.counts
    }
    curves = {
        name: {
            sentence: figure((name, sentence), size, ours.growth.get(name, {}).get(sentence))
            for sentence, size in curve.items()
        }
        for name, curve in published.growth.items()
        if ours.growth
    }
    return Diff(runs, ours.strict, _headlines(published, ours, runs), curves)


def _known_differences() -> dict[_Place, tuple[int, str]]:
    columns = [*RunName._fields, "sentence", "measure", "value", "cause"]
    return {
        (RunName.of(row), row.count("sentence") if row.text("sentence") else row.text("measure")): (
            row.count("value"),
            row.text("cause"),
        )
        for row in read_rows(CORPORA / "known-differences.csv", columns)
    }


def _headlines(
    published: Figures, ours: Figures, runs: dict[RunName, dict[str, Comparison]]
) -> list[Headline]:
    corpora = list(dict.fromkeys(name.corpus for name in published.counts))
    models = sorted({name.model for name in published.counts})
    best = [_best(corpus, model, published, ours, runs) for corpus in corpora for model in models]
    return best + [_mean([each for each in best if each.model == model]) for model in models]


def _best(
    corpus: str,
    model: str,
    published: Figures,
    ours: Figures,
    runs: dict[RunName, dict[str, Comparison]],
) -> Headline:
    def top(figures: Figures) -> RunName | None:
        names = [name for name in figures.counts if name[:2] == (corpus, model)]
        return max(names, key=lambda name: figures.counts[name]["correct"], default=None)

    def share(figures: Figures, name: RunName | None, strict: bool = False) -> _Share:
        if name is None or (strict and name not in figures.strict):
            return _Share(None, None)
        counts = figures.counts[name]
        correct = figures.strict[name] if strict else counts["correct"]
        percent = round(100 * correct / max(counts["references"], 1), 2)
        return _Share(percent, f"{correct}/{counts['references']}")

    their_run, our_run = top(published), top(ours)
    theirs, mine = share(published, their_run), share(ours, our_run)
    strict = share(ours, our_run, strict=True)
    alike = share(ours, their_run if their_run in ours.counts else None)
    behind = [
        runs[name][measure]
        for name in (their_run, our_run)
        for measure in ("references", "correct")
        if name and theirs != mine
    ]
    percent = Comparison(theirs.percent, mine.percent, *overall(behind))
    counts = theirs.ratio, mine.ratio, strict.ratio
    their_decay, our_decay = (name.decay if name else None for name in (their_run, our_run))
    return Headline(
        corpus, model, percent, strict.percent, *counts, their_decay, our_decay, alike.ratio
    )


class _Share(NamedTuple):
    percent: float | None
    ratio: str | None


def _mean(tales: list[Headline]) -> Headline:
    """A row of Table 8.1, which averages the two percentages."""

    def mean(percents: list[float | None]) -> float | None:
        present = [percent for percent in percents if percent is not None]
        return round(fmean(present), 2) if len(present) == len(percents) else None

    percent = Comparison(
        mean([tale.percent.published for tale in tales]),
        mean([tale.percent.ours for tale in tales]),
        *overall(tale.percent for tale in tales),
    )
    strict = mean([tale.strict_percent for tale in tales])
    return Headline("both (Table 8.1)", tales[0].model, percent, strict)
