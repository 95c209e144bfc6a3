"""The page that steps through a tale."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import PurePath

from anaphora.report.explanation_tables import account
from anaphora.report.pages.page import render_page
from anaphora.thesis.explanations import Explanation
from anaphora.thesis.runs import settings
from anaphora.thesis.traces import Step, Trace

_ALWAYS_SHOWN = ("model", "decay", "threshold")

_Place = tuple[int, int]  # of a word: its sentence and its position, from 0


def trace_page(trace: Trace) -> str:
    """In the page's data, a concept is its index in `concepts`."""
    indices = {concept: index for index, concept in enumerate(trace.concepts)}
    data = {
        "threshold": trace.parameters["threshold"],
        "capacity": trace.parameters["capacity"],
        "concepts": trace.concepts,
        "sentences": [_sentence(step, indices) for step in trace.steps],
        "pronouns": [
            _pronoun(explanation, source, indices)
            for explanation, source in zip(trace.explanations, _sources(trace), strict=True)
        ],
    }
    name = PurePath(trace.corpus).name
    defaults = settings({"model": trace.parameters["model"]})
    changed = [name for name, value in trace.parameters.items() if value != defaults[name]]
    return render_page(
        "trace",
        name,
        data,
        parameters={name: trace.parameters[name] for name in [*_ALWAYS_SHOWN, *changed]},
        verdicts=Counter(explanation.verdict for explanation in trace.explanations),
        notes=[note.replace(trace.corpus, name, 1) for note in trace.notes],
        sentences=len(trace.steps),
    )


def _sentence(step: Step, indices: Mapping[str, int]) -> dict[str, object]:
    sentence = step.sentence
    return {
        "start": sentence.start,
        "end": sentence.start + sentence.ticks,
        "words": [word.form for word in sentence.words],
        "concepts": [indices.get(word.concept or "") for word in sentence.words],
        "memory": [indices[concept] for concept in sentence.working_memory],
        "samples": step.samples,
        "links": [
            [indices[source], indices[target], float(f"{strength:.2g}")]
            for source, target, strength in sorted(step.links, key=lambda link: link[1::-1])
        ],
    }


def _pronoun(
    explanation: Explanation, source: _Place | None, indices: Mapping[str, int]
) -> dict[str, object]:
    return {
        "sentence": explanation.sentence - 1,
        "position": explanation.position,
        "tick": explanation.tick,
        "antecedent": indices.get(explanation.antecedent or ""),
        "source": source,
        "verdict": explanation.verdict,
        "right": [indices[concept] for concept in explanation.right if concept in indices],
        "account": account(explanation),
        "candidates": [
            [
                indices[each.concept],
                *(round(value, 6) for value in (each.activation, each.feature_score, each.total)),
            ]
            for each in explanation.candidates
        ],
    }


def _sources(trace: Trace) -> Iterator[_Place | None]:
    """For each pronoun, the latest earlier word for the concept that it was resolved to."""
    latest: dict[str | None, _Place] = {}
    explanations = iter(trace.explanations)
    for index, step in enumerate(trace.steps):
        for position, word in enumerate(step.sentence.words):
            if word.kind == "anaphor":
                yield latest.get(next(explanations).antecedent)
            if word.concept is not None:
                latest[word.concept] = (index, position)
