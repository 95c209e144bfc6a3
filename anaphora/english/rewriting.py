"""Replacing third-person pronouns by their referents, and nothing else."""

import re
from bisect import bisect_left

from anaphora.english.documents import Document, Mention, Pronoun
from anaphora.english.resolver import resolve
from anaphora.errors import InputError

_THIRD_PERSON = ("he", "she", "it", "they")
# On its second mention, "a dog" is "the dog".
_INTRODUCING = re.compile(r"(?i)(?:an?|another|any|each|every|one|some)\s+(?!of\b)")
_FUNCTION_WORD = re.compile(r"(?i)(?:the|this|that|these|those|my|our|your|his|her|its|their)\s")
_DEEPEST_NESTING = 3


def rewrite(source: str | Document, confidence: float = 0.0) -> str:
    """A text, or a resolved one, with its pronouns replaced.

    Reflexives stay, and so does any pronoun whose answer is not known to be as sure as
    `confidence`.
    """
    if not 0 <= confidence <= 1:
        raise InputError(f"confidence must be from 0 to 1, not {confidence}")
    document = source if isinstance(source, Document) else resolve(source)
    return _Rewriter(document, confidence).span(0, len(document.text), depth=0)


class _Rewriter:
    def __init__(self, document: Document, least_confidence: float) -> None:
        self._text = document.text
        self._pronouns = [
            pronoun
            for pronoun in document.pronouns
            if pronoun.kind in _THIRD_PERSON
            and pronoun.case != "reflexive"
            and (pronoun.antecedent or pronoun.members)
            and (pronoun.confidence or 0) >= least_confidence
        ]
        self._starts = [pronoun.start for pronoun in self._pronouns]
        mentions = (mention for entity in document.entities for mention in entity.mentions)
        names = (mention.start for mention in mentions if mention.kind == "name")
        # A character's usual name is safer than whichever phrase mentioned it last.
        self._names: dict[int | None, Mention] = {
            entity.id: mention
            for entity in document.entities
            for mention in entity.mentions
            if mention.kind == "name" and " ".join(mention.text.split()) == entity.name
        }
        self._keep_their_case = {*names, *self._starts}
        self._apostrophe = "’" if self._text.count("’") > self._text.count("'") else "'"

    def span(self, start: int, end: int, depth: int) -> str:
        """`depth` counts the antecedents that the span is inside, as in "her father"."""
        pieces = []
        inside = self._pronouns[bisect_left(self._starts, start) : bisect_left(self._starts, end)]
        for pronoun in inside if depth < _DEEPEST_NESTING else []:
            pieces += [self._text[start : pronoun.start], self._replacement(pronoun, depth)]
            start = pronoun.end
        return "".join(pieces) + self._text[start:end]

    def _replacement(self, pronoun: Pronoun, depth: int) -> str:
        antecedent = self._names.get(pronoun.entity, pronoun.antecedent)
        is_whole = antecedent is not None and antecedent.kind == "coordination"
        parts = (
            [antecedent] if antecedent and (is_whole or not pronoun.members) else pronoun.members
        )
        if any(part.start <= pronoun.start < part.end for part in parts):
            return pronoun.text
        *others, last = [self._phrase(part, depth) for part in parts]
        phrase = f"{', '.join(others)} and {last}" if others else last
        if pronoun.case == "possessive":
            is_plural = pronoun.kind == "they" and not pronoun.members and phrase.endswith("s")
            phrase += self._apostrophe + ("" if is_plural else "s")
        if depth:
            return phrase
        if pronoun.text.isupper():
            return phrase.upper()
        return phrase[0].upper() + phrase[1:] if pronoun.text[0].isupper() else phrase

    def _phrase(self, mention: Mention, depth: int) -> str:
        """The mention as it would stand in the middle of a later sentence."""
        phrase = " ".join(self.span(mention.start, mention.end, depth + 1).split())
        if mention.kind != "name" and (article := _INTRODUCING.match(phrase)):
            return f"the {phrase[article.end() :]}"
        if _FUNCTION_WORD.match(phrase) or self._is_capital_by_place(mention):
            return phrase[0].lower() + phrase[1:]
        return phrase

    def _is_capital_by_place(self, mention: Mention) -> bool:
        before = self._text[max(0, mention.start - 10) : mention.start].rstrip()
        opens_sentence = not before or before[-1] in ".!?:\"“‘'"
        return (
            opens_sentence
            and mention.start not in self._keep_their_case
            and mention.text[1:2].islower()
        )
