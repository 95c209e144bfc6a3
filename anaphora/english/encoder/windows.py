"""The text as the encoder's tokens, and the windows of them that are worth encoding."""

import re
from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterator, Sequence

from tokenizers import Tokenizer

from anaphora.english.parsing import typography
from anaphora.english.parsing.parser import in_ordinary_case

LONGEST = 440
OVERLAP = 40
"""A window repeats at least this many tokens before its first new pronoun."""
REACH = 140
"""Text that comes further than this before any pronoun is skipped."""

_SENTENCE_END = re.compile(r"(?<!\b[MD]r)(?<!\bMrs)(?<!\bSt)(?<!\b[A-Z])[.!?]+[\"')\]]*(?= )")
_SEARCH = 40


class Tokens:
    """Tokenises a text as far as it is asked to. Positions count from the text's first token."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._length = 0
        self._parts: deque[tuple[int, Iterator[typography.Passage]]] = deque()
        self._tokenizer = tokenizer
        self._forgotten = 0
        self._ids: list[int] = []
        self._ends: list[int] = []
        self._sentences = [0]

    def grow_to(self, text: str) -> None:
        """`text` is all that was given before, and perhaps more paragraphs."""
        if more := text[self._length :]:
            passages = typography.passages(more, typography.quotation_marks(more))
            self._parts.append((self._length, passages))
            self._length = len(text)

    def at(self, offset: int) -> int:
        """The token that holds the character at `offset`."""
        while not (self._ends and self._ends[-1] > offset) and self._parts:
            self._read_passage()
        return self._forgotten + min(bisect_right(self._ends, offset), len(self._ends) - 1)

    def ids(self, start: int, end: int) -> list[int]:
        return self._ids[start - self._forgotten : end - self._forgotten]

    def sentence(self, token: int) -> int:
        """The number of the token's sentence."""
        return bisect_right(self._sentences, token)

    def forget_before(self, token: int) -> None:
        count = max(0, token - self._forgotten)
        del self._ids[:count], self._ends[:count]
        self._forgotten += count

    def windows(self, pronouns: Sequence[int], done: int) -> Iterator[tuple[int, int]]:
        """Spans that cover the `pronouns` with some context, given that those before `done` are."""
        while (first := bisect_left(pronouns, done)) < len(pronouns):
            start = self._boundary_before(max(0, done - OVERLAP, pronouns[first] - REACH))
            limit = self._boundary_before(start + LONGEST)
            last = bisect_left(pronouns, limit) - 1
            done = min(limit, self._sentences[self.sentence(pronouns[last])])
            if last + 1 < len(pronouns) and pronouns[last + 1] - REACH < done:
                done = limit
            yield start, done

    def _boundary_before(self, token: int) -> int:
        """The start of the token's sentence if that is near, or else the token."""
        start = self._sentences[self.sentence(token) - 1]
        return start if token - start <= _SEARCH else token

    def _read_passage(self) -> None:
        offset, passages = self._parts[0]
        if (passage := next(passages, None)) is None:
            self._parts.popleft()
            return
        text = in_ordinary_case(passage.text)
        # With a space before it, a paragraph's first word is spelled as it is anywhere else.
        encoding = self._tokenizer.encode(" " + text, add_special_tokens=False)
        lasts = [max(0, end - 2) for _, end in encoding.offsets]
        before = self._forgotten + len(self._ids)
        stops = [*(stop.end() for stop in _SENTENCE_END.finditer(text)), len(text)]
        self._sentences += [before + bisect_left(lasts, stop) for stop in stops]
        self._ids += encoding.ids
        self._ends += (passage.ends[lasts] + offset).tolist()
