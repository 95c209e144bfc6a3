"""A resolved document as JSON data and as table rows."""

import json
from collections.abc import Iterator
from itertools import islice

from anaphora.english.documents import Candidate, Cue, Document, Entity, Mention, Pronoun, Quote

Record = dict[str, object]

PRONOUN_COLUMNS = (
    "id", "number", "start", "end", "pronoun", "entity", "name", "antecedent", "antecedent_start",
    "antecedent_end", "confidence",
)  # fmt: skip

_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def document_json(name: str, document: Document, with_text: bool = False) -> str:
    """What `anaphora resolve --format json` prints for one document."""
    return "".join(json_pieces(name, document, with_text))


def json_pieces(name: str, document: Document, with_text: bool = False) -> Iterator[str]:
    """The same, a little at a time: a novel's records would take hundreds of megabytes together."""
    yield _json({"id": name, "resolver": document.resolver}).removesuffix("}")
    yield from _list("pronouns", map(pronoun_record, document.pronouns))
    yield from _list("entities", map(_entity_record, document.entities))
    yield from _list("quotes", map(quote_record, document.quotes))
    yield f', "text": {_json(document.text)}}}\n' if with_text else "}\n"


def _list(key: str, records: Iterator[Record]) -> Iterator[str]:
    yield f', "{key}": ['
    comma = ""
    while some := list(islice(records, 100)):
        yield comma + _json(some)[1:-1]
        comma = ", "
    yield "]"


def _entity_record(entity: Entity) -> Record:
    return {
        "id": entity.id,
        "name": entity.name,
        "gender": entity.gender,
        "number": entity.number,
        "sort": entity.sort,
        "mentions": list(map(_span, entity.mentions)),
    }


def pronoun_record(pronoun: Pronoun) -> Record:
    runners_up = [_choice(candidate) for candidate in pronoun.runners_up]
    form = {"kind": pronoun.kind, "case": pronoun.case}
    return _span(pronoun) | form | _choice(pronoun) | {"runners_up": runners_up}


def quote_record(quote: Quote) -> Record:
    return {
        "start": quote.start,
        "end": quote.end,
        "speaker": quote.speaker,
        "addressee": quote.addressee,
        "confidence": quote.confidence,
        "cues": list(map(_cue, quote.cues)),
    }


def pronoun_rows(name: str, document: Document) -> list[Record]:
    """One flat row for each pronoun, with PRONOUN_COLUMNS."""
    rows = []
    for number, pronoun in enumerate(document.pronouns, 1):
        noun = pronoun.antecedent
        cells = (
            *(name, number, pronoun.start, pronoun.end, pronoun.text, pronoun.entity),
            referent_name(document, pronoun),
            *((noun.text, noun.start, noun.end) if noun else (None, None, None)),
            None if pronoun.confidence is None else round(pronoun.confidence, 3),
        )
        rows.append(dict(zip(PRONOUN_COLUMNS, cells, strict=True)))
    return rows


def referent_name(document: Document, choice: Pronoun | Candidate) -> str | None:
    return None if choice.entity is None else document.entities[choice.entity].name


def _choice(choice: Pronoun | Candidate) -> Record:
    members = {"members": list(map(_span, choice.members))} if choice.members else {}
    return {
        "entity": choice.entity,
        "antecedent": _span(choice.antecedent) if choice.antecedent else None,
        **members,
        "confidence": choice.confidence,
        "score": choice.score,
        "cues": list(map(_cue, choice.cues)),
    }


def _cue(cue: Cue) -> Record:
    return {"name": cue.name, "detail": cue.detail, "contribution": cue.contribution}


def _span(words: Mention | Pronoun) -> Record:
    return {"text": words.text, "start": words.start, "end": words.end}
