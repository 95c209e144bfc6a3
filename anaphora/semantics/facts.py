"""What the linked semantic structures hold on a text."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from anaphora.support.rows import Rows

Reader = Literal["grammar", "spacy"]


@dataclass(frozen=True)
class Fact:
    """One Prolog term that a structure holds.

    `arguments` has a compound as `[name, *arguments]`, and a concept or variable as its text.
    `concepts` are the concepts and instances that lead to it.
    """

    structure: str
    sentence: int
    term: str
    name: str = field(repr=False)
    arguments: list[Any] = field(repr=False)
    concepts: list[str] = field(repr=False)


class Relation(NamedTuple):
    """An arc of a conceptual graph, between two instances."""

    sentence: int
    source: str
    role: str
    target: str


class Omission(NamedTuple):
    """A word that changes the truth in a way that is not represented. Its clause is left out."""

    sentence: int
    word: str

    def __str__(self) -> str:
        return f'cannot represent "{self.word}", so nothing is asserted from its clause'


class Event(NamedTuple):
    """`points` are Reichenbach's e, r and s from earlier to later, as in `[["e", "r"], ["s"]]`."""

    sentence: int
    event: str
    tense: str
    aspects: list[str]
    points: list[list[str]]


@dataclass(frozen=True)
class TextFacts:
    """The facts of a text. Sentences count from 1.

    `entities` gives, for each instance that the spaCy reader resolved, its entity's id in the
    document of `resolve`. `notes` say which words were guessed, and what was left out.
    """

    reader: Reader
    sentences: list[str]
    facts: Rows[Fact]
    unrepresented: list[Omission] = field(default_factory=list)
    entities: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def about(self, concept: str) -> Rows[Fact]:
        """All that any structure holds on a word, a concept such as `man:1`, or an instance."""
        keys = {concept.lower(), f"{concept.lower()}:1"}
        return Rows(fact for fact in self.facts if not keys.isdisjoint(fact.concepts))

    def held(self, structure: str, name: str) -> Rows[Fact]:
        """The facts of one structure that have this functor."""
        return Rows(f for f in self.facts if f.structure == structure and f.name == name)

    @property
    def relations(self) -> list[Relation]:
        return [Relation(f.sentence, *f.arguments) for f in self.held("graph", "relation")]

    @property
    def events(self) -> list[Event]:
        return [Event(f.sentence, *f.arguments) for f in self.held("timeline", "event")]

    @property
    def logical_forms(self) -> Rows[Fact]:
        return self.held("logic", "lf")
