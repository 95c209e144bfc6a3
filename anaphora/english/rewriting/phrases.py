"""The noun phrase that says what a pronoun refers to."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from anaphora.english.documents import Document, Mention, Pronoun
from anaphora.english.parsing.parser import plain_words
from anaphora.english.rewriting.names import Names
from anaphora.english.rewriting.reasons import UNGRAMMATICAL, UNRATED, UNRESOLVED, UNSURE, Stays
from anaphora.english.rewriting.syntax import Wording

THIRD_PERSON = ("he", "she", "it", "they")
ODD_CASE = re.compile(r"\S*[A-Z\d_./]")
"""A word such as iPhone or user_1, whose case is part of it."""

_DEEPEST_NESTING = 2  # Anna's uncle's dog
_MOST_WORDS = 10
_WORD_BEFORE = re.compile(r"(?:[^\W_]+[-_])+\Z")
_WORD_AFTER = re.compile(r"(?:[-_][^\W_]+)*")
_BRACKETS = ("()", "[]", "{}", "<>")
_GENITIVE = re.compile(r"(?<=\S)['’]s\Z")
_AND = re.compile(r"(?i)and|&")


Link = tuple[Pronoun, Mention]
"""A pronoun, and a mention whose words stand for it."""


class Phrase(NamedTuple):
    words: str
    number: str
    links: tuple[Link, ...]
    is_list: bool = False
    is_bare: bool = False
    genitive: str | None = "'s"
    """The ending of its possessive form, if it has one."""


class Phrases:
    """`wordings` must be given those of `mentions_needed` before any phrase is asked for."""

    def __init__(self, document: Document, least_confidence: float) -> None:
        self.wordings: Mapping[Mention, Wording | str] = {}
        self._text, self._least = document.text, least_confidence
        self._all = document.pronouns
        self._starts = [pronoun.start for pronoun in self._all]
        self._sentence_starts = [start for start, _ in document.sentences]
        self._names = Names(document)
        self._apostrophe = "’" if self._text.count("’") > self._text.count("'") else "'"

    def mentions_needed(self, pronouns: Iterable[Pronoun]) -> Iterator[Mention]:
        for pronoun in pronouns:
            for source in () if self._doubt(pronoun) else sources(pronoun):
                yield from (source, self._names.usual(source))

    def possessive(self, phrase: Phrase) -> str:
        if phrase.genitive is None:
            raise Stays(UNGRAMMATICAL)
        return phrase.words + phrase.genitive.replace("'", self._apostrophe)

    def of(self, pronoun: Pronoun, depth: int = 0) -> Phrase:
        """`depth` counts the antecedents that the pronoun is inside, as in "her father"."""
        if reason := self._doubt(pronoun):
            raise Stays(reason)
        whole = pronoun.antecedent
        is_alternative = whole and whole.kind == "coordination" and not _AND.search(self._at(whole))
        if depth > _DEEPEST_NESTING or is_alternative:
            raise Stays(UNGRAMMATICAL)
        *others, last = [self._repeated(source, pronoun, depth) for source in sources(pronoun)]
        if others:
            listed = [part.words for part in others]
            if len({*listed, last.words}) <= len(listed):
                raise Stays(UNGRAMMATICAL)
            links = tuple(link for part in (*others, last) for link in part.links)
            words = f"{', '.join(listed)} and {last.words}"
            last = Phrase(words, "plural", links, is_list=True, genitive=last.genitive)
        if last.words.count(" ") >= _MOST_WORDS:
            raise Stays(UNGRAMMATICAL)
        if pronoun.kind == "they" or last.number != "plural":
            return last
        if last.is_list or last.words.rpartition(" ")[2].islower():
            raise Stays(UNGRAMMATICAL)
        return last._replace(number="singular")  # a name such as the Times

    def _doubt(self, pronoun: Pronoun) -> str | None:
        if not sources(pronoun):
            return UNRESOLVED
        if (pronoun.confidence or 0) < self._least:
            return UNRATED if pronoun.confidence is None else UNSURE
        return None

    def _at(self, mention: Mention) -> str:
        return self._text[slice(*mention.head)]

    def _repeated(self, source: Mention, pronoun: Pronoun, depth: int) -> Phrase:
        """The mention's referent, as it would be worded in the middle of a later sentence."""
        mention = self._names.usual(source)
        wording = self.wordings.get(mention, "unwieldy")
        if isinstance(wording, str) or self.wordings.get(source) == "quantified":
            raise Stays(UNGRAMMATICAL)
        is_ahead = mention.kind != "name" and wording.end > pronoun.start
        if pronoun.kind in ("he", "she") and mention.text.isalpha() and mention.text.istitle():
            # The tagger takes "Niles" and "Cat" for common nouns.
            wording = wording._replace(takes_article=False, is_capital_by_place=False)
        is_code = pronoun.kind in ("he", "she") and mention.text.startswith("`")
        if is_code or (is_ahead and (wording.takes_article or wording.start <= pronoun.start)):
            raise Stays(UNGRAMMATICAL)
        is_second = _shares_determiner(source, pronoun)
        if wording.is_bare and not is_second and self._is_bound(pronoun, source):
            raise Stays(UNGRAMMATICAL)
        words, inner = self._words(wording, depth)
        if pronoun.kind in ("he", "she"):  # the antecedent in "at old Catherine's"
            words = _GENITIVE.sub("", words)
        if wording.takes_article and not is_second:
            words = f"the {words}"
        links, genitive = ((pronoun, mention), *inner), _genitive(words, wording, pronoun)
        return Phrase(words, wording.number, links, is_bare=wording.is_bare, genitive=genitive)

    def _is_bound(self, pronoun: Pronoun, source: Mention) -> bool:
        """In "dogs love their owners", each dog loves its own."""
        one, other = (bisect_right(self._sentence_starts, at.start) for at in (pronoun, source))
        return (pronoun.kind, pronoun.case) == ("they", "possessive") and one == other

    def _words(self, wording: Wording, depth: int) -> tuple[str, tuple[Link, ...]]:
        """Whole words, of which the parser may have taken only a part, as of sister-in-law."""
        before = _WORD_BEFORE.search(self._text, max(0, wording.start - 40), wording.start)
        after = _WORD_AFTER.match(self._text, wording.end, wording.end + 40)
        if before and before[0].islower() and self._text[wording.start].isupper():
            before = None  # a hyphen that was typed for a dash
        start, end = (before.start() if before else wording.start), (after.end() if after else 0)
        inside = self._all[bisect_left(self._starts, start) : bisect_left(self._starts, end)]
        if not inside or (inside[0].kind not in THIRD_PERSON and not wording.is_quoted):
            words = plain_words(self._text[start:end])
        elif inside[0].kind not in THIRD_PERSON:  # a speaker's "my" is not the writer's
            raise Stays(UNGRAMMATICAL)
        elif len(inside) == 1 and inside[0].start == start and inside[0].case == "possessive":
            owner = self.of(inside[0], depth + 1)
            owned = plain_words(self._text[inside[0].end : end]).removeprefix("own ")
            return f"{self.possessive(owner)} {owned}", owner.links
        else:
            raise Stays(UNGRAMMATICAL)
        if not words or any(words.count(pair[0]) != words.count(pair[1]) for pair in _BRACKETS):
            raise Stays(UNGRAMMATICAL)
        is_plain = not ODD_CASE.match(words, 1) or words[1:2] == " "
        is_lowered = wording.is_capital_by_place and is_plain
        return words[0].lower() + words[1:] if is_lowered else words, ()


def _genitive(words: str, wording: Wording, pronoun: Pronoun) -> str | None:
    if not wording.takes_genitive:
        return None
    if _GENITIVE.search(words):  # McDonald's
        return ""
    # The tagger takes "the Musgroves" for a singular, and "Ines" for a plural.
    is_plural = pronoun.kind == "they" and (wording.number == "plural" or not pronoun.members)
    return "'" if is_plural and words[-1] in "sS" else "'s"


def _shares_determiner(member: Mention, pronoun: Pronoun) -> bool:
    """As the second of "her uncle and aunt" does."""
    whole = pronoun.antecedent
    is_joined = whole is not None and whole.kind == "coordination"
    return is_joined and member.kind == "bare" and member != pronoun.members[0]


def sources(pronoun: Pronoun) -> tuple[Mention, ...]:
    """The mentions that make up the referent. One member is only a part of its group."""
    if len(pronoun.members) == 1:
        return ()
    return pronoun.members or ((pronoun.antecedent,) if pronoun.antecedent else ())
