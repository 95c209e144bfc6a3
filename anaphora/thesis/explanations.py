"""Why each pronoun got its answer, and what kind of error a wrong one is (thesis 7.9)."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field
from typing import Literal

from anaphora.thesis.scoring import Key, Verdict, answer_keys
from anaphora.thesis.sentences import Candidate, Choice, Sentence

Fate = Literal["chosen", "tied", "outscored", "faded", "never entered"]
ErrorClass = Literal["lack of information", "event reference", "not in memory"]

ERROR_CLASSES: dict[ErrorClass, str] = {
    "lack of information": "The right concept was a candidate, but another was chosen.",
    "event reference": "An untagged `this` means an event, but got a noun. It is not counted.",
    "not in memory": "The right concept was no candidate. The thesis has no class for these.",
}


@dataclass(frozen=True)
class Explanation:
    """One pronoun's answer.

    `margin` is the winner's lead over the runner-up. `right` has the concepts that would count as
    correct, and `fate` says what became of the one that got furthest.
    """

    number: int
    sentence: int
    word: str
    antecedent: str | None
    margin: float | None
    verdict: Verdict
    right: tuple[str, ...]
    fate: Fate | None
    error_class: ErrorClass | None
    tick: int
    text: str
    position: int = field(repr=False)
    candidates: tuple[Candidate, ...] = field(repr=False)


def explain_sentences(sentences: Sequence[Sentence]) -> Iterator[Explanation]:
    """An explanation for each pronoun and possessive, in order."""
    keys = enumerate(answer_keys(sentence.words for sentence in sentences), 1)
    entered: set[str] = set()
    for sentence in sentences:
        for choice in sentence.choices:
            number, key = next(keys)
            fate = _fate(key, choice, entered | choice.entered)
            totals = [candidate.total for candidate in choice.candidates]
            yield Explanation(
                number=number,
                sentence=sentence.number,
                word=key.word,
                antecedent=choice.antecedent,
                margin=totals[0] - totals[1] if len(totals) > 1 else None,
                verdict=key.verdict(choice.antecedent),
                right=tuple(sorted(key.lenient)),
                fate=fate,
                error_class=_error_class(key, choice, fate),
                tick=choice.tick,
                text=sentence.text,
                position=key.position,
                candidates=choice.candidates,
            )
        entered |= sentence.entered


def _fate(key: Key, choice: Choice, entered: Set[str]) -> Fate | None:
    if key.tag is None:
        return None
    if choice.antecedent in key.lenient:
        return "chosen"
    if totals := [each.total for each in choice.candidates if each.concept in key.lenient]:
        return "tied" if totals[0] == choice.candidates[0].total else "outscored"
    return "faded" if key.lenient & entered else "never entered"


def _error_class(key: Key, choice: Choice, fate: Fate | None) -> ErrorClass | None:
    if key.word == "this" and not key.lenient and choice.antecedent is not None:
        return "event reference"
    if fate in ("tied", "outscored"):
        return "lack of information"
    return "not in memory" if fate in ("faded", "never entered") else None
