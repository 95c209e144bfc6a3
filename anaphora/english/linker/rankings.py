"""The three rankings that the network gives, and what may be chosen in each.

Every word has an *ask* and an *offer* for each ranking. The score of a link is the product of one
word's ask and the other's offer, plus the offer's own worth, plus what the ask gives for that
distance. The ask also has the score of linking to nothing.
"""

import numpy as np
from numpy.typing import NDArray

ANTECEDENT, NOUN, SPEAKER = RANKINGS = range(3)
"""Among all earlier words; among those that are not pronouns; from a quotation to its speaker."""

REACH, SPEAKER_REACH = 1024, 256
"""A link spans fewer words than this: backward, and forward to a speaker."""

SIZE, _BUCKETS_EACH_WAY = 192, 24
BUCKETS = 2 * _BUCKETS_EACH_WAY
ASK, OFFER = SIZE + BUCKETS + 1, SIZE + 1

THIRD_PERSON = frozenset(
    "he him his himself she her hers herself it its itself "  # noqa: SIM905
    "they them their theirs themselves".split()
)
PRONOUNS = THIRD_PERSON | frozenset(
    "i me my mine myself we us our ours ourselves you your yours yourself yourselves "  # noqa: SIM905
    "thou thee thy thine thyself ye".split()
)


def _buckets() -> NDArray[np.int64]:
    distance = np.arange(-REACH, REACH + 1)
    far = (np.log2(np.abs(distance).clip(1)) * 2.2).astype(np.int64) + 1
    buckets: NDArray[np.int64] = np.where(
        np.abs(distance) < 6, np.abs(distance), far
    ) + _BUCKETS_EACH_WAY * (distance < 0)
    return buckets


BUCKET = _buckets()
"""The bucket of a link to the word that is `distance` words earlier, at `distance + REACH`."""


def nearest(ranking: int) -> int:
    """The least distance of a link, which is negative if it may point forward."""
    return 1 - SPEAKER_REACH if ranking == SPEAKER else 1
