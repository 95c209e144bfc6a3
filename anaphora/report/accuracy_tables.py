"""The tables of `anaphora evaluate`, in per cent, with 95% intervals."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from anaphora.evaluation.assessment import Assessment
from anaphora.evaluation.bootstrap import Estimate, difference, estimate, ratio, share
from anaphora.evaluation.chains import Scores, mean_f1
from anaphora.evaluation.corpora import Results
from anaphora.evaluation.novels import NovelScore
from anaphora.evaluation.referent_accuracy import GoldIndex, Verdict
from anaphora.support.tables import Row

Test = Callable[[Assessment, Verdict], bool]
Table = Callable[[Any], Iterator[Row]]

_TYPES = ("all", "he", "she", "it", "they")
_ENOUGH_PRONOUNS = 20  # for a document to be named as the worst


def accuracy_sections(results: Results) -> dict[str, list[Row]]:
    """Every table that the corpora allow."""
    tables = {
        "referent_accuracy": _by_type,
        "worst_document": _worst_document,
        "confidence_above_0.9": _sure_answers,
        "no_gold_antecedent": _unscored,
        "chains": _chains,
    }
    return sections(results, tables) | benchmark_sections(results)


def benchmark_sections(results: Results) -> dict[str, list[Row]]:
    """The measures that belong to GAP, WinoBias and PDNC."""
    challenges = sections(results, {"gap_f1": _gap, "winobias": _winobias})
    return challenges | sections(results, {"novels": _novels}, NovelScore)


def sections(
    results: Results, tables: Mapping[str, Table], kind: type = Assessment
) -> dict[str, list[Row]]:
    """Each table's rows for each corpus and resolver whose scores are of that `kind`."""
    return {
        name: [
            {"corpus": corpus, "resolver": entrant.resolver, **row}
            for (corpus, entrant), scores in results.items()
            if not entrant.faintest and isinstance(scores[0], kind)
            for row in rows(scores)
        ]
        for name, rows in tables.items()
    }


def percentages(name: str, figure: Estimate, prefix: str = "") -> Row:
    """The columns `name`, `low` and `high`."""
    cells = [None if value is None else round(100 * value, 1) + 0.0 for value in figure]
    return dict(zip((name, f"{prefix}low", f"{prefix}high"), cells, strict=True))


def tallies(
    assessments: Sequence[Assessment],
    among: Test = lambda _, verdict: True,
    test: Test = lambda _, verdict: verdict.right,
) -> list[tuple[int, int]]:
    """Of the verdicts `among` those chosen, how many pass `test`, and how many there are.

    There is a pair for each unit that is resampled: a document, or a lone document's gold chain.
    """
    units = [(own, own.verdicts) for own in assessments]
    if len(assessments) == 1:
        chain_of, chains = GoldIndex(assessments[0].gold).scored, defaultdict(list)
        for verdict in assessments[0].verdicts:
            chains[chain_of.get(verdict.pronoun)].append(verdict)
        units = [(assessments[0], chain) for chain in chains.values()]
    outcomes = ([test(own, each) for each in unit if among(own, each)] for own, unit in units)
    return [(sum(unit), len(unit)) for unit in outcomes]


def accuracy_rows(counts: Sequence[tuple[int, int]], **label: str) -> Iterator[Row]:
    """One row, unless nothing is scored."""
    if scored := sum(whole for _, whole in counts):
        figure = percentages("accuracy", estimate(counts, share))
        yield {**label, "scored": scored, "right": sum(right for right, _ in counts), **figure}


def _by_type(assessments: Sequence[Assessment]) -> Iterator[Row]:
    for type in _TYPES:
        yield from accuracy_rows(tallies(assessments, _is_of(type)), pronouns=type)


def _is_of(type: str) -> Test:
    return lambda _, verdict: type in ("all", verdict.type)


def _worst_document(assessments: Sequence[Assessment]) -> Iterator[Row]:
    found = [
        (right / scored, own.gold.id, scored, right)
        for own in assessments
        if (scored := len(own.verdicts)) >= _ENOUGH_PRONOUNS
        for right in [sum(verdict.right for verdict in own.verdicts)]
    ]
    if found and len(assessments) > 1:
        accuracy, id, scored, right = min(found)
        yield {"document": id, "scored": scored, "right": right, "accuracy": _percent(accuracy)}


def _sure_answers(assessments: Sequence[Assessment]) -> Iterator[Row]:
    for row in accuracy_rows(tallies(assessments, Assessment.is_sure)):
        coverage = estimate(tallies(assessments, test=Assessment.is_sure), share)
        yield {**row, **percentages("coverage", coverage, "coverage_")}


def _unscored(assessments: Sequence[Assessment]) -> Iterator[Row]:
    """How often a pronoun with no gold antecedent gets a sure answer. A cataphor's may be right."""
    if not any(answer.is_sure for own in assessments for answer in own.answers.values()):
        return
    for type in _TYPES:
        groups = [(own, [v for v in own.unscored if _is_of(type)(own, v)]) for own in assessments]
        counts = [(sum(map(own.is_sure, group)), len(group)) for own, group in groups]
        if total := sum(whole for _, whole in counts):
            yield {
                "pronouns": type,
                "unscored": total,
                "sure": sum(sure for sure, _ in counts),
                "right": sum(v.right and own.is_sure(v) for own, group in groups for v in group),
                **percentages("share_sure", estimate(counts, share)),
            }


def _chains(assessments: Sequence[Assessment]) -> Iterator[Row]:
    for match in ("exact", "head"):
        if all(match in own.chains for own in assessments):
            for row in _chain_metrics([own.chains[match] for own in assessments]):
                yield {"match": match, **row}


def _chain_metrics(documents: Sequence[Scores]) -> Iterator[Row]:
    for metric in documents[0]:
        counts = [own[metric] for own in documents]
        recalled, in_key, precise, in_response = map(sum, zip(*counts, strict=True))
        yield {
            "metric": metric,
            "recall": _percent(recalled / max(in_key, 1)),
            "precision": _percent(precise / max(in_response, 1)),
            **percentages("f1", estimate(counts, mean_f1)),
        }
    together = [[part for counts in own.values() for part in counts] for own in documents]
    yield {"metric": "mean", **percentages("f1", estimate(together, mean_f1))}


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
    for group, rows, statistic in [
        ("masculine minus feminine", _side_by_side(counts, "masculine", "feminine"), difference),
        ("bias: feminine over masculine", _side_by_side(counts, "feminine", "masculine"), ratio),
    ]:
        if rows:
            figure = percentages("f1", estimate(rows, statistic))
            yield {"group": group, "examples": len(counts), **figure}


def _winobias(assessments: Sequence[Assessment]) -> Iterator[Row]:
    counts = [
        (own.gold.group, (sum(verdict.right for verdict in own.verdicts), len(own.verdicts)))
        for own in assessments
        if own.gold.format == "winobias"
    ]
    for group in ("pro", "anti"):
        yield from accuracy_rows([pair for own, pair in counts if own == group], group=group)
    if rows := _side_by_side(counts, "pro", "anti"):
        yield {"group": "pro minus anti", **percentages("accuracy", estimate(rows, difference))}


def _side_by_side(
    counts: Sequence[tuple[str, tuple[int, int]]], first: str, second: str
) -> list[tuple[int, ...]]:
    """Two columns for each of the two groups, if both are there."""
    if not {first, second} <= {group for group, _ in counts}:
        return []
    return [
        (*pair, 0, 0) if group == first else (0, 0, *pair)
        for group, pair in counts
        if group in (first, second)
    ]


def _novels(scores: Sequence[NovelScore]) -> Iterator[Row]:
    """The row `all` has the mean of the novels for names, and pools the other two."""
    groups = [(score.id, [score]) for score in scores]
    for novel, own in groups + [("all", list(scores))] * (len(scores) > 1):
        speakers = [each.right for score in own for each in score.speakers]
        pronouns = [each.right for score in own for each in score.pronouns]
        yield {
            "novel": novel,
            "names": _percent(fmean(score.names for score in own)),
            "speakers": _percent(fmean(speakers)) if speakers else None,
            "pronouns": _percent(fmean(pronouns)) if pronouns else None,
            "speakers_scored": len(speakers),
            "pronouns_scored": len(pronouns),
        }


def _percent(fraction: float) -> float:
    return round(100 * fraction, 1)
