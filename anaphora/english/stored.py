"""A Document kept inside a spaCy Doc, where it outlasts DocBin and any change of tokens.

It is JSON in the attributes of a span group, which spaCy always saves. The text is the Doc's own,
and the pronouns' reasons are left to `doc._.pronouns`.
"""

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from anaphora.english.documents import Document

if TYPE_CHECKING:
    from pydantic import TypeAdapter
    from spacy.tokens import Doc

PRONOUNS = "anaphora_pronouns"
_VERSION = 2  # the first had only the span groups


def attributes_for(document: Document) -> dict[str, object]:
    """The attributes of the span group PRONOUNS."""
    pronouns = tuple(replace(pronoun, cues=(), runners_up=()) for pronoun in document.pronouns)
    packed = _adapter().dump_json(replace(document, text="", pronouns=pronouns))
    return {"version": _VERSION, "document": packed}


def document_of(doc: "Doc") -> Document | None:
    """What the component found in `doc`, if it is there."""
    if PRONOUNS not in doc.spans or not (packed := doc.spans[PRONOUNS].attrs.get("document")):
        return None
    return replace(_adapter().validate_json(packed), text=doc.text)


@cache
def _adapter() -> "TypeAdapter[Document]":
    from pydantic import TypeAdapter

    return TypeAdapter(Document)
