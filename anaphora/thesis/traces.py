"""A run with all that it takes to replay it: explanations, activations and links."""

from dataclasses import dataclass
from typing import NamedTuple

from anaphora.engine import prolog
from anaphora.thesis.corpus import Corpus
from anaphora.thesis.explanations import Explanation, explain_sentences
from anaphora.thesis.runs import Choices, Setting
from anaphora.thesis.sentences import Sentence


class Step(NamedTuple):
    """One sentence. prolog/python/traces.pl describes its samples and links."""

    sentence: Sentence
    samples: list[list[int]]
    links: list[tuple[str, str, float]]


@dataclass(frozen=True)
class Trace:
    corpus: str
    parameters: dict[str, Setting]
    concepts: list[str]
    steps: list[Step]
    explanations: list[Explanation]
    notes: list[str]


def trace_corpus(corpus: Corpus, choices: Choices) -> Trace:
    result = prolog.call("traces", "sample_corpus", corpus.term, choices)
    steps = [
        Step(Sentence.from_report(number, each), each["samples"], list(map(tuple, each["links"])))
        for number, each in enumerate(result["sentences"], 1)
    ]
    explanations = list(explain_sentences([step.sentence for step in steps]))
    return Trace(
        corpus.name, result["settings"], result["concepts"], steps, explanations, result["notes"]
    )
