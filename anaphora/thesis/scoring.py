"""The thesis's tally, by the rule that comes closest to the author's hand count."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

Verdict = Literal["correct", "incorrect", "unresolved", "untagged"]


class Word(NamedTuple):
    """A leaf of a final parse. An `anaphor` is a pronoun or possessive that gets an answer."""

    form: str
    tag: str | None
    concept: str | None
    kind: Literal["anaphor", "noun", "other"]


class Key(NamedTuple):
    """The answers that count as right for one anaphor."""

    sentence: int
    position: int
    word: str
    tag: str | None
    lenient: frozenset[str]
    strict: frozenset[str]

    def verdict(self, antecedent: str | None) -> Verdict:
        if self.tag is None:
            return "untagged"
        if antecedent is None:
            return "unresolved"
        return "correct" if antecedent in self.lenient else "incorrect"


def answer_keys(sentences: Iterable[Iterable[Word]]) -> Iterator[Key]:
    """A key for each anaphor, in order.

    A concept is leniently right if any earlier word for it has the anaphor's tag, and strictly
    right if its latest tagged noun has.
    """
    concepts_of_tag: defaultdict[str | None, frozenset[str]] = defaultdict(frozenset)
    latest_tag: dict[str, str] = {}
    for number, words in enumerate(sentences, 1):
        for position, (form, tag, concept, kind) in enumerate(words):
            if kind == "anaphor":
                lenient = concepts_of_tag[tag]
                strict = frozenset(each for each in lenient if latest_tag.get(each) == tag)
                yield Key(number, position, form, tag, lenient, strict)
            if tag is not None and concept is not None:
                concepts_of_tag[tag] |= {concept}
                if kind == "noun":
                    latest_tag[concept] = tag
