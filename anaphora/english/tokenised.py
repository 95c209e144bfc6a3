"""Parsing a CoNLL file's document on its own tokens and sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from anaphora.english.parsing import parser, typography
from anaphora.english.parsing.parser import Sentence
from anaphora.gold import GoldDocument

if TYPE_CHECKING:
    from spacy.tokens import Doc

_LONGEST_PARSE = 800  # tokens; a longer sentence is parsed in pieces


class _Token(NamedTuple):
    form: str
    start: int
    end: int
    paragraph: int
    opens_sentence: bool


def parse_as_given(key: GoldDocument) -> list[Sentence]:
    """The sentences of `key.text`. Each token is one of the key's, and none spans two sentences."""
    docs = ((_doc(tokens), tokens) for tokens in _passages(_tokens(key)))
    sentences = []
    for doc, tokens in parser.pipeline().pipe(docs, as_tuples=True, batch_size=24):
        at = {word.idx: token for word, token in zip(doc, tokens, strict=True)}
        for sentence in parser.sentences_of(doc):
            own = [at[start] for start in sentence.starts]
            starts, ends = [token.start for token in own], [token.end for token in own]
            sentences.append(
                replace(sentence, paragraph=own[0].paragraph, starts=starts, ends=ends)
            )
    return sentences


def _tokens(key: GoldDocument) -> Iterator[_Token]:
    """The key's words as the parser is used to them, without those that tidying removes."""
    passages = list(typography.passages(key.text, typography.quotation_marks(key.text)))
    if not passages:
        return
    tidy = "".join(passage.text for passage in passages)
    origins = np.concatenate([passage.starts for passage in passages])
    ends = np.concatenate([passage.ends for passage in passages])
    paragraphs = np.repeat([own.paragraph for own in passages], [len(own.text) for own in passages])
    done = 0
    for words in key.sentences:
        opens = True
        for word in words:
            first, last = np.searchsorted(ends, word.start, "right"), origins.searchsorted(word.end)
            if word.start >= done and (form := tidy[first:last].strip()):
                yield _Token(form, word.start, word.end, int(paragraphs[first]), opens)
                opens, done = form == ";", word.end  # as in raw text, a semicolon ends a sentence


def _passages(tokens: Iterator[_Token]) -> Iterator[list[_Token]]:
    for _, paragraph in groupby(tokens, lambda token: token.paragraph):
        passage: list[_Token] = []
        for token in paragraph:
            if len(passage) >= _LONGEST_PARSE // (2 if token.opens_sentence else 1):
                yield passage
                passage = []
            passage.append(token)
        yield passage


def _doc(tokens: Sequence[_Token]) -> "Doc":
    from spacy.tokens import Doc

    following = [*tokens[1:], tokens[-1]]
    return Doc(
        parser.pipeline().vocab,
        words=[token.form for token in tokens],
        spaces=[token.end != after.start for token, after in zip(tokens, following, strict=True)],
        sent_starts=[True, *(token.opens_sentence for token in tokens[1:])],
    )
