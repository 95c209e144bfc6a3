"""Cutting texts into passages: mostly long ones, and some of only a sentence or two."""

import sys
from collections.abc import Iterator, Sequence
from random import Random

from anaphora.english.linker.rankings import REACH
from anaphora.english.linker.words import CLOSING_MARKS, PARAGRAPH, split_words

_LENGTHS, _LENGTH_SHARES = (REACH, 128, 40), (3, 2, 2)
_STOPS = frozenset(".!?")
_LONGEST_SENTENCE = 60
_ONE_PARAGRAPH_SHARE = 0.1


def crop_bounds(words: Sequence[str], random: Random) -> tuple[int, int]:
    """A document's opening is chosen often, since only there does every pronoun have its noun."""
    length = random.choices(_LENGTHS, _LENGTH_SHARES)[0]
    if len(words) <= length:
        return 0, len(words)
    start = random.randint(-length // 2, len(words) - length * 3 // 4)
    start = _sentence_start(words, max(0, start))
    return start, _end(words, start, length)


def passages(text: str, random: Random) -> Iterator[list[str]]:
    words = [sys.intern(word) for _, word in split_words(text)]
    start = 0
    while start < len(words):
        is_whole = start == 0 and len(words) <= REACH
        end = _end(words, start, REACH if is_whole else random.choices(_LENGTHS, _LENGTH_SHARES)[0])
        passage = words[start:end]
        if random.random() < _ONE_PARAGRAPH_SHARE:
            passage = [word for word in passage if word != PARAGRAPH] or passage
        yield passage
        start = end


def _end(words: Sequence[str], start: int, length: int) -> int:
    if start + length >= len(words):
        return len(words)
    end = _sentence_start(words, start + length)
    return end if end > start else start + length


def _sentence_start(words: Sequence[str], word: int) -> int:
    """That of the sentence which holds `word` if it is near, or else `word`."""
    for start in range(word, max(0, word - _LONGEST_SENTENCE), -1):
        stop = start - 1 - (start > 1 and words[start - 1] in CLOSING_MARKS)
        is_abbreviation = len(words[stop - 1]) <= 4 and words[stop - 1].istitle()
        is_stop = words[stop] in _STOPS and not is_abbreviation
        if words[start - 1] == PARAGRAPH or (is_stop and words[start].startswith(" ")):
            return start
    return word if word > _LONGEST_SENTENCE else 0
