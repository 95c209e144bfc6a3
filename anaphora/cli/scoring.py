"""What `evaluate` and `compare` both do."""

from collections.abc import Mapping, Sequence

from anaphora.cli.progress import with_progress
from anaphora.english.portable import PortableResolver
from anaphora.evaluation.corpora import Entrant, Gold, Results, evaluate
from anaphora.support.workers import Workers


def scored(
    corpora: Mapping[str, Sequence[Gold]],
    entrants: Mapping[Entrant, PortableResolver],
    workers: Workers,
    is_timed: bool = False,
) -> Results:
    """Every entrant on every corpus, with a progress bar for each corpus."""
    results = {}
    for corpus, documents in corpora.items():
        rows = evaluate(documents, list(entrants.values()), workers, is_timed)
        columns = zip(*with_progress(rows, len(documents), corpus), strict=True)
        for entrant, scores in zip(entrants, columns, strict=True):
            results[corpus, entrant] = scores
    return results
