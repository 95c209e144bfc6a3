"""Referent accuracy: how often a pronoun's answer is a mention of the right entity.

A pronoun is scored if it is third-person and its gold chain has an earlier mention that is not a
pronoun. An answer is right if the gold mention that overlaps it best (Jaccard, over characters) is
in the pronoun's chain. No answer is wrong.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from anaphora.english.documents import Mention
from anaphora.gold import GoldDocument, Span

PRONOUN_TYPES = {
    form: forms[0]
    for forms in (
        ("he", "him", "his", "himself"),
        ("she", "her", "hers", "herself"),
        ("it", "its", "itself"),
        ("they", "them", "their", "theirs", "themselves", "themself"),
    )
    for form in forms
}
OTHER_PRONOUNS = frozenset((
    "i", "me", "my", "mine", "myself", "we", "us", "our", "ours", "ourselves", "you", "your",
    "yours", "yourself", "yourselves", "thou", "thee", "thy", "thine", "thyself", "ye", "'em",
    "’em", "em", "'s", "’s",
))  # fmt: skip
_BLOCK = 32


@dataclass(frozen=True)
class Verdict:
    """What became of one scored pronoun. Its type is he, she, it or they."""

    pronoun: Span
    type: str
    answer: Span | None
    right: bool


class GoldIndex:
    """A document's gold chains, by position. Chains are numbered as in `document.chains`."""

    def __init__(self, document: GoldDocument) -> None:
        self.document = document
        self._blocks: defaultdict[int, list[tuple[int, int, int]]] = defaultdict(list)
        scored = {}
        for chain, mentions in enumerate(document.chains):
            is_named = False
            for start, end in mentions:
                for block in _blocks(start, end):
                    self._blocks[block].append((start, end, chain))
                words = document.text[start:end].lower()
                if words not in PRONOUN_TYPES:
                    is_named = is_named or words not in OTHER_PRONOUNS
                elif is_named:
                    scored[start, end] = chain
        self.scored: Mapping[Span, int] = dict(sorted(scored.items()))
        """The chain of each pronoun that is scored, in text order."""

    def span_of(self, mention: Mention) -> Span:
        """What is compared with the gold mentions: in a tagged tale, those are only head words."""
        return mention.head if self.document.format == "tale" else (mention.start, mention.end)

    def mention_of(self, span: Span) -> tuple[Span, int] | None:
        """The gold mention that overlaps `span` best, and its chain."""
        start, end = span
        best, best_overlap = None, 0.0
        for block in _blocks(start, end):
            for first, last, chain in self._blocks.get(block, ()):
                overlap = (min(end, last) - max(start, first)) / (
                    max(end, last) - min(start, first)
                )
                if overlap > best_overlap:
                    best, best_overlap = ((first, last), chain), overlap
        return best

    def chain_of(self, span: Span) -> int | None:
        """The chain of the gold mention that overlaps `span` best."""
        found = self.mention_of(span)
        return found[1] if found else None

    def judge(self, answers: Iterable[tuple[Span, Span | None]]) -> list[Verdict]:
        """A verdict on every scored pronoun, given (pronoun, answer) pairs."""
        given = dict(answers)
        return [self.verdict(span, given.get(span), chain) for span, chain in self.scored.items()]

    def verdict(self, pronoun: Span, answer: Span | None, chain: int | None) -> Verdict:
        """On a third-person pronoun whose gold chain, if it has one, is `chain`."""
        type = PRONOUN_TYPES[self.document.text[slice(*pronoun)].lower()]
        right = answer is not None and chain is not None and self.chain_of(answer) == chain
        return Verdict(pronoun, type, answer, right)


def accuracy(verdicts: Iterable[Verdict]) -> float | None:
    """The share of `verdicts` that are right, if there are any."""
    rights = [verdict.right for verdict in verdicts]
    return sum(rights) / len(rights) if rights else None


def _blocks(start: int, end: int) -> range:
    return range(start // _BLOCK, (end - 1) // _BLOCK + 1)
