"""Scoring a whole novel: names grouped into characters, speakers, and pronouns in quotations.

Each occurrence of a gold alias belongs to the entity of the shortest mention that covers its last
letter. An entity stands for the character whose aliases it holds most often.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from anaphora.english.documents import Document
from anaphora.evaluation.referent_accuracy import OTHER_PRONOUNS, PRONOUN_TYPES
from anaphora.gold.document import Span
from anaphora.gold.pdnc import GoldQuotation, Novel


@dataclass(frozen=True)
class Attribution:
    """The character that some words belong to, and the one that they were given."""

    span: Span
    gold: str
    answer: str | None

    @property
    def right(self) -> bool:
        return self.answer == self.gold


@dataclass(frozen=True)
class NovelScore:
    id: str
    precision: float
    recall: float
    """Both are B³, over the occurrences of aliases."""
    speakers: Sequence[Attribution]
    """One for each gold quotation."""
    pronouns: Sequence[Attribution]
    """One for each gold pronoun in a quotation that means one character."""

    @property
    def names(self) -> float:
        """B³ F1."""
        total = self.precision + self.recall
        return 2 * self.precision * self.recall / total if total else 0.0


def score_novel(novel: Novel, resolved: Document) -> NovelScore:
    """Judge `resolved`, which is a reading of `novel.text`."""
    occurrences = novel.occurrences()
    holders = entities_at(resolved, [end - 1 for (_, end), _ in occurrences])
    characters = [character for _, character in occurrences]
    held: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
    for entity, character in zip(holders, characters, strict=True):
        if entity is not None:
            held[entity][character] += 1
    stands_for = {entity: counts.most_common(1)[0][0] for entity, counts in held.items()}

    speakers = [
        Attribution(quotation.spans[0], quotation.speaker, stands_for.get(speaker))
        for quotation, speaker in _speakers(novel.quotations, resolved)
    ]
    referents = {pronoun.start: pronoun.entity for pronoun in resolved.pronouns}
    pronouns = [
        Attribution(span, meant[0], stands_for.get(referents.get(span[0])))
        for quotation in novel.quotations
        for span, meant in quotation.mentions
        if len(meant) == 1 and _is_pronoun(novel.text[span[0] : span[1]].lower())
    ]
    # An occurrence outside every mention is an entity by itself.
    groups = [("alone", n) if entity is None else entity for n, entity in enumerate(holders)]
    return NovelScore(novel.id, *b_cubed(groups, characters), speakers, pronouns)


def b_cubed(answers: Sequence[Hashable], gold: Sequence[Hashable]) -> tuple[float, float]:
    """The precision and recall of one grouping of some items, against another."""
    given, wanted = Counter(answers), Counter(gold)
    both = Counter(zip(answers, gold, strict=True)).items()
    precision = sum(count * count / given[answer] for (answer, _), count in both)
    recall = sum(count * count / wanted[right] for (_, right), count in both)
    return (precision / len(gold), recall / len(gold)) if gold else (0.0, 0.0)


def entities_at(resolved: Document, offsets: Sequence[int]) -> list[int | None]:
    """For each of the ascending `offsets`, the entity of the shortest mention that covers it."""
    shortest: dict[int, tuple[int, int]] = {}
    for entity in resolved.entities:
        for mention in entity.mentions:
            own = mention.end - mention.start, entity.id
            for n in range(bisect_left(offsets, mention.start), bisect_left(offsets, mention.end)):
                shortest[n] = min(shortest.get(n, own), own)
    return [shortest[n][1] if n in shortest else None for n in range(len(offsets))]


def _speakers(
    quotations: Sequence[GoldQuotation], resolved: Document
) -> list[tuple[GoldQuotation, int | None]]:
    """Each gold quotation takes the speaker of the found one that overlaps its first part most."""
    quotes = sorted(resolved.quotes, key=lambda quote: quote.start)
    starts, ends = [quote.start for quote in quotes], [quote.end for quote in quotes]
    answers = []
    for quotation in quotations:
        if quotation.spans:
            start, end = quotation.spans[0]
            near = quotes[bisect_right(ends, start) : bisect_left(starts, end)]
            best = max(near, key=lambda q: min(end, q.end) - max(start, q.start), default=None)
            answers.append((quotation, best.speaker if best else None))
    return answers


def _is_pronoun(word: str) -> bool:
    return word in PRONOUN_TYPES or word in OTHER_PRONOUNS
