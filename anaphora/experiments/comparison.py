"""Several resolvers on the same parse of the same gold documents."""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from anaphora.experiments.evaluation import assess
from anaphora.experiments.referent_accuracy import PRONOUN_TYPES, Verdict
from anaphora.reading.gold import GoldDocument
from anaphora.reading.parsing import parse
from anaphora.resolving import Document, resolve


class Entrant(NamedTuple):
    """A resolver, which withholds any answer whose activation is under `faintest`."""

    resolver: str
    faintest: float = 0.0


class Trial(NamedTuple):
    """One entrant on one document. `seconds` is CPU time, without the parse."""

    gold: GoldDocument
    verdicts: Sequence[Verdict]
    seconds: float


def warm_up(entrants: Iterable[Entrant]) -> None:
    """Load each resolver, so that a bad name fails at once and loading is not timed."""
    for entrant in entrants:
        resolve("Ann sang, and she smiled.", entrant.resolver)


def compare(
    documents: Iterable[GoldDocument], entrants: Sequence[Entrant]
) -> Iterator[dict[Entrant, Trial]]:
    """For each document, a trial of each entrant."""
    for gold in documents:
        sentences = list(parse(gold.text))
        # Whoever read first would otherwise pay for looking up the words.
        resolve(gold.text, "recency", sentences=sentences)
        trials = {}
        for entrant in entrants:
            start = time.process_time()
            options = {"faintest": entrant.faintest}
            resolved = resolve(gold.text, entrant.resolver, sentences=sentences, options=options)
            seconds = time.process_time() - start
            trials[entrant] = Trial(gold, _verdicts(gold, resolved), seconds)
        yield trials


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
