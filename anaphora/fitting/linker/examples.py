"""A passage with what the network should say of it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from anaphora.english.linker.rankings import PRONOUNS, THIRD_PERSON
from anaphora.english.linker.words import OPENING_MARKS

TARGETS = 4
NONE = -1

_NEVER_MENTIONS = frozenset(
    "the a an of to in on at by for from with as but or if so not no than then when "  # noqa: SIM905
    "was were is are be been had has have do did would could should very said 's 't".split()
)


@dataclass(frozen=True)
class Example:
    words: list[str]
    entities: NDArray[np.int16]
    """For each word, the first word of its entity, which may be itself."""
    targets: NDArray[np.int16]
    """By ranking, word and place: the words that it links to, or `NONE`."""
    chances: NDArray[np.float16]
    """The probability of each target. They are all 0 where nothing is known."""
    quotation_ends: NDArray[np.int16]
    """For the first word of a quotation, its last. The speaker is not between them."""
    is_gold: bool
    """A gold target only stands for its entity. A teacher's is also the very word to choose."""


@lru_cache(maxsize=1 << 18)
def importance(word: str) -> tuple[float, float, float]:
    """How much an error at this word counts in each ranking."""
    form = word.lstrip().lower()
    if form in THIRD_PERSON:
        return 2.0, 2.0, 0.0
    if form in PRONOUNS:
        return 0.7, 0.5, 0.0
    if form in OPENING_MARKS or form == "—":
        return 0.0, 0.0, 2.0
    if form in _NEVER_MENTIONS or not form[:1].isalnum():
        return 0.0, 0.0, 0.0
    return 0.5 if word.lstrip()[0].isupper() else 0.35, 0.0, 0.0


def is_pronoun(word: str) -> bool:
    return importance(word)[1] > 0
