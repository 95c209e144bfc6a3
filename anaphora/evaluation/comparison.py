"""Several resolvers on the same parse of the same gold documents."""

import time
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from anaphora.english.documents import Document
from anaphora.english.parsing.parser import parse
from anaphora.english.portable import PortableResolver
from anaphora.english.resolver import resolve
from anaphora.evaluation.assessment import assess, bundle_of, warm_up
from anaphora.evaluation.referent_accuracy import PRONOUN_TYPES, Verdict
from anaphora.gold import GoldDocument
from anaphora.support.workers import Workers


class Entrant(NamedTuple):
    """A resolver, which withholds any answer whose activation is under `faintest`."""

    resolver: str
    faintest: float = 0.0


class Trial(NamedTuple):
    """One entrant on one document. `seconds` is CPU time, without the parse."""

    gold: GoldDocument
    verdicts: Sequence[Verdict]
    seconds: float


def compare(
    documents: Sequence[GoldDocument],
    entrants: Sequence[Entrant],
    weights: Path | None,
    workers: Workers,
) -> Iterator[dict[Entrant, Trial]]:
    """For each document, a trial of each entrant."""
    resolvers = {
        own: PortableResolver.of(own.resolver, weights, {"faintest": own.faintest})
        for own in entrants
    }
    return workers.map(partial(_trials, resolvers), documents, bundle_of(documents))


def _trials(
    resolvers: Mapping[Entrant, PortableResolver], gold: GoldDocument
) -> dict[Entrant, Trial]:
    sentences = list(parse(gold.text))
    # Whoever read first would otherwise pay for looking up the words.
    resolve(gold.text, "recency", sentences=sentences)
    trials = {}
    for entrant, resolver in resolvers.items():
        warm_up(resolver)
        start = time.process_time()
        resolved = resolver(gold.text, sentences)
        seconds = time.process_time() - start
        trials[entrant] = Trial(gold, _verdicts(gold, resolved), seconds)
    return trials


def _verdicts(gold: GoldDocument, resolved: Document) -> Sequence[Verdict]:
    """A GAP example is one pronoun, which is right if both of its names are judged rightly."""
    assessment = assess(gold, resolved)
    if not gold.question:
        return assessment.verdicts
    start, end = gold.question[0]
    noun = next((word.antecedent for word in resolved.pronouns if word.start == start), None)
    right = all(chosen == is_referent for chosen, is_referent in assessment.names)
    type = PRONOUN_TYPES.get(gold.text[start:end].lower(), "")
    return [Verdict((start, end), type, (noun.start, noun.end) if noun else None, right)]
