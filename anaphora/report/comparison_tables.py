"""The tables of `anaphora compare`, in per cent."""

from collections.abc import Iterator, Mapping, Sequence

from anaphora.evaluation.bootstrap import difference, estimate, share
from anaphora.evaluation.comparison import Entrant, Trial
from anaphora.evaluation.referent_accuracy import Verdict
from anaphora.report.accuracy_tables import percentages
from anaphora.support.tables import Row

Results = Mapping[str, Sequence[Mapping[Entrant, Trial]]]
"""By corpus, the trials on each of its documents."""

_CONTEXT = 50  # characters before a pronoun; half as many follow it


def accuracy_rows(results: Results, resolvers: Sequence[str]) -> Iterator[Row]:
    """Each resolver's accuracy and speed."""
    for corpus, documents in results.items():
        for resolver in resolvers:
            trials = [document[Entrant(resolver)] for document in documents]
            counts = _tallies([trial.verdicts for trial in trials])
            words = sum(len(trial.gold.text.split()) for trial in trials)
            seconds = sum(trial.seconds for trial in trials)
            yield {
                "corpus": corpus,
                "resolver": resolver,
                "scored": sum(scored for _, scored in counts),
                "right": sum(right for right, _ in counts),
                **percentages("accuracy", estimate(counts, share)),
                "words_per_second": int(round(words / seconds, -2)) if seconds else None,
            }


def lead_rows(results: Results, resolvers: Sequence[str]) -> Iterator[Row]:
    """How far the first resolver is ahead of each other one, on the same documents."""
    first, *others = resolvers
    for corpus, documents in results.items():
        for other in others:
            ours, theirs = (
                _tallies([each[Entrant(name)].verdicts for each in documents])
                for name in (first, other)
            )
            counts = [own + rival for own, rival in zip(ours, theirs, strict=True)]
            lead = percentages("lead", estimate(counts, difference))
            yield {"corpus": corpus, "resolver": first, "over": other, **lead}


def failure_rows(results: Results, entrants: Sequence[Entrant]) -> Iterator[Row]:
    """Accuracy against the share of pronouns answered."""
    for corpus, documents in results.items():
        for entrant in entrants:
            every = [document[entrant].verdicts for document in documents]
            given = [[verdict for verdict in own if verdict.answer] for own in every]
            answered, scored = sum(map(len, given)), sum(map(len, every))
            yield {
                "corpus": corpus,
                **entrant._asdict(),
                "answered": round(100 * answered / scored, 1),
                **percentages("right_if_answered", estimate(_tallies(given), share)),
            }


def disagreement_rows(results: Results, first: str, second: str) -> Iterator[Row]:
    """The scored pronouns that two resolvers answer differently, unless both are right."""
    for corpus, documents in results.items():
        for document in documents:
            gold, ours, _ = document[Entrant(first)]
            for one, other in zip(ours, document[Entrant(second)].verdicts, strict=True):
                if one.answer == other.answer or (one.right and other.right):
                    continue
                start, end = one.pronoun
                before = gold.text[max(0, start - _CONTEXT) : start]
                after = gold.text[end : end + _CONTEXT // 2]
                yield {
                    "corpus": corpus,
                    "document": gold.id,
                    "start": start,
                    "pronoun": " ".join(f"{before}[{gold.text[start:end]}]{after}".split()),
                    first: _answer(gold.text, one),
                    second: _answer(gold.text, other),
                    "right": first if one.right else second if other.right else "neither",
                }


def _answer(text: str, verdict: Verdict) -> str | None:
    return " ".join(text[slice(*verdict.answer)].split()) if verdict.answer else None


def _tallies(documents: Sequence[Sequence[Verdict]]) -> list[tuple[int, int]]:
    """Right and scored, for each unit that is resampled: a document, or a lone one's pronouns."""
    units = [[verdict] for verdict in documents[0]] if len(documents) == 1 else documents
    return [(sum(verdict.right for verdict in unit), len(unit)) for unit in units]
