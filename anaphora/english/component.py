"""The spaCy component: `nlp.add_pipe("anaphora")`.

All that it stores is span groups and plain data, so a Doc survives DocBin and `n_process`.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup, Token
from spacy.tokens._dict_proxies import SpanGroups

from anaphora.english.documents import Document, Mention, Pronoun
from anaphora.english.records import Record, pronoun_record, quote_record
from anaphora.english.resolver import resolve
from anaphora.english.rewriting.api import changes, rewrite
from anaphora.english.rewriting.changes import Change
from anaphora.english.stored import PRONOUNS, attributes_for, document_of

ANTECEDENTS, CHAIN = "anaphora_antecedents", "coref_clusters_{}"


@dataclass
class Component:
    resolver: str | None
    weights: str | Path | None
    options: dict[str, Any]
    reparse: bool

    def __post_init__(self) -> None:
        self._resolve("", sentences=())  # so that `add_pipe` refuses a bad choice

    def __call__(self, doc: Doc) -> Doc:
        document = self._resolve(doc.text if self.reparse else doc)
        _set_spans(doc, document)
        doc._.pronouns = list(map(pronoun_record, document.pronouns))
        _follow_tokens(doc)
        return doc

    def _resolve(self, source: str | Doc, **more: Any) -> Document:
        return resolve(source, self.resolver, weights=self.weights, options=self.options, **more)


@Language.factory(
    "anaphora",
    default_config={"resolver": None, "weights": None, "options": {}, "reparse": True},
    assigns=["doc.spans"],
)
def make_component(
    nlp: Language,
    name: str,
    resolver: str | None,
    weights: str | None,
    options: dict[str, Any],
    reparse: bool,
) -> Component:
    return Component(resolver, weights, options, reparse)


def _set_spans(doc: Doc, document: Document) -> None:
    def span(words: Mention | Pronoun) -> Span:
        found = doc.char_span(words.start, words.end, alignment_mode="expand")
        assert found is not None  # the offsets lie within this Doc's text
        return found

    def spans(mentions: Iterable[Mention]) -> list[Span]:
        return list({(own.start, own.end): own for own in map(span, mentions)}.values())

    for name in [name for name in doc.spans if re.fullmatch(CHAIN.format(r"\d+"), name)]:
        del doc.spans[name]
    # A merged token such as "her ticket" is no longer a pronoun.
    answered = [
        (own, span(pronoun.antecedent))
        for pronoun in document.pronouns
        if pronoun.antecedent and " " not in (own := span(pronoun)).text
    ]
    attributes = attributes_for(document) | {"tokens": len(doc)}
    pronouns = [pronoun for pronoun, _ in answered]
    doc.spans[PRONOUNS] = SpanGroup(doc, name=PRONOUNS, attrs=attributes, spans=pronouns)
    doc.spans[ANTECEDENTS] = [antecedent for _, antecedent in answered]
    chains = (entity.mentions for entity in document.entities if len(entity.mentions) > 1)
    for number, mentions in enumerate(chains, 1):
        doc.spans[CHAIN.format(number)] = spans(mentions)


class _FollowingSpans(SpanGroups):
    """Makes our span groups anew when tokens have been merged or split, as spaCy does not."""

    def __getitem__(self, name: str) -> SpanGroup:
        doc, group = self._ensure_doc(), self.data.get(PRONOUNS)
        if group is not None and group.attrs.get("tokens", len(doc)) != len(doc):
            group.attrs["tokens"] = len(doc)
            if document := document_of(doc):
                _set_spans(doc, document)
        found: SpanGroup = super().__getitem__(name)
        return found


def _follow_tokens(doc: Doc) -> None:
    doc.spans.__class__ = _FollowingSpans  # `doc.spans` itself cannot be replaced


def _antecedent(token: Token) -> Span | None:
    spans = token.doc.spans
    if PRONOUNS not in spans:
        return None
    _follow_tokens(token.doc)  # it may have been loaded or copied
    pronouns = spans[PRONOUNS]
    place = bisect_left(range(len(pronouns)), token.i, key=lambda index: pronouns[index].start)
    is_answered = place < len(pronouns) and pronouns[place].start == token.i
    return spans[ANTECEDENTS][place] if is_answered else None


def _quotes(doc: Doc) -> list[Record] | None:
    if not (document := document_of(doc)):
        return None
    names: dict[int | None, str] = {entity.id: entity.name for entity in document.entities}
    return [
        {
            "text": document.text[quote.start : quote.end],
            **quote_record(quote),
            "speaker_name": names.get(quote.speaker),
            "addressee_name": names.get(quote.addressee),
        }
        for quote in document.quotes
    ]


def _rewritten(doc: Doc) -> str | None:
    return rewrite(doc) if PRONOUNS in doc.spans else None


def _changes(doc: Doc) -> list[Change] | None:
    return changes(doc) if PRONOUNS in doc.spans else None


Doc.set_extension("pronouns", default=None, force=True)
Doc.set_extension("quotes", getter=_quotes, force=True)
Doc.set_extension("rewritten", getter=_rewritten, force=True)
Doc.set_extension("changes", getter=_changes, force=True)
Token.set_extension("antecedent", getter=_antecedent, force=True)
