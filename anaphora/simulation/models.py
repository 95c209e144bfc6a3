"""A model of a reader: the thesis's memory or a resolver, followed by ACT-R's retrieval."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple, Protocol

from anaphora.engine import prolog
from anaphora.engine.terms import Value
from anaphora.errors import InputError
from anaphora.simulation.contests import Contest
from anaphora.support.files import FileName, FileNames
from anaphora.support.rows import Rows
from anaphora.thesis.runs import Choices, Setting, choices_of

DEFAULT_RESOLVER = "cue-based"
THESIS_MODELS = ("thompson", "act-r")


class Outcome(NamedTuple):
    """One way that a retrieval can end. A failure has no `candidate`."""

    candidate: str
    probability: float
    latency_ms: float
    activation: float


class Scorer(Protocol):
    """What gives each pronoun's candidates their scores."""

    scale: str
    """The name by which simulation/parameters.pl knows its scores."""

    def parameters(self, choices: Choices) -> list[dict[str, Any]]:
        """Its own parameters. Raises InputError for a choice that is not allowed."""

    def contests(self, text: str, choices: Choices) -> Mapping[int, Contest]:
        """Each third-person pronoun's, by the offset at which it starts."""


@dataclass(frozen=True)
class Model:
    name: str
    scorer: Scorer
    own: Choices
    retrieval: Choices

    @classmethod
    def of(
        cls,
        model: FileName | None = None,
        resolver: FileName | None = None,
        weights: FileName | None = None,
        words: FileNames = (),
        parameters: Mapping[str, object] | None = None,
    ) -> "Model":
        """`model` is an activation model in the thesis's memory, or else a resolver's name."""
        if model is not None and (resolver is not None or weights is not None):
            raise InputError("give a model or a resolver, not both")
        scorer: Scorer
        if model is not None and (str(model) in THESIS_MODELS or str(model).endswith(".pl")):
            from anaphora.simulation.thesis_scorer import ThesisScorer

            name, scorer = f"thesis {model}", ThesisScorer(str(model), words)
        elif words:
            raise InputError("words are for the thesis's models, not for a resolver")
        else:
            from anaphora.simulation.english_scorer import EnglishScorer

            chosen = model or resolver or (None if weights else DEFAULT_RESOLVER)
            scorer = EnglishScorer(chosen, weights)
            name = scorer.scale
        return cls(name, scorer, {}, {}).having(parameters or {})

    def having(self, parameters: Mapping[str, object]) -> "Model":
        """The same model with more parameters set. Raises InputError for a wrong one."""
        own, retrieval = dict(self.own), dict(self.retrieval)
        known = self.settings
        for name, value in choices_of(parameters).items():
            if name not in known:
                listed = ", ".join(known)
                raise InputError(f"{name} is not a parameter of {self.name}; it has {listed}")
            (retrieval if name in _retrieval_names() else own)[name] = value
        changed = replace(self, own=own, retrieval=retrieval)
        changed.parameters()
        return changed

    def parameters(self) -> Rows[dict[str, Any]]:
        """Each `parameter`, with its `value` and `meaning`: retrieval's, then the scorer's."""
        rows = prolog.call("simulation", "described_settings", self.scorer.scale, self.retrieval)
        return Rows(rows + self.scorer.parameters(self.own))

    @property
    def settings(self) -> dict[str, Setting]:
        return {row["parameter"]: row["value"] for row in self.parameters()}

    def contests(self, text: str) -> Mapping[int, Contest]:
        return self.scorer.contests(text, self.own)

    def outcomes(self, contests: Sequence[Contest]) -> list[list[Outcome]]:
        """For each contest, its candidates' outcomes and then the failure."""
        found = prolog.call("simulation", "item_outcomes", *self._request(contests))
        return [
            [Outcome(name, *row) for name, row in zip((*each.candidates, ""), rows, strict=True)]
            for each, rows in zip(contests, found, strict=True)
        ]

    def trials(self, contests: Sequence[Contest], participants: int, seed: int) -> list[list[int]]:
        """For each participant and contest, the place of the outcome and its microseconds."""
        request = (*self._request(contests), participants, seed)
        return list(prolog.call("simulation", "item_trials", *request))

    def _request(self, contests: Sequence[Contest]) -> tuple[Value, ...]:
        scores: list[Value] = [[each.scores, each.nobody] for each in contests]
        return self.scorer.scale, self.retrieval, scores


def expected_latency(outcomes: Sequence[Outcome]) -> float:
    return sum(each.probability * each.latency_ms for each in outcomes)


@cache
def _retrieval_names() -> frozenset[str]:
    rows = prolog.call("simulation", "described_settings", "thesis", {})
    return frozenset(row["parameter"] for row in rows)
