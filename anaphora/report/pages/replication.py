"""The page of the replication: headlines, figures, findings, classic effects and the diff."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from anaphora.report.diff_tables import diff_sections, other_decays
from anaphora.report.figures import MODELS, TALES, Drawing
from anaphora.report.pages.page import in_base64, render_page
from anaphora.support.tables import Row
from anaphora.thesis.studies.diff import Diff
from anaphora.thesis.studies.findings import NOTES


class _Table(NamedTuple):
    rows: Sequence[Row]
    numeric: set[str]  # the columns that align to the right


def replication_page(
    diff: Diff,
    drawings: Sequence[Drawing],
    findings: Mapping[str, Sequence[Row]],
    effects: tuple[str, str],
) -> str:
    """`effects` is the figure of the classic effects, as SVG, and its caption."""
    effects_svg, effects_caption = effects
    return render_page(
        "replication",
        "Thompson (2006), replicated",
        diff=diff,
        other_decays=other_decays(diff),
        names=MODELS | TALES,
        figures=[(drawing, in_base64(drawing.svg.encode())) for drawing in drawings],
        differences=_tables(diff_sections(diff, compact=True)),
        findings=_tables(findings),
        notes=NOTES,
        effects=in_base64(effects_svg.encode()),
        effects_caption=effects_caption,
    )


def _tables(sections: Mapping[str, Sequence[Row]]) -> dict[str, _Table]:
    return {
        name: _Table(
            rows,
            {column for row in rows for column in row if isinstance(row[column], int | float)},
        )
        for name, rows in sections.items()
    }
