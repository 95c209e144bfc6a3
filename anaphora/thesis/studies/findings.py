"""What the thesis could not find out: error bars, held-out decays, ablations and a baseline."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from anaphora.engine import prolog
from anaphora.support.tables import Row
from anaphora.support.workers import HERE, Workers
from anaphora.thesis.corpus import Corpus
from anaphora.thesis.runs import Choices, Summary, corpus_keys, run_corpus
from anaphora.thesis.studies.plans import Job
from anaphora.thesis.studies.replication import thesis_plan
from anaphora.thesis.studies.significance import mcnemar, wilson_interval
from anaphora.thesis.studies.sweeps import run_jobs

NO_DECAY = {"thompson": 1.0, "act-r": 0.0}
ABLATIONS: dict[str, Choices] = {
    "the thesis's model": {},
    "no links": {"links": False},
    "no features": {"feature_factor": 1},
    "ticks only for the final parse": {"ticks": "final"},
    "pronouns never become concepts": {"pronoun_concepts": False},
    "a pronoun reactivates its antecedent": {"reactivation": True},
    "working memory capped at 4": {"capacity": 4},
    "working memory capped at 7": {"capacity": 7},
}
BASELINE = "most recent noun that agrees"

NOTES = {
    "intervals": "Each model at its best decay, with 95% Wilson intervals. These treat pronouns as "
    "independent, which those of one tale are not, so the true intervals are wider.",
    "paired_tests": "Exact McNemar tests: the pronouns that only one of two systems gets right.",
    "held_out_decay": "The best decay on one tale, scored on the other. Where several decays tie, "
    "the range covers them all.",
    "ablations": "Correct answers after one change. The first count is at the unchanged model's "
    "best decay other than 1.0, which is no decay. The count in brackets is at whichever of the "
    "thesis's decays is best after the change.",
}

_Cell = tuple[str, str]  # a corpus and a model
_Curves = dict[_Cell, dict[float, int]]  # correct answers by decay


class _Marks(NamedTuple):
    """Whether each tagged pronoun was answered rightly, and how many strictly so."""

    right: list[bool]
    strict: int


def find_out(workers: Workers = HERE) -> dict[str, list[Row]]:
    """The tables that NOTES describes."""
    plan = thesis_plan()
    jobs = (
        Job(job.corpus, {**job.choices, **change}) for change in ABLATIONS.values() for job in plan
    )
    summaries = iter(list(run_jobs(jobs, workers)))
    variants = {name: _curves(itertools.islice(summaries, len(plan))) for name in ABLATIONS}
    curves = next(iter(variants.values()))
    best = {cell: _best_decays(curve)[0] for cell, curve in curves.items()}
    corpora = {corpus.name: corpus for corpus in plan.corpora}
    marks = {
        (name, model): _model_marks(corpora[name], {"model": model, "decay": decay})
        for (name, model), decay in best.items()
    }
    marks |= {(name, BASELINE): _baseline_marks(corpus) for name, corpus in corpora.items()}
    marks |= _pooled(marks)
    return {
        "intervals": [
            _interval((name, system), best.get((name, system)), marks[name, system])
            for name in [*corpora, "both"]
            for system in [*NO_DECAY, BASELINE]
        ],
        "paired_tests": list(_paired_tests(marks)),
        "held_out_decay": list(_held_out(curves, marks)),
        "ablations": _ablations(variants, corpora),
    }


def _curves(summaries: Iterator[Summary]) -> _Curves:
    curves: _Curves = {}
    for corpus, parameters, totals, _ in summaries:
        curve = curves.setdefault((corpus, str(parameters["model"])), {})
        curve[float(parameters["decay"])] = totals.correct
    return curves


def _best_decays(curve: Mapping[float, int]) -> list[float]:
    return [decay for decay, correct in curve.items() if correct == max(curve.values())]


def _model_marks(corpus: Corpus, choices: Choices) -> _Marks:
    return _marks(corpus, [answer.antecedent for answer in run_corpus(corpus, choices).pronouns])


def _baseline_marks(corpus: Corpus) -> _Marks:
    return _marks(corpus, prolog.call("runs", "recency_answers", corpus.term))


def _marks(corpus: Corpus, answers: Sequence[str | None]) -> _Marks:
    keys = corpus_keys(corpus)
    tagged = [(key, answer) for key, answer in zip(keys, answers, strict=True) if key.tag]
    strict = sum(answer in key.strict for key, answer in tagged)
    return _Marks([answer in key.lenient for key, answer in tagged], strict)


def _pooled(marks: Mapping[_Cell, _Marks]) -> dict[_Cell, _Marks]:
    pooled: dict[_Cell, _Marks] = {}
    for (_, system), (right, strict) in marks.items():
        earlier = pooled.get(("both", system), _Marks([], 0))
        pooled["both", system] = _Marks(earlier.right + right, earlier.strict + strict)
    return pooled


def _interval(cell: _Cell, decay: float | None, marks: _Marks) -> Row:
    correct, total = sum(marks.right), len(marks.right)
    low, high = wilson_interval(correct, total)
    return {
        "corpus": cell[0],
        "system": cell[1],
        "decay": decay,
        "correct": correct,
        "strict": marks.strict,
        "of": total,
        "%": round(100 * correct / total, 1),
        "low": round(100 * low, 1),
        "high": round(100 * high, 1),
    }


def _paired_tests(marks: Mapping[_Cell, _Marks]) -> Iterator[Row]:
    for other in ("act-r", BASELINE):
        for corpus in dict.fromkeys(name for name, _ in marks):
            test = mcnemar(marks[corpus, "thompson"].right, marks[corpus, other].right)
            yield {
                "corpus": corpus,
                "thompson against": other,
                "only thompson": test.only_first,
                "only the other": test.only_second,
                "p": float(f"{test.p:.2g}"),
            }


def _held_out(curves: _Curves, marks: Mapping[_Cell, _Marks]) -> Iterator[Row]:
    for (chosen_on, model), (scored_on, other_model) in itertools.permutations(curves, 2):
        if model == other_model:
            decays = _best_decays(curves[chosen_on, model])
            scores = [curves[scored_on, model][decay] for decay in decays]
            yield {
                "model": model,
                "chosen on": chosen_on,
                "decays": decays,
                "scored on": scored_on,
                "lowest": min(scores),
                "highest": max(scores),
                "its own best": max(curves[scored_on, model].values()),
                "of": len(marks[scored_on, model].right),
            }


def _ablations(variants: Mapping[str, _Curves], corpora: Mapping[str, Corpus]) -> list[Row]:
    # With no decay, changing what time costs could make no difference.
    best = {
        cell: max((decay for decay in curve if decay != NO_DECAY[cell[1]]), key=curve.__getitem__)
        for cell, curve in next(iter(variants.values())).items()
    }
    rows: list[Row] = [
        {"change": change}
        | {
            " ".join(cell): f"{curves[cell][decay]} ({max(curves[cell].values())})"
            for cell, decay in best.items()
        }
        for change, curves in variants.items()
    ]
    undecayed = run_jobs(
        Job(corpora[name], {"model": model, "decay": NO_DECAY[model]}) for name, model in best
    )
    cells = {
        " ".join(cell): str(run.totals.correct) for cell, run in zip(best, undecayed, strict=True)
    }
    rows.insert(3, {"change": "no decay"} | cells)
    return rows
