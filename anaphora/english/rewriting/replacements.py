"""Deciding what takes the place of each third-person pronoun, or why it stays."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from anaphora.english.documents import Document, Pronoun
from anaphora.english.parsing.excerpt import Edit
from anaphora.english.parsing.parser import Sentence
from anaphora.english.rewriting.phrases import (
    ODD_CASE,
    THIRD_PERSON,
    Link,
    Phrase,
    Phrases,
    sources,
)
from anaphora.english.rewriting.reasons import NOT_PROSE, QUOTED, UNGRAMMATICAL, Stays
from anaphora.english.rewriting.syntax import Slot, Syntax

_REASONS = {"quoted": QUOTED, "acronym": NOT_PROSE}
_JOINED_BEFORE = re.compile(r"(?:[/\\@#$&=<{^]|\w[-_.'’]|[^\W_]|(?<![\w-])--?|\w[(\[])\Z")
_JOINED_AFTER = re.compile(r"[/\\@#(\[{}>]|[-_.:]\w|[^\W_]| ?[-+*:!<>]?=|\+\+")
_FOOTNOTE = re.compile(r"\[(?:\^|[1-9]\d*[\],–-])|\.?[¹²³⁴-⁹]|\.\d{1,3}(?!\S)")


class Replacement(NamedTuple):
    """The pronoun's own edit is the first, and any others are to its verbs."""

    pronoun: Pronoun
    edits: list[Edit]
    links: tuple[Link, ...]
    """The answers that it rests on: its own, and those of any pronoun in its antecedent."""


def _third_person(document: Document) -> list[Pronoun]:
    """The pronouns that rewriting is about. Reflexives always stay."""
    return [p for p in document.pronouns if p.kind in THIRD_PERSON and p.case != "reflexive"]


def replacements(
    document: Document, sentences: Iterable[Sentence], confidence: float
) -> Iterator[Replacement | str]:
    """For each third-person pronoun in turn, its replacement or the reason that it stays."""
    return _Rewriter(document, sentences, confidence).decisions()


class _Rewriter:
    def __init__(self, document: Document, sentences: Iterable[Sentence], least: float) -> None:
        self._text, self._pronouns = document.text, _third_person(document)
        self._phrases = Phrases(document, least)
        self._entity_at = {m.head: each.id for each in document.entities for m in each.mentions}
        needed = self._phrases.mentions_needed(self._pronouns)
        syntax = Syntax(sentences if self._pronouns else (), self._pronouns, needed)
        self._slots, self._phrases.wordings = syntax.slots, syntax.wordings

    def decisions(self) -> Iterator[Replacement | str]:
        for place, pronoun in enumerate(self._pronouns):
            slot = self._slots.get(pronoun.start, "fixed")
            if isinstance(slot, str):
                if slot != "second":
                    yield _REASONS.get(slot, UNGRAMMATICAL)
                continue
            both = [each for each in self._pronouns[place : place + 2] if each.start < slot.end]
            surest = max(both, key=lambda each: (bool(sources(each)), each.confidence or 0))
            try:
                yield self._replacement(pronoun, slot, surest)
            except Stays as reason:
                yield str(reason)

    def _replacement(self, pronoun: Pronoun, slot: Slot, answered: Pronoun) -> Replacement:
        """`answered` is the pronoun itself, or the surer half of "he or she"."""
        start, end = pronoun.start, slot.end
        old = self._text[start:end]
        if (
            not self._stands_alone(start, slot.clitic.span[1] if slot.clitic else end)
            or old == "IT"
        ):
            raise Stays(NOT_PROSE)
        phrase = self._phrases.of(answered)
        if slot.owner and self._entity_at.get(slot.owner) != answered.entity:
            raise Stays(UNGRAMMATICAL)
        is_pair = end > pronoun.end
        is_named = any(source.kind == "name" for source in sources(answered))
        if is_pair and (is_named or not re.fullmatch(r"\w+(?:\s+or\s+| ?/ ?)\w+", old, re.I)):
            raise Stays(UNGRAMMATICAL)
        verbs = self._agreeing(pronoun, slot, phrase)
        is_possessive = "possessive" in (pronoun.case, answered.case)
        words = self._phrases.possessive(phrase) if is_possessive else phrase.words
        if slot.clitic and (verb := self._uncontracted(slot, phrase)):
            words, end = f"{words} {verb}", slot.clitic.span[1]
        if self._text.startswith(".", end):  # "Acme Inc." at the end of a sentence
            words = words.removesuffix(".")
        return Replacement(answered, [(start, end, _cased_like(old, words)), *verbs], phrase.links)

    def _stands_alone(self, start: int, end: int) -> bool:
        is_joined = _JOINED_BEFORE.search(self._text, max(0, start - 3), start)
        is_noted = _FOOTNOTE.match(self._text, end)
        return not (is_joined or (_JOINED_AFTER.match(self._text, end) and not is_noted))

    def _agreeing(self, pronoun: Pronoun, slot: Slot, phrase: Phrase) -> list[Edit]:
        """The edits to verbs that the phrase needs."""
        if slot.is_partitive and (phrase.is_list or phrase.is_bare):
            raise Stays(UNGRAMMATICAL)
        if pronoun.kind != "they" or phrase.number == "plural":
            return []
        verbs = slot.singular_verbs
        is_agreeing = verbs or (slot.clitic and slot.clitic.plural != slot.clitic.singular)
        if verbs is None or slot.is_partitive or (is_agreeing and phrase.number == "unknown"):
            raise Stays(UNGRAMMATICAL)
        if not all(self._text[slice(*span)].isalpha() for span, _ in verbs):  # broken by a line end
            raise Stays(NOT_PROSE)
        return [(*span, _cased_like(self._text[slice(*span)], form)) for span, form in verbs]

    def _uncontracted(self, slot: Slot, phrase: Phrase) -> str | None:
        """Only "'s" stays contracted after a noun, and not after a hissing sound."""
        assert slot.clitic
        if self._text[slot.clitic.span[1] - 1] in "sS" and phrase.words[-1].lower() not in "sxz":
            return None
        verb = slot.clitic.plural if phrase.number == "plural" else slot.clitic.singular
        if verb is None:
            raise Stays(UNGRAMMATICAL)
        return verb


def _cased_like(old: str, words: str) -> str:
    if old.isupper():
        return words.upper()
    keeps_case = not old[0].isupper() or ODD_CASE.match(words)
    return words if keeps_case else words[0].upper() + words[1:]
