"""Mentions that open and close on words, as both CoNLL formats mark them."""

import re
from collections import defaultdict
from collections.abc import Sequence

from anaphora.gold.document import FormatError, Span

_PART = re.compile(r"(.*)\[(\d+)/(\d+)\]")  # "e1[2/3]" is the second of a mention's three parts


class Brackets:
    """Collects the mentions of one document, by word number.

    A discontinuous mention runs from the start of its first part to the end of its last.
    """

    def __init__(self) -> None:
        self._open: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
        self._mentions: defaultdict[str, set[tuple[int, int]]] = defaultdict(set)
        self._begun: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)

    def open(self, entity: str, word: int, line: int) -> None:
        self._open[entity].append((word, line))

    def close(self, entity: str, word: int, line: int) -> None:
        if not self._open[entity]:
            raise FormatError(line, f"a mention of entity {entity} closes but never opened")
        first, _ = self._open[entity].pop()
        if part := _PART.fullmatch(entity):
            entity, number, parts = part.groups()
            if number == "1":
                self._begun[entity].append((first, line))
            elif not self._begun[entity]:
                raise FormatError(line, f"a mention of entity {entity} lacks its first part")
            if number != parts:
                return
            first, _ = self._begun[entity].pop()
        if first <= word:  # a mention of an elided word covers no text
            self._mentions[entity].add((first, word))

    def chains(self, words: Sequence[Span]) -> tuple[tuple[Span, ...], ...]:
        """Each entity's mentions in characters, given where each word stands."""
        for entity, unclosed in [*self._open.items(), *self._begun.items()]:
            if unclosed:
                raise FormatError(unclosed[0][1], f"a mention of entity {entity} never closes")
        return tuple(
            sorted(
                tuple((words[first][0], words[last][1]) for first, last in sorted(mentions))
                for mentions in self._mentions.values()
            )
        )
