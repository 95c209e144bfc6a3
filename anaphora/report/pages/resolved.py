"""The page for reading resolved texts: chapters, the cast, speakers, and each answer's reasons."""

import json
import os
import re
import zlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count, dropwhile, pairwise

from anaphora.english.characters.tables import people_of
from anaphora.english.documents import Cue, Document, Entity, Mention, Pronoun, Quote
from anaphora.report.choices import Choice, choices_of, namesake_numbers, why_despite_score
from anaphora.report.pages.outline import paragraphs
from anaphora.report.pages.page import render_page

_BEYOND_16_BITS = re.compile("[\U00010000-\U0010ffff]")
_PATH = re.compile(r"(?:[/\\]|(?:~|\.\.?|[A-Za-z]:)[/\\]).*|.*\.[A-Za-z]\w{0,5}(?:[:#]\S*)?")
_BEYOND_NAME = re.compile(r"""[,;:!?()"“”—_]|--| and |['’]s """)
_MOST_ALIASES = 30
_LONGEST_PHRASE = 40  # in characters; of a longer mention, only the head is marked

_Span = tuple[int, int]


def resolved_page(
    documents: Document | Mapping[str, Document] | Iterable[tuple[str, Document]],
) -> str:
    """One page for a document, or for several with their names. A path is cut to its file name."""
    if isinstance(documents, Document):
        documents = {"Text": documents}
    named = documents.items() if isinstance(documents, Mapping) else documents
    data = []
    uses: Counter[str] = Counter()
    for path, document in named:
        name = _without_folders(str(path))
        uses[name] += 1
        data.append(
            {"name": name if uses[name] == 1 else f"{name} ({uses[name]})", **_data(document)}
        )
    title = str(data[0]["name"]) if len(data) == 1 else f"{len(data):,} documents"
    return render_page("resolved", title, data, documents=len(data))


def _without_folders(name: str) -> str:
    if _PATH.fullmatch(name) or os.path.isfile(name):  # noqa: PTH113 (Path raises on long names)
        return re.split(r"[/\\]", name.rstrip("/\\"))[-1]
    return "Text" if name == "-" else name


def _data(document: Document) -> dict[str, object]:
    """What the scripts show. A mark is a mention or pronoun, and others name it by its index."""
    named = {e.id for e in document.entities if any(m.kind == "name" for m in e.mentions)}
    cast = {entity.id for entity in people_of(document, named)}
    entities = _entities_shown(document, cast)
    ranks: dict[int | None, int] = {entity.id: rank for rank, entity in enumerate(entities)}
    mentions = [(mention, entity.id) for entity in entities for mention in entity.mentions]
    owners: dict[_Span, int | None] = {_span(mention): ranks[id] for mention, id in mentions}
    owners |= {_span(pronoun): ranks.get(pronoun.entity) for pronoun in document.pronouns}
    drawn = {span: span for span in owners} | {
        _span(mention): mention.head
        for mention, _ in mentions
        if mention.end - mention.start > _LONGEST_PHRASE
    }
    spans = sorted(owners, key=lambda span: (drawn[span][0], -drawn[span][1]))
    marks = dict(zip(spans, count()))
    wordings: dict[tuple[str, str], int] = {}
    notes: dict[str | None, int] = {None: 0}

    def reasons(cues: Iterable[Cue]) -> list[int]:
        return [
            number
            for cue in cues
            for number in (
                wordings.setdefault((cue.name, cue.detail), len(wordings)),
                round(100 * cue.contribution),
            )
        ]

    def candidate(choice: Choice, namesake: int | None) -> list[object]:
        sources = [marks[span] for span in map(_span, _sources(choice)) if span in marks]
        figures = [round(choice.score, 2), _percent(choice), reasons(choice.cues)]
        return [ranks.get(choice.entity), sources, *figures, *([namesake] if namesake else [])]

    # Each pronoun's reasons stay a string until it is clicked, so that a novel loads quickly.
    def pronoun_row(pronoun: Pronoun) -> list[object]:
        candidates = map(candidate, choices_of(pronoun), namesake_numbers(document, pronoun))
        return [
            marks[_span(pronoun)],
            _percent(pronoun),
            json.dumps(list(candidates), separators=(",", ":")),
            notes.setdefault(why_despite_score(pronoun), len(notes)),
        ]

    wide = [match.start() for match in _BEYOND_16_BITS.finditer(document.text)]

    def in_utf16(offset: int) -> int:
        return offset + bisect_left(wide, offset)

    def quote_row(quote: Quote) -> list[object]:
        people = ranks.get(quote.speaker), ranks.get(quote.addressee)
        return [*map(in_utf16, _span(quote)), *people, _percent(quote), reasons(quote.cues)]

    starts = [in_utf16(drawn[span][0]) for span in spans]
    words = Counter(document.text.split())
    layout = paragraphs(document.text, [start for start, _ in document.sentences])
    return {
        "text": document.text,
        "key": zlib.crc32(document.text.encode(errors="replace")),
        "resolver": document.resolver,
        "paragraphs": [[in_utf16(each.start), each.style] for each in layout],
        "gaps": [start - previous for previous, start in pairwise([0, *starts])],
        "lengths": [in_utf16(drawn[span][1]) - in_utf16(drawn[span][0]) for span in spans],
        "owners": [owners[span] for span in spans],
        "entities": [[e.name, _description(e), e.id in cast, _aliases(e, words)] for e in entities],
        "pronouns": list(map(pronoun_row, document.pronouns)),
        "quotes": list(map(quote_row, document.quotes)),
        "wordings": list(wordings),
        "notes": list(notes),
    }


def _entities_shown(document: Document, cast: set[int]) -> list[Entity]:
    """The cast, the chains, and whatever a pronoun might have meant; the most mentioned first."""
    choices = [choice for each in document.pronouns for choice in choices_of(each)]
    considered = cast | {choice.entity for choice in choices}
    members = {_span(member) for choice in choices for member in choice.members}
    shown = [
        entity
        for entity in document.entities
        if len(entity.mentions) > 1
        or entity.id in considered
        or any(_span(mention) in members for mention in entity.mentions)
    ]
    return sorted(shown, key=lambda entity: -len(entity.mentions))


def _aliases(entity: Entity, words: Counter[str]) -> list[str]:
    """Its other names, the commonest first. `words` counts the words of the text."""

    def is_common(word: str) -> bool:
        return not word[0].isupper() or words[word.lower()] > words[word]

    names: Counter[str] = Counter()
    for phrase, times in Counter(m.text for m in entity.mentions if m.kind == "name").items():
        name = list(dropwhile(is_common, phrase.split()))  # "Poor Mary", "That Lady Russell"
        alias = " ".join(name)
        is_bare = sum(not word[0].isupper() for word in name) < 2 and not _BEYOND_NAME.search(alias)
        if name and name[-1][0].isupper() and is_bare:
            names[alias] += times
    spellings = {entity.name.casefold(): entity.name}
    for alias, _ in names.most_common(_MOST_ALIASES):
        spellings.setdefault(alias.casefold(), alias)
    return list(spellings.values())[1:]


def _description(entity: Entity) -> str:
    facts = (entity.sort, entity.gender, entity.number)
    return ", ".join(f for f in facts if f not in ("unknown", "either", "neuter", "singular"))


def _sources(choice: Choice) -> tuple[Mention, ...]:
    return choice.members or ((choice.antecedent,) if choice.antecedent else ())


def _percent(choice: Choice | Quote) -> int | None:
    return None if choice.confidence is None else round(100 * choice.confidence)


def _span(words: Mention | Pronoun | Quote) -> _Span:
    return words.start, words.end
