"""The tables of `anaphora compare`, in per cent."""

from collections.abc import Iterator, Mapping, Sequence

from anaphora.evaluation.assessment import Answer, Assessment
from anaphora.evaluation.bootstrap import difference, estimate, share
from anaphora.evaluation.corpora import Entrant, Results
from anaphora.gold import GoldDocument, Span
from anaphora.report.accuracy_tables import (
    accuracy_rows,
    benchmark_sections,
    percentages,
    sections,
    tallies,
)
from anaphora.support.tables import Row

_Field = Mapping[Entrant, Sequence[Assessment]]
"""Every entrant's assessments on one corpus."""

_CONTEXT = 50  # characters before a pronoun; half as many follow it


def comparison_sections(results: Results) -> dict[str, list[Row]]:
    """Every table that the corpora and entrants allow."""
    fields: dict[str, dict[Entrant, list[Assessment]]] = {}
    for (corpus, entrant), scores in results.items():
        if own := [score for score in scores if isinstance(score, Assessment)]:
            fields.setdefault(corpus, {})[entrant] = own
    found = sections(results, {"accuracy": _accuracy})
    tables = {"leads": _leads, "resolution_failure": _failures, "disagreements": _disagreements}
    for name, rows in tables.items():
        found[name] = [{"corpus": key, **row} for key, own in fields.items() for row in rows(own)]
    return found | benchmark_sections(results)


def _accuracy(assessments: Sequence[Assessment]) -> Iterator[Row]:
    words = sum(len(own.gold.text.split()) for own in assessments)
    seconds = sum(own.seconds for own in assessments)
    for row in accuracy_rows(tallies(assessments)):
        yield {**row, "words_per_second": int(round(words / seconds, -2)) if seconds else None}


def _plain(field: _Field) -> dict[str, Sequence[Assessment]]:
    return {entrant.resolver: own for entrant, own in field.items() if not entrant.faintest}


def _leads(field: _Field) -> Iterator[Row]:
    """How far the first resolver is ahead of each other one, on the same resamples."""
    (first, ours), *others = _plain(field).items()
    for other, theirs in others if any(own.verdicts for own in ours) else []:
        counts = [own + rival for own, rival in zip(tallies(ours), tallies(theirs), strict=True)]
        yield {
            "resolver": first,
            "over": other,
            **percentages("lead", estimate(counts, difference)),
        }


def _failures(field: _Field) -> Iterator[Row]:
    """Accuracy against the share of pronouns answered."""
    for entrant, assessments in field.items() if any(own.faintest for own in field) else []:
        given = tallies(assessments, lambda _, verdict: verdict.answer is not None)
        if scored := sum(len(own.verdicts) for own in assessments):
            yield {
                **entrant._asdict(),
                "answered": round(100 * sum(count for _, count in given) / scored, 1),
                **percentages("right_if_answered", estimate(given, share)),
            }


def _disagreements(field: _Field) -> Iterator[Row]:
    resolvers = _plain(field)
    for assessments in zip(*resolvers.values(), strict=True):
        by_name = dict(zip(resolvers, assessments, strict=True))
        if assessments[0].gold.format == "text":
            yield from _different_referents(assessments[0].gold, by_name)
        elif len(by_name) == 2:
            yield from _different_verdicts(assessments[0].gold, by_name)


def _different_verdicts(gold: GoldDocument, by_name: Mapping[str, Assessment]) -> Iterator[Row]:
    """The scored pronouns that two resolvers answer differently, unless both are right."""
    first, second = by_name
    for one, other in zip(by_name[first].verdicts, by_name[second].verdicts, strict=True):
        if one.answer != other.answer and not (one.right and other.right):
            right = first if one.right else second if other.right else "neither"
            yield {
                **_row(gold, one.pronoun, {first: one.answer, second: other.answer}),
                "right": right,
            }


def _different_referents(gold: GoldDocument, by_name: Mapping[str, Assessment]) -> Iterator[Row]:
    """Without gold chains: the pronouns whose answers share neither a mention nor an entity."""
    for pronoun in sorted({span for own in by_name.values() for span in own.answers}):
        answers = {name: own.answers.get(pronoun, Answer()) for name, own in by_name.items()}
        antecedents = {name: answer.antecedent for name, answer in answers.items()}
        referents = {answer.referent for answer in answers.values()}
        if len(set(antecedents.values())) > 1 and len(referents) > 1:
            yield _row(gold, pronoun, antecedents)


def _row(gold: GoldDocument, pronoun: Span, answers: Mapping[str, Span | None]) -> Row:
    text, (start, end) = gold.text, pronoun
    before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT // 2]
    return {
        "document": gold.id,
        "start": start,
        "pronoun": " ".join(f"{before}[{text[start:end]}]{after}".split()),
        **{name: span and " ".join(text[slice(*span)].split()) for name, span in answers.items()},
    }
