"""The network's links in one text, which is read once from its start to its end."""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from anaphora.english.linker import rankings
from anaphora.english.linker.pieces import Cutter, Window
from anaphora.english.linker.rankings import ANTECEDENT, NOUN, REACH, SIZE, SPEAKER, SPEAKER_REACH
from anaphora.english.linker.words import PARAGRAPH, split_words
from anaphora.support.threads import one_blas_thread

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]

_WORDS_A_BLOCK = 256
_UP_TO_LAST_SPACE = re.compile(r".*[^\s_*](?=\s)", re.DOTALL)


class Encoded(NamedTuple):
    """Each is by word, ranking and channel."""

    asks: Floats
    offers: Floats


class Links(NamedTuple):
    """The likely links of some anaphors, in the order of the anaphors and then of the text."""

    rows: Integers
    """For each link, the number of its anaphor."""
    starts: Integers
    """For each link, the offset of the word that it points to."""
    chances: Floats
    none: Floats
    """For each anaphor, the probability that it links to nothing within reach."""


class Reading:
    """Offsets count through all the text given so far. Any of a word's characters names it.

    Questions move forward. What is more than twice `REACH` words before the earliest word of a
    question is forgotten, so a later question may go back by `REACH` words at most.
    """

    def __init__(
        self, cutter: Cutter, encode: Callable[[Window], Encoded], pool: Executor | None
    ) -> None:
        self._cutter, self._encode, self._pool = cutter, encode, pool
        self._rest, self._rest_start, self._last_word = "", 0, PARAGRAPH
        # Words are counted from the first that is not forgotten.
        self._starts: list[int] = []
        self._is_pronoun: list[bool] = []
        self._waiting: deque[Callable[[], Encoded]] = deque()
        self._encoded: deque[Encoded] = deque()
        self._words_encoded = 0
        self._has_forgotten = False

    def extend(self, more: str) -> None:
        """Add to the text. How it is divided among the calls changes no answer."""
        self._rest += more
        whole_words = _UP_TO_LAST_SPACE.match(self._rest)
        self._split(whole_words.end() if whole_words else 0)

    def flush(self) -> None:
        """Say that no more follows for now. So does a question that needs the last words."""
        self._split(len(self._rest.rstrip()))
        self._queue(self._cutter.flush())

    def links(self, anaphors: Sequence[int], least: float = 0.01) -> tuple[Links, Links]:
        """Each anaphor's antecedents among all words, and among those that are not pronouns.

        Only a pronoun has links of the second kind. Those less likely than `least` are left out.
        """
        rows = self._move_to(anaphors, 0)
        return self._rank(ANTECEDENT, rows, least), self._rank(NOUN, rows, least)

    def speakers(self, quote_starts: Sequence[int], least: float = 0.01) -> Links:
        """From each quotation's opening mark to mentions of its speaker, before or after it."""
        return self._rank(SPEAKER, self._move_to(quote_starts, SPEAKER_REACH), least)

    def _split(self, length: int) -> None:
        words = []
        for start, word in split_words(self._rest[:length], self._last_word):
            words.append(word)
            self._last_word = word.lstrip()
            self._starts.append(self._rest_start + start)
            self._is_pronoun.append(self._last_word.lower() in rankings.PRONOUNS)
        self._rest, self._rest_start = self._rest[length:], self._rest_start + length
        self._queue(self._cutter.add(words))

    def _queue(self, windows: Iterable[Window]) -> None:
        for window in windows:
            job = partial(self._encode, window)
            self._waiting.append(self._pool.submit(job).result if self._pool else job)

    def _move_to(self, offsets: Sequence[int], ahead: int) -> Integers:
        """Encode what these words can link to, and give their numbers, or -1 for no word."""
        if not len(offsets):
            return np.zeros(0, np.int64)
        first, last = min(offsets), max(offsets)
        if self._has_forgotten and bisect_right(self._starts, first) < REACH:
            raise ValueError("the reading has moved too far on to go back to this word")
        while self._words_encoded < bisect_right(self._starts, last) + ahead or (
            last >= self._rest_start and self._rest.strip()
        ):
            if not self._waiting:
                self.flush()
            if not self._waiting:
                break
            self._encoded.append(self._waiting.popleft()())
            self._words_encoded += len(self._encoded[-1].asks)
            self._forget_before(bisect_right(self._starts, first) - 2 * REACH)
        return np.searchsorted(self._starts[: self._words_encoded], offsets, "right") - 1

    def _forget_before(self, word: int) -> None:
        while self._encoded and (passed := len(self._encoded[0].asks)) < word:
            self._encoded.popleft()
            del self._starts[:passed], self._is_pronoun[:passed]
            self._words_encoded, word = self._words_encoded - passed, word - passed
            self._has_forgotten = True

    def _rank(self, ranking: int, words: Integers, least: float) -> Links:
        none = np.ones(len(words), np.float32)
        is_pronoun = np.array(self._is_pronoun[: self._words_encoded], bool)
        asked = np.flatnonzero(words >= 0)
        if ranking == NOUN:
            asked = asked[is_pronoun[words[asked]]]
        if not len(asked):
            return Links(asked, asked, none[:0], none)
        asks = np.concatenate([part.asks[:, ranking] for part in self._encoded])
        offers = _padded([part.offers[:, ranking] for part in self._encoded])
        if ranking == NOUN:
            offers[REACH + np.flatnonzero(is_pronoun), SIZE] = -np.inf
        found, blocks = [], words[asked] // _WORDS_A_BLOCK
        for block in np.unique(blocks):
            some = asked[blocks == block]
            chances, none[some] = _chances(ranking, words[some], asks[words[some]], offers)
            row, column = np.nonzero(chances > least)
            found.append((some[row], words[some[row]] + column + 1 - REACH, chances[row, column]))
        rows, linked, chances = map(np.concatenate, zip(*found, strict=True))
        order = np.argsort(rows, kind="stable")
        starts = np.array(self._starts[: self._words_encoded])
        return Links(rows[order], starts[linked[order]], chances[order], none)


def _padded(offers: list[Floats]) -> NDArray[np.float64]:
    """Between `REACH` words on each side that cannot be chosen.

    As doubles, so that the order of a sum, which depends on the rows asked for, is rounded away.
    """
    padding = np.zeros((REACH, rankings.OFFER))
    padding[:, SIZE] = -np.inf
    return np.concatenate([padding, *offers, padding])


def _chances(
    ranking: int, words: Integers, asks: Floats, offers: NDArray[np.float64]
) -> tuple[Floats, Floats]:
    """Each word's probability of each word in its reach, the earliest first, and of none."""
    distances = np.arange(REACH - 1, rankings.nearest(ranking) - 1, -1)
    near = offers[words.min() + 1 : words.max() + 1 + len(distances)]
    with one_blas_thread():
        products = (asks[:, :SIZE] / SIZE**0.5).astype(np.float64) @ near[:, :SIZE].T
    products += near[:, SIZE]
    reaches = sliding_window_view(products, len(distances), axis=1)
    scores = reaches[np.arange(len(words)), words - words.min()].astype(np.float32)
    scores += asks.take(SIZE + rankings.BUCKET[REACH + distances], axis=1)
    scores[:, distances == 0] = -np.inf
    top = np.maximum(scores.max(1), asks[:, -1])
    chances, none = np.exp(scores - top[:, None]), np.exp(asks[:, -1] - top)
    total = chances.sum(1) + none
    return chances / total[:, None], none / total
