"""The diff as tables: compact cells for people, or one number a column for programs."""

import textwrap
from collections.abc import Iterable
from pathlib import Path

from anaphora.support.tables import Row, render
from anaphora.thesis.studies.diff import CAUSES, Comparison, Diff, Headline, overall


def diff_sections(diff: Diff, compact: bool) -> dict[str, list[Row]]:
    """The runs, headlines and growth curves, and what each cause of a known difference means."""
    return {
        "runs": [
            {
                **name._asdict(),
                **{
                    column: cell
                    for measure, figure in figures.items()
                    for column, cell in _cells(measure, figure, compact).items()
                },
                "correct_strict": diff.strict.get(name),
                **_status(figures.values()),
            }
            for name, figures in diff.runs.items()
        ],
        "headlines": [_headline(headline) for headline in diff.headlines],
        "growth_curves": _curves_side_by_side(diff) if compact else _curve_points(diff),
        "causes": [{"cause": cause, "meaning": meaning} for cause, meaning in CAUSES.items()],
    }


def diff_in_brief(diff: Diff, folder: Path) -> str:
    """The headlines and where to look next, on one screen."""
    rows = [
        {
            "tale": each.corpus,
            "model": each.model,
            "published": _share(each.published_count, each.percent.published),
            "ours": _share(each.our_count, each.percent.ours),
            "ours, strict": _share(each.strict_count, each.strict_percent),
        }
        for each in diff.headlines
    ]
    statuses = diff.statuses
    verdict = (
        f"Of {statuses.total()} figures, {statuses['same']} are as published and "
        f"{statuses['known']} differ for a known cause. "
        f"New differences: {statuses['new']}."
    )
    page = folder / "report.html"
    places = {
        str(page) if page.exists() else f"anaphora report {folder}": "the figures and findings",
        f"anaphora diff {folder}": "every figure beside the published one",
        "docs/tutorial.md": "from a first sentence to a study of your own",
    }
    width = max(map(len, places))
    return "\n".join(
        [
            f"Correct answers at each model's best decay, out of {len(diff.runs)} runs:\n",
            render(rows, "table"),
            *(textwrap.fill(text, 100) for text in [*other_decays(diff), verdict]),
            "\nWhere to look next:",
            *(f"  {place:{width}}  {what}" for place, what in places.items()),
            "",
        ]
    )


def other_decays(diff: Diff) -> list[str]:
    """A sentence on each headline that we reach only at another decay than the thesis."""
    return [
        f"On {each.corpus}, {each.model} gets {each.our_count} at decay {each.our_decay}, and "
        f"{each.count_at_published_decay} at the thesis's best, {each.published_decay}."
        for each in diff.headlines
        if each.count_at_published_decay not in (None, each.our_count)
    ]


def _share(count: str | None, percent: float | None) -> str:
    if percent is None:
        return "missing"
    return f"{percent:.2f}% ({count})" if count else f"{percent:.2f}%"


def _cells(measure: str, figure: Comparison, compact: bool) -> Row:
    if compact:
        return {measure: _compact(figure)}
    return {
        f"{measure}_published": figure.published,
        f"{measure}_ours": figure.ours,
        f"{measure}_difference": figure.difference,
    }


def _compact(figure: Comparison) -> str:
    """Published, then ours: `24 = 24`, or `24 → 23 (-1)`."""
    if figure.status == "same":
        return f"{figure.published} = {figure.ours}"
    if figure.difference is None:
        return f"{figure.published} → {figure.ours}".replace("None", "missing")
    return f"{figure.published} → {figure.ours} ({figure.difference:+})"


def _status(figures: Iterable[Comparison]) -> Row:
    status, causes = overall(figures)
    return {"status": status, "cause": ", ".join(causes)}


def _headline(headline: Headline) -> Row:
    return {
        "corpus": headline.corpus,
        "model": headline.model,
        "published": headline.published_count,
        "ours": headline.our_count,
        "strict": headline.strict_count,
        "published_decay": headline.published_decay,
        "our_decay": headline.our_decay,
        "ours_at_published_decay": headline.count_at_published_decay,
        "published_%": headline.percent.published,
        "ours_%": headline.percent.ours,
        "difference": headline.percent.difference,
        "strict_%": headline.strict_percent,
        **_status([headline.percent]),
    }


def _curve_points(diff: Diff) -> list[Row]:
    return [
        {
            **name._asdict(),
            "sentence": sentence,
            **_cells("wm_size", figure, compact=False),
            **_status([figure]),
        }
        for name, curve in diff.curves.items()
        for sentence, figure in curve.items()
    ]


def _curves_side_by_side(diff: Diff) -> list[Row]:
    sentences = sorted({sentence for curve in diff.curves.values() for sentence in curve})
    return [
        {
            "sentence": sentence,
            **{
                " ".join(map(str, name)): _compact(curve[sentence]) if sentence in curve else None
                for name, curve in diff.curves.items()
            },
            **_status(curve[sentence] for curve in diff.curves.values() if sentence in curve),
        }
        for sentence in sentences
    ]
