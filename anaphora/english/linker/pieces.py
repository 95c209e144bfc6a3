"""Words as the encoder's word pieces, and the windows in which it reads them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tokenizers import Tokenizer

from anaphora.english.linker.words import OPENING_MARKS, PARAGRAPH

_STRAIGHT = str.maketrans("“”‘’", "\"\"''")
_MOST_PIECES = 6


class Layout(NamedTuple):
    """In pieces: a whole window, and the parts at its ends that are only context."""

    window: int
    before: int
    after: int


class Window(NamedTuple):
    """The encoder's input."""

    pieces: list[int]
    marks: list[int]
    """1 at the first piece of a word with a capital, and at an opening quotation mark."""
    firsts: list[int]
    """Where the words begin that this window reports on."""


class Vocabulary:
    def __init__(self, tokenizer: str) -> None:
        """`tokenizer` is the JSON of a tokenizer for BERT or RoBERTa."""
        self._source = tokenizer
        self._tokenizer = Tokenizer.from_str(tokenizer)
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self.begin, self.end = self._tokenizer.encode("").ids
        self._keeps_spaces = self._encode("\n") != []
        self.spell = lru_cache(maxsize=1 << 13)(self._spelling)

    def __reduce__(self) -> tuple[type["Vocabulary"], tuple[str]]:
        return Vocabulary, (self._source,)

    def windows(self, words: Iterable[str], layout: Layout) -> list[Window]:
        cutter = Cutter(self, layout)
        return [*cutter.add(words), *cutter.flush()]

    def _spelling(self, word: str) -> tuple[list[int], list[int]]:
        """The word's pieces and their marks."""
        plain = "\n" if word == PARAGRAPH and self._keeps_spaces else word.translate(_STRAIGHT)
        pieces = self._encode(plain)[:_MOST_PIECES] or self._encode("#")
        first = word.lstrip(" ")[:1]
        return pieces, [int(first.isupper() or first in OPENING_MARKS)] + [0] * (len(pieces) - 1)

    def _encode(self, text: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids
        return ids


class Cutter:
    """Cuts windows that report on each word once, in order, as the words arrive."""

    def __init__(self, vocabulary: Vocabulary, layout: Layout) -> None:
        self._vocabulary, self._layout = vocabulary, layout
        self._room = layout.window - 2
        self._pieces: list[int] = []
        self._marks: list[int] = []
        self._firsts: list[int] = []

    def add(self, words: Iterable[str]) -> Iterator[Window]:
        """The windows that these words fill."""
        for spelling, marking in map(self._vocabulary.spell, words):
            self._firsts.append(len(self._pieces))
            self._pieces += spelling
            self._marks += marking
            if len(self._pieces) > self._room:
                limit = self._room - self._layout.after
                yield self._cut(sum(first < limit for first in self._firsts[:-1]))

    def flush(self) -> Iterator[Window]:
        """A window for the words that are left, if any are."""
        if self._firsts:
            yield self._cut(len(self._firsts))

    def _cut(self, words: int) -> Window:
        window = Window(
            [self._vocabulary.begin, *self._pieces[: self._room], self._vocabulary.end],
            [0, *self._marks[: self._room], 0],
            [first + 1 for first in self._firsts[:words]],
        )
        left = self._firsts[words:]
        passed = max(0, (left[0] if left else len(self._pieces)) - self._layout.before)
        del self._pieces[:passed], self._marks[:passed]
        self._firsts = [first - passed for first in left]
        return window
