"""MUC, B³ and CEAF, which score whole chains of mentions (Pradhan and others 2014).

Two mentions match if their spans are equal or, as in the CorefUD tasks, if their heads are. A chain
of one mention counts on neither side.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from anaphora.english.documents import Entity
from anaphora.evaluation.bootstrap import Floats
from anaphora.gold import GoldDocument, Span

Chains = Iterable[Iterable[Span]]


class ChainCounts(NamedTuple):
    """The two fractions of one metric. Each part adds up over documents."""

    recalled: float
    in_key: float
    precise: float
    in_response: float


Scores = Mapping[str, ChainCounts]
"""By metric."""


def chain_scores(gold: GoldDocument, entities: Sequence[Entity]) -> dict[str, Scores]:
    """By the way in which mentions match: `exact`, and `head` if the gold data has a parse."""
    response = [[(own.start, own.end) for own in entity.mentions] for entity in entities]
    found = {"exact": chain_counts(gold.chains, response)}
    if all(word.head is not None for words in gold.sentences for word in words):
        heads = {(m.start, m.end): m.head[0] for entity in entities for m in entity.mentions}
        wanted, given = _chain_by_mention(gold.chains), _chain_by_mention(response)
        partners = _partners(_heads(gold, wanted), {span: heads[span] for span in given})
        # The same words under another head are no match, so give them a span that is not gold.
        given = {partners.get(span, (-1 - span[0], span[1])): own for span, own in given.items()}
        found["head"] = _counts(wanted, given)
    return found


def chain_counts(key: Chains, response: Chains) -> Scores:
    return _counts(_chain_by_mention(key), _chain_by_mention(response))


def _counts(wanted: Mapping[Span, int], given: Mapping[Span, int]) -> Scores:
    key_sizes, sizes = Counter(wanted.values()), Counter(given.values())
    shared = Counter((chain, given[span]) for span, chain in wanted.items() if span in given)
    links = shared.total() - len(shared)
    similarity = _best_pairing(
        [(k, r, 2 * both / (key_sizes[k] + sizes[r])) for (k, r), both in shared.items()]
    )
    return {
        "muc": ChainCounts(links, len(wanted) - len(key_sizes), links, len(given) - len(sizes)),
        "b_cubed": ChainCounts(
            sum(both * both / key_sizes[k] for (k, _), both in shared.items()),
            len(wanted),
            sum(both * both / sizes[r] for (_, r), both in shared.items()),
            len(given),
        ),
        "ceaf_e": ChainCounts(similarity, len(key_sizes), similarity, len(sizes)),
    }


def mean_f1(*totals: Floats) -> Floats:
    """The statistic for the ChainCounts of one metric, or of several side by side."""
    parts = np.reshape(totals, (-1, 4, *np.shape(totals[0])))
    recall, precision = (parts[:, n] / np.maximum(parts[:, n + 1], 1) for n in (0, 2))
    mean: Floats = np.nan_to_num(2 * recall * precision / (recall + precision)).mean(axis=0)
    return mean


def _chain_by_mention(chains: Chains) -> dict[Span, int]:
    """A span that is in two chains counts for the first."""
    found: dict[Span, int] = {}
    for number, chain in enumerate(chains):
        if len(own := {span for span in chain if span not in found}) > 1:
            found.update(dict.fromkeys(sorted(own), number))
    return found


def _heads(gold: GoldDocument, mentions: Iterable[Span]) -> dict[Span, int]:
    """Where each mention's head starts: its first word, not punctuation, that hangs outside."""
    words = [
        (word, sentence[word.head - 1].start if 0 < word.head <= len(sentence) else -1)
        for sentence in gold.sentences
        for word in sentence
        if word.head is not None and any(map(str.isalnum, word.form))
    ]
    starts = [word.start for word, _ in words]
    heads = {}
    for start, end in mentions:
        own = words[bisect_left(starts, start) : bisect_left(starts, end)]
        heads[start, end] = next((w.start for w, head in own if not start <= head < end), start)
    return heads


def _partners(key: Mapping[Span, int], response: Mapping[Span, int]) -> dict[Span, Span]:
    """For response mentions, the key mention with the same head. The closest pair off first."""
    by_head = defaultdict(list)
    for span, head in key.items():
        by_head[head].append(span)
    pairs = sorted(
        (abs(own[0] - theirs[0]) + abs(own[1] - theirs[1]), own, theirs)
        for own, head in response.items()
        for theirs in by_head[head]
    )
    partners, taken = {}, set()
    for _, own, theirs in pairs:
        if own not in partners and theirs not in taken:
            partners[own] = theirs
            taken.add(theirs)
    return partners


def _best_pairing(similarities: Sequence[tuple[int, int, float]]) -> float:
    """The greatest sum over pairs of a key chain and a response chain, with each used once."""
    from scipy.optimize import linear_sum_assignment

    if not similarities:
        return 0.0
    *chains, values = zip(*similarities, strict=True)
    rows, columns = (np.unique(own, return_inverse=True)[1] for own in chains)
    table = np.zeros((rows.max() + 1, columns.max() + 1))
    table[rows, columns] = values
    return float(table[linear_sum_assignment(table, maximize=True)].sum())
