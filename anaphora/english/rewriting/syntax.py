"""What Prolog finds in the parse about each pronoun's place and each antecedent's wording."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from anaphora.engine import prolog
from anaphora.engine.terms import Value
from anaphora.english.documents import Mention, Pronoun
from anaphora.english.parsing.parser import Sentence

Span = tuple[int, int]

_TOKENS_A_CALL = 3000


class Clitic(NamedTuple):
    """A contracted verb, with its full forms where the parse shows them."""

    span: Span
    plural: str | None
    singular: str | None


class Slot(NamedTuple):
    """See slots.pl."""

    end: int
    clitic: Clitic | None
    singular_verbs: list[tuple[Span, str]] | None
    is_partitive: bool
    owner: Span | None


class Wording(NamedTuple):
    """See repetition.pl."""

    start: int
    end: int
    takes_article: bool
    is_capital_by_place: bool
    number: str
    is_quoted: bool
    is_bare: bool
    takes_genitive: bool


class _Question(NamedTuple):
    sentence: Sentence
    begins_paragraph: bool
    pronouns: Sequence[Pronoun]
    mentions: Sequence[Mention]


class Syntax:
    """A slot by its pronoun's start, and a wording by its mention. A str says why there is none."""

    def __init__(
        self,
        sentences: Iterable[Sentence],
        pronouns: Sequence[Pronoun],
        mentions: Iterable[Mention],
    ) -> None:
        self.slots: dict[int, Slot | str] = {}
        self.wordings: dict[Mention, Wording | str] = {}
        ordered = sorted(set(mentions), key=lambda mention: mention.head)
        quoting: Value = []
        for some in _in_calls(_questions(sentences, pronouns, ordered)):
            quoting, findings = prolog.call("rewriting", "examine", quoting, list(map(_row, some)))
            for question, (slots, wordings) in zip(some, findings, strict=True):
                for pronoun, slot in zip(question.pronouns, slots, strict=True):
                    if pronoun.start in question.sentence.starts:  # a Doc may have other tokens
                        self.slots[pronoun.start] = _slot(question.sentence, slot)
                for mention, wording in zip(question.mentions, wordings, strict=True):
                    self.wordings[mention] = _wording(question.sentence, wording)


def _questions(
    sentences: Iterable[Sentence], pronouns: Sequence[Pronoun], mentions: Sequence[Mention]
) -> Iterator[_Question]:
    starts, heads = [each.start for each in pronouns], [each.head[0] for each in mentions]
    paragraph = None
    for sentence in sentences:
        first, end = sentence.starts[0], sentence.ends[-1]
        yield _Question(
            sentence,
            sentence.paragraph != paragraph,
            pronouns[bisect_left(starts, first) : bisect_left(starts, end)],
            mentions[bisect_left(heads, first) : bisect_left(heads, end)],
        )
        paragraph = sentence.paragraph


def _in_calls(questions: Iterable[_Question]) -> Iterator[list[_Question]]:
    some: list[_Question] = []
    size = 0
    for question in questions:
        some.append(question)
        if (size := size + len(question.sentence.words)) >= _TOKENS_A_CALL:
            yield some
            some, size = [], 0
    if some:
        yield some


def _row(question: _Question) -> Value:
    sentence, begins, pronouns, mentions = question

    def at(offset: int) -> int:
        return max(1, bisect_right(sentence.starts, offset))

    parse: Value = [sentence.lemmas, sentence.tags, sentence.relations, sentence.heads]
    return [
        begins,
        sentence.words,
        parse if pronouns or mentions else [],
        [at(pronoun.start) for pronoun in pronouns],
        [[at(each.head[0]), at(each.start), at(each.end - 1)] for each in mentions],
    ]


def _span(sentence: Sentence, index: int) -> Span:
    return sentence.starts[index - 1], sentence.ends[index - 1]


def _slot(sentence: Sentence, found: Any) -> Slot | str:
    if isinstance(found, str):
        return found
    clitic = found["clitic"] and Clitic(_span(sentence, found["last"] + 1), *found["clitic"])
    verbs = found["singular"] and [(_span(sentence, at), form) for at, form in found["singular"]]
    owner = found["owner"] and _span(sentence, found["owner"])
    return Slot(_span(sentence, found["last"])[1], clitic, verbs, found["partitive"], owner)


def _wording(sentence: Sentence, found: Any) -> Wording | str:
    if isinstance(found, str):
        return found
    start, end = _span(sentence, found["first"])[0], _span(sentence, found["last"])[1]
    facts = (found[key] for key in ("article", "lower", "number", "quoted", "bare", "genitive"))
    return Wording(start, end, *facts)
