"""The page of resolved texts: coloured chains, characters, and each pronoun's reasons."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, pairwise

from anaphora.english.documents import Candidate, Document, Entity, Mention, Pronoun
from anaphora.report.pages.page import render_page

_BEYOND_16_BITS = re.compile("[\U00010000-\U0010ffff]")
# In characters. A block ends with a line if it can, since the page breaks the line there.
_SHORTEST_BLOCK, _LONGEST_BLOCK = 1500, 6000

_Span = tuple[int, int]


def resolved_page(
    documents: Document | Mapping[str, Document] | Iterable[tuple[str, Document]],
) -> str:
    """One page for a document, or for several with their names."""
    if isinstance(documents, Document):
        documents = {"Text": documents}
    named = documents.items() if isinstance(documents, Mapping) else documents
    data = [{"name": name, **_data(document)} for name, document in named]
    title = str(data[0]["name"]) if len(data) == 1 else f"{len(data):,} documents"
    return render_page("resolved", title, data, documents=len(data))


def _data(document: Document) -> dict[str, object]:
    """What resolved.js shows. A mark is a mention or pronoun, and others name it by its index."""
    entities = _entities_shown(document)
    ranks: dict[int | None, int] = {entity.id: rank for rank, entity in enumerate(entities)}
    owners: dict[_Span, int | None] = {
        _span(mention): ranks[entity.id] for entity in entities for mention in entity.mentions
    }
    owners |= {_span(pronoun): ranks.get(pronoun.entity) for pronoun in document.pronouns}
    spans = sorted(owners, key=lambda span: (span[0], -span[1]))
    marks = dict(zip(spans, count()))
    wordings: dict[tuple[str, str], int] = {}

    def candidate(choice: Candidate | Pronoun) -> list[object]:
        cues = [
            number
            for cue in choice.cues
            for number in (
                wordings.setdefault((cue.name, cue.detail), len(wordings)),
                round(100 * cue.contribution),
            )
        ]
        sources = [marks[span] for span in map(_span, _sources(choice)) if span in marks]
        return [ranks.get(choice.entity), sources, round(choice.score, 2), _percent(choice), cues]

    # Each pronoun's reasons stay a string until it is clicked, so that a novel loads quickly.
    pronouns = [
        [
            marks[_span(pronoun)],
            _percent(pronoun),
            json.dumps(list(map(candidate, _choices(pronoun))), separators=(",", ":")),
        ]
        for pronoun in document.pronouns
    ]
    wide = [match.start() for match in _BEYOND_16_BITS.finditer(document.text)]

    def in_utf16(offset: int) -> int:
        return offset + bisect_left(wide, offset)

    starts = [in_utf16(start) for start, _ in spans]
    return {
        "text": document.text,
        "resolver": document.resolver,
        "cuts": [in_utf16(cut) for cut in _cuts(document)],
        "gaps": [start - previous for previous, start in pairwise([0, *starts])],
        "lengths": [in_utf16(end) - in_utf16(start) for start, end in spans],
        "owners": [owners[span] for span in spans],
        "entities": [[each.name, _description(each), _is_character(each)] for each in entities],
        "pronouns": pronouns,
        "wordings": list(wordings),
    }


def _entities_shown(document: Document) -> list[Entity]:
    """The chains, and whatever a pronoun might have meant; the most mentioned come first."""
    choices = [choice for each in document.pronouns for choice in _choices(each)]
    considered = {choice.entity for choice in choices}
    members = {_span(member) for choice in choices for member in choice.members}
    shown = [
        entity
        for entity in document.entities
        if len(entity.mentions) > 1
        or entity.id in considered
        or any(_span(mention) in members for mention in entity.mentions)
    ]
    return sorted(shown, key=lambda entity: -len(entity.mentions))


def _cuts(document: Document) -> Iterator[int]:
    """The ends of the blocks that the page draws one at a time. None is inside a sentence."""
    text, cut = document.text, 0
    for start, _ in document.sentences:
        if start - cut >= _SHORTEST_BLOCK:
            line = text.rfind("\n", cut, start) + 1
            begins_line = line > cut and not text[line:start].strip()
            if begins_line or start - cut >= _LONGEST_BLOCK:
                yield (cut := line if begins_line else start)
    yield len(text)


def _is_character(entity: Entity) -> bool:
    kinds = {mention.kind for mention in entity.mentions}
    return bool(kinds & {"he", "she", "i", "you"}) or (
        entity.sort == "person" and len(entity.mentions) > 1
    )


def _description(entity: Entity) -> str:
    facts = (entity.sort, entity.gender, entity.number)
    return ", ".join(fact for fact in facts if fact not in ("unknown", "either"))


def _choices(pronoun: Pronoun) -> list[Candidate | Pronoun]:
    return [pronoun, *pronoun.runners_up]


def _sources(choice: Candidate | Pronoun) -> tuple[Mention, ...]:
    return choice.members or ((choice.antecedent,) if choice.antecedent else ())


def _percent(choice: Candidate | Pronoun) -> int | None:
    return None if choice.confidence is None else round(100 * choice.confidence)


def _span(words: Mention | Pronoun) -> _Span:
    return words.start, words.end
