"""Assessments as tables, in per cent, each figure with its 95% interval."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from anaphora.evaluation.assessment import Assessment, tallies
from anaphora.evaluation.bootstrap import Estimate, difference, estimate, share
from anaphora.support.tables import Row

_TYPES = ("all", "he", "she", "it", "they")


def accuracy_sections(
    results: Mapping[tuple[str, str], Sequence[Assessment]],
) -> dict[str, list[Row]]:
    """Every table that the formats allow. `results` are by corpus and resolver."""
    tables = {
        "referent_accuracy": _by_type,
        "confidence_above_0.9": _sure_answers,
        "gap_f1": _gap,
        "winobias": _winobias,
    }
    return {
        name: [
            {"corpus": corpus, "resolver": resolver, **row}
            for (corpus, resolver), assessments in results.items()
            for row in rows(assessments)
        ]
        for name, rows in tables.items()
    }


def percentages(name: str, figure: Estimate) -> Row:
    """The columns `name`, `low` and `high`."""
    cells = [None if value is None else round(100 * value, 1) + 0.0 for value in figure]
    return dict(zip((name, "low", "high"), cells, strict=True))


def _accuracy(counts: Sequence[tuple[int, int]]) -> Row:
    right, scored = map(sum, zip(*counts, strict=True))
    return {"scored": scored, "right": right, **percentages("accuracy", estimate(counts, share))}


def _by_type(assessments: Sequence[Assessment]) -> Iterator[Row]:
    for type in _TYPES:
        counts = tallies(assessments, partial(Assessment.of_type, type=type))
        if any(scored for _, scored in counts):
            yield {"pronouns": type, **_accuracy(counts)}


def _sure_answers(assessments: Sequence[Assessment]) -> Iterator[Row]:
    counts = tallies(assessments, Assessment.sure)
    if sure := sum(scored for _, scored in counts):
        everything = sum(len(assessment.verdicts) for assessment in assessments)
        yield {**_accuracy(counts), "coverage": round(100 * sure / everything, 1)}


def _gap(assessments: Sequence[Assessment]) -> Iterator[Row]:
    # F1 is twice the names rightly chosen, over those chosen plus those that should be.
    counts = [
        (own.gold.group, (2 * sum(map(all, own.names)), sum(map(sum, own.names))))
        for own in assessments
        if own.names
    ]
    for group in ("all", "masculine", "feminine"):
        if own := [pair for gender, pair in counts if group in ("all", gender)]:
            yield {"group": group, "examples": len(own), **percentages("f1", estimate(own, share))}
    for name, figure in _contrast(counts, "masculine", "feminine"):
        yield {"group": name, "examples": len(counts), **percentages("f1", figure)}


def _winobias(assessments: Sequence[Assessment]) -> Iterator[Row]:
    sentences = [own for own in assessments if own.gold.format == "winobias"]
    pairs = tallies(sentences, lambda own: own.verdicts)
    counts = [(own.gold.group, pair) for own, pair in zip(sentences, pairs, strict=True)]
    for group in ("pro", "anti"):
        if own := [pair for stereotype, pair in counts if stereotype == group]:
            yield {"group": group, **_accuracy(own)}
    for name, figure in _contrast(counts, "pro", "anti"):
        yield {"group": name, **percentages("accuracy", figure)}


def _contrast(
    counts: Sequence[tuple[str, tuple[int, int]]], first: str, second: str
) -> Iterator[tuple[str, Estimate]]:
    """The first group's share less the second's, if both are there."""
    if {first, second} <= {group for group, _ in counts}:
        rows = [
            (*pair, 0, 0) if group == first else (0, 0, *pair)
            for group, pair in counts
            if group in (first, second)
        ]
        yield f"{first} minus {second}", estimate(rows, difference)
