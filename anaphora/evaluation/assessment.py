"""Scoring resolvers on gold documents."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from anaphora.english.documents import Document
from anaphora.english.parsing.parser import parse
from anaphora.english.portable import PortableResolver
from anaphora.errors import InputError
from anaphora.evaluation.referent_accuracy import GoldIndex, Verdict
from anaphora.gold import GoldDocument, Span, read_gold
from anaphora.support.resources import BUNDLED, CORPORA
from anaphora.support.workers import Workers, bundle_size

SURE = 0.9


@dataclass(frozen=True)
class Assessment:
    """How one resolver did on one document."""

    gold: GoldDocument
    verdicts: Sequence[Verdict] = ()
    confidences: Mapping[Span, float] = field(default_factory=dict)
    """By pronoun, for the answers that have one."""
    names: Sequence[tuple[bool, bool]] = ()
    """GAP only. For each name offered: whether it was chosen, and whether it is the referent."""

    def of_type(self, type: str) -> list[Verdict]:
        """The verdicts on one type of pronoun, or on `all`."""
        return [verdict for verdict in self.verdicts if type in ("all", verdict.type)]

    def sure(self) -> list[Verdict]:
        """The verdicts on answers with a confidence above 0.9."""
        return [v for v in self.verdicts if self.confidences.get(v.pronoun, 0.0) > SURE]


def load_gold(corpus: str, encoding: str = "utf-8") -> list[GoldDocument]:
    """The documents of a bundled tale, a file or a folder, which must have something to score."""
    if corpus in BUNDLED:
        return read_gold(CORPORA / f"{corpus}.txt")
    documents = read_gold(Path(corpus), encoding)
    if not any(document.question or GoldIndex(document).scored for document in documents):
        raise InputError(f"{corpus}: no third-person pronoun has a noun before it in a gold chain")
    return documents


def evaluate(
    documents: Sequence[GoldDocument], resolvers: Sequence[PortableResolver], workers: Workers
) -> Iterator[list[Assessment]]:
    """For each document, an assessment of each resolver. They see only the raw text."""
    return workers.map(partial(_assessments, resolvers), documents, bundle_of(documents))


def bundle_of(documents: Sequence[GoldDocument]) -> int:
    """How many of these documents make a task for a worker."""
    return bundle_size(max(len(document.text) for document in documents))


def _assessments(resolvers: Sequence[PortableResolver], gold: GoldDocument) -> list[Assessment]:
    sentences = list(parse(gold.text))
    for resolve in resolvers:
        warm_up(resolve)  # a bad resolver is no fault of any one document
    try:
        return [assess(gold, resolve(gold.text, sentences)) for resolve in resolvers]
    except InputError as error:
        raise InputError(f"{gold.id}: {error}") from error


@cache
def warm_up(resolve: PortableResolver) -> None:
    """Load the resolver into this process."""
    resolve("Ann sang, and she smiled.")


def assess(gold: GoldDocument, resolved: Document) -> Assessment:
    """Judge the answers in `resolved`, which is a reading of `gold.text`."""
    if gold.question:
        pronoun, *names = gold.question
        referent = next(chain for chain in gold.chains if pronoun in chain)
        heads = _noun_heads(resolved, pronoun)
        chosen = [any(start <= head < end for head in heads) for start, end in names]
        return Assessment(gold, names=[(chosen[n], names[n] in referent) for n in (0, 1)])
    index = GoldIndex(gold)
    answers, confidences = [], {}
    for word in resolved.pronouns:
        if noun := word.antecedent:
            answers.append(((word.start, word.end), index.span_of(noun)))
            if word.confidence is not None:
                confidences[word.start, word.end] = word.confidence
    return Assessment(gold, index.judge(answers), confidences)


def tallies(
    assessments: Iterable[Assessment], select: Callable[[Assessment], Sequence[Verdict]]
) -> list[tuple[int, int]]:
    """For each document, how many of the selected verdicts are right, and how many there are."""
    return [(sum(v.right for v in own), len(own)) for own in map(select, assessments)]


def _noun_heads(resolved: Document, pronoun: Span) -> list[int]:
    """Where the heads of the noun mentions of the pronoun's entity start."""
    return [
        mention.head[0]
        for word in resolved.pronouns
        if (word.start, word.end) == pronoun and word.entity is not None
        for mention in resolved.entities[word.entity].mentions
        if not mention.is_pronoun
    ]
