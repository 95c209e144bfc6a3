"""What resolving a text gives. Offsets count characters of the text."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Mention:
    """A noun phrase or a pronoun."""

    text: str
    start: int
    end: int
    head: tuple[int, int]
    """The span of its head word."""
    kind: str
    """A pronoun's class (he, she, it, they, i, you, we), or a noun phrase's form: name, definite,
    demonstrative, possessed, indefinite, quantified, negative, bare or coordination."""

    @property
    def is_pronoun(self) -> bool:
        return self.kind in ("he", "she", "it", "they", "i", "you", "we")


@dataclass(frozen=True, slots=True)
class Cue:
    """One group of cues. `detail` describes the weightiest of them."""

    name: str
    detail: str
    contribution: float


@dataclass(frozen=True, slots=True)
class Candidate:
    """A possible referent. Without an entity it is the possibility that there is none."""

    entity: int | None
    antecedent: Mention | None
    members: tuple[Mention, ...]
    """The parts of a coordinated or split antecedent."""
    score: float
    """The sum of the cues' contributions."""
    confidence: float | None
    """The probability that it is right, from the resolvers that estimate one."""
    cues: tuple[Cue, ...]


@dataclass(frozen=True, slots=True)
class Pronoun:
    """A personal pronoun with its answer, whose fields are those of a Candidate."""

    text: str
    start: int
    end: int
    kind: str
    """he, she, it, they, i, you or we."""
    case: str
    """subject, object, possessive or reflexive."""
    entity: int | None = None
    antecedent: Mention | None = None
    members: tuple[Mention, ...] = ()
    score: float = 0.0
    confidence: float | None = None
    cues: tuple[Cue, ...] = ()
    runners_up: tuple[Candidate, ...] = ()


@dataclass(frozen=True, slots=True)
class Entity:
    """An individual, thing or group. `id` is its place in `Document.entities`."""

    id: int
    name: str
    gender: str
    """male, female, neuter or unknown."""
    number: str
    sort: str
    """person, animal, collective, vessel, thing, either (a person or not) or unknown."""
    mentions: tuple[Mention, ...]
    """Nouns and pronouns, in order."""


@dataclass(frozen=True, slots=True)
class Quote:
    """Direct speech, with its quotation marks. It ends with its paragraph."""

    start: int
    end: int
    speaker: int | None = None
    addressee: int | None = None
    """Both are ids of entities."""
    confidence: float | None = None
    """The probability that the speaker is right."""
    cues: tuple[Cue, ...] = ()
    """The reasons for the speaker."""


@dataclass(frozen=True, slots=True)
class Document:
    text: str = field(repr=False)
    resolver: str
    pronouns: tuple[Pronoun, ...]
    entities: tuple[Entity, ...] = field(repr=False)
    sentences: tuple[tuple[int, int], ...] = field(repr=False)
    quotes: tuple[Quote, ...] = field(default=(), repr=False)
