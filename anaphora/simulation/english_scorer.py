"""Candidates and scores from a resolver of ordinary English."""

from typing import Any

from anaphora.english.documents import Candidate, Pronoun
from anaphora.english.parsing import parser
from anaphora.english.resolver import resolve, resolver_parameters
from anaphora.english.weights import Setup
from anaphora.simulation.contests import Contest
from anaphora.support.files import FileName
from anaphora.thesis.runs import Choices

_THIRD_PERSON = ("he", "she", "it", "they")


class EnglishScorer:
    def __init__(self, resolver: FileName | None, weights: FileName | None) -> None:
        self.scale = Setup.of(resolver, weights).resolver
        self._weights = weights
        self._parses: dict[str, list[parser.Sentence]] = {}  # a fit reads each text many times

    def parameters(self, choices: Choices) -> list[dict[str, Any]]:
        if choices:
            resolve("", self.scale, sentences=(), weights=self._weights, options=choices)
        rows = resolver_parameters(self.scale)
        return [row | {"value": choices.get(row["parameter"], row["value"])} for row in rows]

    def contests(self, text: str, choices: Choices) -> dict[int, Contest]:
        if text not in self._parses:
            self._parses[text] = list(parser.parse(text))
        document = resolve(
            text, self.scale, sentences=self._parses[text], weights=self._weights, options=choices
        )
        return {
            each.start: _contest(each) for each in document.pronouns if each.kind in _THIRD_PERSON
        }


def _contest(pronoun: Pronoun) -> Contest:
    if pronoun.entity is None and pronoun.confidence is None:  # it gave up, rather than doubted
        return Contest()
    options: list[Pronoun | Candidate] = [pronoun, *pronoun.runners_up]
    named = [each for each in options if each.entity is not None]
    nobody = tuple(each.score for each in options if each.entity is None)
    return Contest(tuple(map(_words, named)), tuple(each.score for each in named), nobody)


def _words(option: Pronoun | Candidate) -> str:
    if option.antecedent and (option.antecedent.kind == "coordination" or not option.members):
        return option.antecedent.text
    return " and ".join(member.text for member in option.members) or f"entity {option.entity}"
