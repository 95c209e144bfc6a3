"""A document's mentions as brackets on words, which both CoNLL formats need."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from anaphora.english.documents import Document, Entity, Mention
from anaphora.english.parsing.parser import Sentence
from anaphora.gold.document import GoldDocument, Word

Words = Sequence[Sequence[Word]]


class Placed(NamedTuple):
    """A mention by word numbers, which count from 0 through the document."""

    first: int
    last: int
    head: int
    entity: Entity
    mention: Mention


def words_of(document: Document, sentences: Sequence[Sentence], key: GoldDocument | None) -> Words:
    """The words of each sentence: the key's if there is one, and else the parser's."""
    if key:
        return key.sentences
    return [
        [
            Word(start, end, 0, " ".join(document.text[start:end].split()) or "_")
            for start, end in zip(sentence.starts, sentence.ends, strict=True)
        ]
        for sentence in sentences
    ]


def placed_mentions(document: Document, sentences: Words) -> list[Placed]:
    """The mentions in order. Scorers refuse two on the same words, and any that cross."""
    starts = [word.start for words in sentences for word in words]
    bounds = [0]
    for words in sentences:
        bounds.append(bounds[-1] + len(words))
    found = {}
    for entity in document.entities:
        for mention in entity.mentions:
            head = max(bisect_right(starts, mention.head[0]) - 1, 0)
            sentence = bisect_right(bounds, head)
            first = min(max(bisect_right(starts, mention.start) - 1, bounds[sentence - 1]), head)
            last = max(min(bisect_left(starts, mention.end), bounds[sentence]) - 1, head)
            found[first, -last] = Placed(first, last, head, entity, mention)
    kept: list[Placed] = []
    enclosing: list[int] = []
    for _, placed in sorted(found.items()):
        while enclosing and enclosing[-1] < placed.first:
            enclosing.pop()
        if not enclosing or placed.last <= enclosing[-1]:
            kept.append(placed)
            enclosing.append(placed.last)
    return kept


def brackets(
    mentions: Iterable[Placed], opening: Callable[[Placed], str], closing: Callable[[Placed], str]
) -> dict[int, list[str]]:
    """By word, its brackets in order: the longest mention opens first and closes last."""
    opened: defaultdict[int, list[str]] = defaultdict(list)
    closed: defaultdict[int, list[str]] = defaultdict(list)
    for placed in mentions:
        is_one_word = placed.first == placed.last
        opened[placed.first].append(f"({opening(placed)}{')' * is_one_word}")
        if not is_one_word:
            closed[placed.last].insert(0, f"{closing(placed)})")
    return {word: opened[word] + closed[word] for word in {*opened, *closed}}
