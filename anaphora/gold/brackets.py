"""Mentions that open and close on words, as both CoNLL formats mark them."""

from collections import defaultdict
from collections.abc import Sequence

from anaphora.gold.document import FormatError, Span


class Brackets:
    """Collects the mentions of one document, by word number."""

    def __init__(self) -> None:
        self._open: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
        self._mentions: defaultdict[str, set[tuple[int, int]]] = defaultdict(set)

    def open(self, entity: str, word: int, line: int) -> None:
        self._open[entity].append((word, line))

    def close(self, entity: str, word: int, line: int) -> None:
        if not self._open[entity]:
            raise FormatError(line, f"a mention of entity {entity} closes but never opened")
        first, _ = self._open[entity].pop()
        # A mention of an elided word covers no text. "e1[2/2]" is a part of a mention of e1.
        if first <= word:
            self._mentions[entity.partition("[")[0]].add((first, word))

    def chains(self, words: Sequence[Span]) -> tuple[tuple[Span, ...], ...]:
        """Each entity's mentions in characters, given where each word stands."""
        for entity, unclosed in self._open.items():
            if unclosed:
                raise FormatError(unclosed[0][1], f"a mention of entity {entity} never closes")
        return tuple(
            sorted(
                tuple((words[first][0], words[last][1]) for first, last in sorted(mentions))
                for mentions in self._mentions.values()
            )
        )
