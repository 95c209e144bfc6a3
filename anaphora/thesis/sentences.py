"""What a memory reports about a sentence that it has read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from anaphora.thesis.scoring import Word

Tree: TypeAlias = "str | list[Tree]"  # a word, or [label, child, ...]


@dataclass(frozen=True)
class Candidate:
    """A concept in working memory, with its score by equation 6.2."""

    concept: str
    activation: float
    feature_score: float
    total: float


@dataclass(frozen=True)
class Choice:
    """The resolver's decision on one pronoun; the candidates are in order, best first."""

    tick: int
    antecedent: str | None
    candidates: tuple[Candidate, ...]
    entered: frozenset[str]  # into working memory, earlier in the same sentence


@dataclass(frozen=True)
class Sentence:
    """A sentence that was read. `term` is its annotated parse, and `ticks` what it cost."""

    number: int
    text: str
    ticks: int
    term: str
    working_memory: list[str]
    start: int = field(repr=False)
    tree: Tree = field(repr=False)
    words: tuple[Word, ...] = field(repr=False)
    choices: tuple[Choice, ...] = field(repr=False)
    entered: frozenset[str] = field(repr=False)

    @classmethod
    def from_report(cls, number: int, report: Mapping[str, Any]) -> "Sentence":
        words = tuple(map(Word._make, report["words"]))
        return cls(
            number=number,
            text=_as_text(words),
            ticks=report["ticks"],
            term=report["term"],
            working_memory=report["working_memory"],
            start=report["start"],
            tree=report["tree"],
            words=words,
            choices=tuple(map(_choice, report["choices"])),
            entered=frozenset(report["entered"]),
        )


def _as_text(words: Iterable[Word]) -> str:
    text = " ".join(word.form for word in words)
    return f"{text[:1].upper()}{text[1:]}."


def _choice(report: Mapping[str, Any]) -> Choice:
    candidates = sorted((Candidate(*row) for row in report["candidates"]), key=lambda c: -c.total)
    entered = frozenset(report["entered"])
    return Choice(report["tick"], report["antecedent"], tuple(candidates), entered)
