"""The five tables of a text's characters, on the entity ids of its Document."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from anaphora.engine import prolog
from anaphora.engine.terms import Value
from anaphora.english.characters.cast_files import Cast, cast_rows
from anaphora.english.characters.graphml import graphml
from anaphora.english.documents import Document, Entity
from anaphora.english.parsing import parser
from anaphora.english.reader import Reader, one_text_at_a_time
from anaphora.english.resolver import Resolution
from anaphora.english.weights import Setup
from anaphora.errors import InputError
from anaphora.support.files import FileName
from anaphora.support.rows import Rows

if TYPE_CHECKING:
    from spacy.tokens import Doc

Table = Rows[dict[str, Any]]

COLUMNS = {
    "cast": ("entity", "name", "gender", "mentions", "quotes", "words", "start"),
    "aliases": ("entity", "name", "alias", "gender", "mentions", "reason"),
    "quotes": (
        "start", "end", "speaker", "speaker_name", "addressee", "addressee_name", "confidence",
        "text",
    ),
    "actions": ("entity", "name", "role", "verb", "negated", "quoted", "start", "end"),
    "network": ("speaker", "speaker_name", "addressee", "addressee_name", "quotes"),
}  # fmt: skip

# Somebody with no name, who never speaks, needs this share of the mentions of all people.
_LEAST_SHARE = 0.001


@dataclass(frozen=True)
class Characters:
    """Each table is a list of dicts with the keys in `COLUMNS`, which pandas takes as it is."""

    cast: Table
    aliases: Table = field(repr=False)
    quotes: Table = field(repr=False)
    actions: Table = field(repr=False)
    network: Table = field(repr=False)
    document: Document = field(repr=False)

    def graphml(self) -> str:
        """Who speaks to whom, for Gephi, networkx and igraph."""
        return graphml(self.cast, self.network)

    def _repr_html_(self) -> str:
        return self.cast._repr_html_()


def characters(
    source: "str | Doc",
    resolver: FileName | None = None,
    *,
    cast: "Cast | None" = None,
    sentences: Iterable[parser.Sentence] | None = None,
    weights: FileName | None = None,
    options: Mapping[str, Value] | None = None,
    progress: Callable[[int], None] | None = None,
) -> Characters:
    """The characters of a text, or of a spaCy Doc that has been parsed.

    `cast` is your own `aliases` table, as a file or as rows. The rest is as for `resolve`.
    """
    if not (isinstance(source, str) or hasattr(source, "has_annotation")):
        raise InputError(f"expected a text or a spaCy Doc, not a {type(source).__name__}")
    if cast is not None:
        options = {**(options or {}), "cast": cast_rows(cast)}
    if sentences is None:
        sentences = parser.parse(source) if isinstance(source, str) else parser.sentences_of(source)
    with one_text_at_a_time:
        resolution = Resolution(Setup.of(resolver, weights), options)
        resolution.extend(source if isinstance(source, str) else source.text, sentences, progress)
        return _tables(resolution.document(), resolution.reader)


def _tables(document: Document, reader: Reader) -> Characters:
    owners = {mention: entity for entity in document.entities for mention in entity.mentions}

    def rows_of(predicate: str) -> list[tuple[Entity, list[Any]]]:
        rows = prolog.call("characters", predicate, reader.name)
        owned = ((owners.get(reader.mentions[tick]), cells) for tick, *cells in rows)
        return [(entity, cells) for entity, cells in owned if entity]

    def named(id: int | None) -> tuple[int | None, str | None]:
        return id, None if id is None else document.entities[id].name

    names = rows_of("alias_rows")
    people = people_of(document, {entity.id for entity, _ in names})
    places = {entity.id: place for place, entity in enumerate(people)}
    names = [(entity, cells) for entity, cells in names if entity.id in places]
    names.sort(key=lambda row: (places[row[0].id], -row[1][1], row[1][0]))

    texts = [parser.plain_words(document.text[q.start : q.end]) for q in document.quotes]
    turns = Counter(quote.speaker for quote in document.quotes)
    words: Counter[int | None] = Counter()
    for quote, text in zip(document.quotes, texts, strict=True):
        words[quote.speaker] += len(text.split())
    pairs = Counter(
        (quote.speaker, quote.addressee)
        for quote in document.quotes
        if quote.speaker in places and quote.addressee in places
    )

    cells: dict[str, Iterable[tuple[object, ...]]] = {
        "cast": (
            (e.id, e.name, e.gender, len(e.mentions), turns[e.id], words[e.id], _start(e))
            for e in people
        ),
        "aliases": (
            (e.id, e.name, alias, e.gender, count, reason) for e, (alias, count, reason) in names
        ),
        "quotes": (
            (q.start, q.end, *named(q.speaker), *named(q.addressee), _rounded(q.confidence), text)
            for q, text in zip(document.quotes, texts, strict=True)
        ),
        "actions": (
            (e.id, e.name, role, verb, negated, quoted, reader.starts[at - 1], reader.ends[at - 1])
            for e, (role, verb, at, negated, quoted) in rows_of("action_rows")
            if e.id in places
        ),
        "network": ((*named(by), *named(to), count) for (by, to), count in pairs.most_common()),
    }
    tables = {
        table: Rows(dict(zip(COLUMNS[table], row, strict=True)) for row in rows)
        for table, rows in cells.items()
    }
    return Characters(**tables, document=document)


def people_of(document: Document, named: set[int]) -> list[Entity]:
    """The cast, the most mentioned first. `named` has the ids of the entities with a name."""
    turns = Counter(quote.speaker for quote in document.quotes)
    talking = {
        entity.id
        for id in {id for quote in document.quotes for id in (quote.speaker, quote.addressee)}
        if id is not None and _has_voice(entity := document.entities[id], turns[id])
    }
    somebodies = [
        entity
        for entity in document.entities
        if entity.number == "singular"
        and entity.sort in ("person", "animal", "either", "unknown")
        and (entity.gender in ("male", "female") or entity.sort == "person")
    ]
    least = max(2, _LEAST_SHARE * sum(len(entity.mentions) for entity in somebodies))
    ids = talking | {e.id for e in somebodies if e.id in named or len(e.mentions) >= least}
    people = [entity for entity in document.entities if entity.id in ids]
    return sorted(people, key=lambda entity: -len(entity.mentions))


def _has_voice(entity: Entity, turns: int) -> bool:
    """Not a "we" that means several of the cast, nor a thing that was once taken for a speaker."""
    if entity.number == "plural":
        return turns > 0 and not all(mention.is_pronoun for mention in entity.mentions)
    return entity.gender != "neuter" or entity.sort == "animal" or turns > 2


def _start(entity: Entity) -> int | None:
    return entity.mentions[0].start if entity.mentions else None


def _rounded(confidence: float | None) -> float | None:
    return None if confidence is None else round(confidence, 3)
