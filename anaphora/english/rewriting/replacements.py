"""Deciding what takes the place of each third-person pronoun, or why it stays."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from anaphora.english.documents import Document, Mention, Pronoun
from anaphora.english.parsing.excerpt import Edit
from anaphora.english.parsing.parser import Sentence, plain_words
from anaphora.english.rewriting.names import Names
from anaphora.english.rewriting.syntax import Slot, Syntax, Wording

UNSURE = "unsure"
UNRATED = "with no confidence from this resolver"
UNRESOLVED = "with no referent"
QUOTED = "in quotations, headings or code"
UNGRAMMATICAL = "where no noun phrase fits"
NOT_PROSE = "not used as a word"

_THIRD_PERSON = ("he", "she", "it", "they")
_REASONS = {"quoted": QUOTED, "acronym": NOT_PROSE}
_DEEPEST_NESTING = 2  # Anna's uncle's dog
_MOST_WORDS = 10
_JOINED_BEFORE = re.compile(r"(?:[/\\@#$&=<{^]|\w[-_.'’]|[^\W_]|(?<![\w-])--?|\w[(\[])\Z")
_JOINED_AFTER = re.compile(r"[/\\@#(\[{}>]|[-_.:]\w|[^\W_]| ?[-+*:!<>]?=|\+\+")
_WORD_BEFORE = re.compile(r"(?:[^\W_]+[-_])+\Z")
_WORD_AFTER = re.compile(r"(?:[-_][^\W_]+)*")
_AND = re.compile(r"(?i)and|&")
_ODD_CASE = re.compile(r"[^\s]*[A-Z\d_./]")


Link = tuple[Pronoun, Mention]
"""A pronoun, and a mention whose words stand for it."""


class Replacement(NamedTuple):
    """The pronoun's own edit is the first, and any others are to its verbs."""

    pronoun: Pronoun
    edits: list[Edit]
    links: tuple[Link, ...]
    """The answers that it rests on: its own, and those of any pronoun in its antecedent."""


class _Phrase(NamedTuple):
    words: str
    number: str
    links: tuple[Link, ...]
    is_list: bool = False
    is_bare: bool = False


class _Stays(Exception):
    """With the reason."""


def third_person(document: Document) -> list[Pronoun]:
    """The pronouns that rewriting is about. Reflexives always stay."""
    return [p for p in document.pronouns if p.kind in _THIRD_PERSON and p.case != "reflexive"]


def replacements(
    document: Document, sentences: Iterable[Sentence], confidence: float
) -> Iterator[Replacement | str]:
    """For each third-person pronoun in turn, its replacement or the reason that it stays."""
    return _Rewriter(document, sentences, confidence).decisions()


class _Rewriter:
    def __init__(self, document: Document, sentences: Iterable[Sentence], least: float) -> None:
        self._text, self._least = document.text, least
        self._all = document.pronouns
        self._starts = [pronoun.start for pronoun in self._all]
        self._pronouns = third_person(document)
        self._names = Names(document)
        sure = (pronoun for pronoun in self._pronouns if not self._doubt(pronoun))
        sources = (source for pronoun in sure for source in _sources(pronoun))
        wanted = [each for source in sources for each in (source, self._names.usual(source))]
        self._syntax = Syntax(sentences if self._pronouns else (), self._pronouns, wanted)
        self._apostrophe = "’" if self._text.count("’") > self._text.count("'") else "'"

    def decisions(self) -> Iterator[Replacement | str]:
        for place, pronoun in enumerate(self._pronouns):
            slot = self._syntax.slots.get(pronoun.start, "fixed")
            if isinstance(slot, str):
                if slot != "second":
                    yield _REASONS.get(slot, UNGRAMMATICAL)
                continue
            both = [each for each in self._pronouns[place : place + 2] if each.start < slot.end]
            surest = max(both, key=lambda each: (bool(_sources(each)), each.confidence or 0))
            try:
                yield self._replacement(pronoun, slot, surest)
            except _Stays as reason:
                yield str(reason)

    def _doubt(self, pronoun: Pronoun) -> str | None:
        if not _sources(pronoun):
            return UNRESOLVED
        if (pronoun.confidence or 0) < self._least:
            return UNRATED if pronoun.confidence is None else UNSURE
        return None

    def _replacement(self, pronoun: Pronoun, slot: Slot, answered: Pronoun) -> Replacement:
        """`answered` is the pronoun itself, or the surer half of "he or she"."""
        start, end = pronoun.start, slot.end
        old = self._text[start:end]
        if (
            not self._stands_alone(start, slot.clitic.span[1] if slot.clitic else end)
            or old == "IT"
        ):
            raise _Stays(NOT_PROSE)
        phrase = self._phrase(answered, depth=0)
        is_pair = end > pronoun.end
        is_named = any(source.kind == "name" for source in _sources(answered))
        if is_pair and (is_named or not re.fullmatch(r"\w+(?:\s+or\s+| ?/ ?)\w+", old, re.I)):
            raise _Stays(UNGRAMMATICAL)
        verbs = self._agreeing(pronoun, slot, phrase)
        is_possessive = "possessive" in (pronoun.case, answered.case)
        words = self._possessive(phrase) if is_possessive else phrase.words
        if slot.clitic and (verb := self._uncontracted(slot, phrase)):
            words, end = f"{words} {verb}", slot.clitic.span[1]
        if self._text.startswith(".", end):  # "Acme Inc." at the end of a sentence
            words = words.removesuffix(".")
        return Replacement(answered, [(start, end, _cased_like(old, words)), *verbs], phrase.links)

    def _stands_alone(self, start: int, end: int) -> bool:
        is_joined = _JOINED_BEFORE.search(self._text, max(0, start - 3), start)
        return not (is_joined or _JOINED_AFTER.match(self._text, end))

    def _agreeing(self, pronoun: Pronoun, slot: Slot, phrase: _Phrase) -> list[Edit]:
        """The edits to verbs that the phrase needs."""
        if slot.is_partitive and (phrase.is_list or phrase.is_bare):
            raise _Stays(UNGRAMMATICAL)
        if pronoun.kind != "they" or phrase.number == "plural":
            return []
        verbs = slot.singular_verbs
        is_agreeing = verbs or (slot.clitic and slot.clitic.plural != slot.clitic.singular)
        if verbs is None or slot.is_partitive or (is_agreeing and phrase.number == "unknown"):
            raise _Stays(UNGRAMMATICAL)
        return [(*span, _cased_like(self._text[slice(*span)], form)) for span, form in verbs]

    def _uncontracted(self, slot: Slot, phrase: _Phrase) -> str | None:
        """Only "'s" stays contracted after a noun, and not after a hissing sound."""
        assert slot.clitic
        if self._text[slot.clitic.span[1] - 1] in "sS" and phrase.words[-1].lower() not in "sxz":
            return None
        verb = slot.clitic.plural if phrase.number == "plural" else slot.clitic.singular
        if verb is None:
            raise _Stays(UNGRAMMATICAL)
        return verb

    def _possessive(self, phrase: _Phrase) -> str:
        is_bare = phrase.number == "plural" and not phrase.is_list and phrase.words[-1] in "sS"
        return phrase.words + self._apostrophe + ("" if is_bare else "s")

    def _phrase(self, pronoun: Pronoun, depth: int) -> _Phrase:
        """`depth` counts the antecedents that the pronoun is inside, as in "her father"."""
        if reason := self._doubt(pronoun):
            raise _Stays(reason)
        whole = pronoun.antecedent
        is_alternative = whole and whole.kind == "coordination" and not _AND.search(self._at(whole))
        if depth > _DEEPEST_NESTING or is_alternative:
            raise _Stays(UNGRAMMATICAL)
        *others, last = [self._repeated(source, pronoun, depth) for source in _sources(pronoun)]
        if others:
            listed = [part.words for part in others]
            if len({*listed, last.words}) <= len(listed):
                raise _Stays(UNGRAMMATICAL)
            links = tuple(link for part in (*others, last) for link in part.links)
            last = _Phrase(f"{', '.join(listed)} and {last.words}", "plural", links, is_list=True)
        if last.words.count(" ") >= _MOST_WORDS:
            raise _Stays(UNGRAMMATICAL)
        if pronoun.kind == "they" or last.number != "plural":
            return last
        if last.is_list or last.words.rpartition(" ")[2].islower():
            raise _Stays(UNGRAMMATICAL)
        return last._replace(number="singular")  # a name such as the Times

    def _at(self, mention: Mention) -> str:
        return self._text[slice(*mention.head)]

    def _repeated(self, source: Mention, pronoun: Pronoun, depth: int) -> _Phrase:
        """The mention's referent, as it would be worded in the middle of a later sentence."""
        mention = self._names.usual(source)
        wording = self._syntax.wordings.get(mention, "unwieldy")
        if isinstance(wording, str) or self._syntax.wordings.get(source) == "quantified":
            raise _Stays(UNGRAMMATICAL)
        is_ahead = mention.kind != "name" and wording.end > pronoun.start
        is_code = pronoun.kind in ("he", "she") and mention.text.startswith("`")
        if is_code or (is_ahead and (wording.takes_article or wording.start <= pronoun.start)):
            raise _Stays(UNGRAMMATICAL)
        words, inner = self._words(wording, depth)
        words = f"the {words}" if wording.takes_article else words
        return _Phrase(words, wording.number, ((pronoun, mention), *inner), is_bare=wording.is_bare)

    def _words(self, wording: Wording, depth: int) -> tuple[str, tuple[Link, ...]]:
        """Whole words, of which the parser may have taken only a part, as of sister-in-law."""
        before = _WORD_BEFORE.search(self._text, max(0, wording.start - 40), wording.start)
        after = _WORD_AFTER.match(self._text, wording.end, wording.end + 40)
        if before and before[0].islower() and self._text[wording.start].isupper():
            before = None  # a hyphen that was typed for a dash
        start, end = (before.start() if before else wording.start), (after.end() if after else 0)
        inside = self._all[bisect_left(self._starts, start) : bisect_left(self._starts, end)]
        if not inside or (inside[0].kind not in _THIRD_PERSON and not wording.is_quoted):
            words = plain_words(self._text[start:end])
        elif inside[0].kind not in _THIRD_PERSON:  # a speaker's "my" is not the writer's
            raise _Stays(UNGRAMMATICAL)
        elif len(inside) == 1 and inside[0].start == start and inside[0].case == "possessive":
            owner = self._phrase(inside[0], depth + 1)
            owned = plain_words(self._text[inside[0].end : end]).removeprefix("own ")
            return f"{self._possessive(owner)} {owned}", owner.links
        else:
            raise _Stays(UNGRAMMATICAL)
        if not words:
            raise _Stays(UNGRAMMATICAL)
        is_plain = not _ODD_CASE.match(words, 1) or words[1:2] == " "
        is_lowered = wording.is_capital_by_place and is_plain
        return words[0].lower() + words[1:] if is_lowered else words, ()


def _sources(pronoun: Pronoun) -> tuple[Mention, ...]:
    return pronoun.members or ((pronoun.antecedent,) if pronoun.antecedent else ())


def _cased_like(old: str, words: str) -> str:
    if old.isupper():
        return words.upper()
    keeps_case = not old[0].isupper() or _ODD_CASE.match(words)  # iPhone, user_1
    return words if keeps_case else words[0].upper() + words[1:]
