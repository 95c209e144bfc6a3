"""Gold documents as entities of single words, and examples cropped from them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from anaphora.english.linker.rankings import ANTECEDENT, NOUN, RANKINGS, SPEAKER, SPEAKER_REACH
from anaphora.fitting.linker.examples import NONE, TARGETS, Example, is_pronoun


@dataclass(frozen=True)
class Labelled:
    """A document in which each mention is its head word. Words are named by their numbers."""

    words: list[str]
    chains: list[list[int]]
    known: list[bool]
    """Whether the labels say what each word links to, even if that is nothing."""
    quotations: Sequence[tuple[int, int, int]] = ()
    """The first word, the last, and the number of the speaker's chain."""

    def crop(self, start: int, end: int) -> Example:
        """What is true of these words when nothing else is read."""
        words = self.words[start:end]
        entities = np.arange(len(words), dtype=np.int16)
        quotation_ends = entities.copy()
        targets = np.full((len(RANKINGS), len(words), TARGETS), NONE, np.int16)
        chances = np.zeros(targets.shape, np.float16)
        chances[[ANTECEDENT, NOUN], :, 0] = self.known[start:end]
        chains = [
            [word - start for word in chain[bisect_left(chain, start) : bisect_left(chain, end)]]
            for chain in self.chains
        ]
        for chain in filter(None, chains):
            entities[chain] = targets[ANTECEDENT, chain[1:], 0] = chain[0]
            if (noun := next((w for w in chain if not is_pronoun(words[w])), None)) is not None:
                targets[NOUN, chain[bisect_right(chain, noun) :], 0] = noun
        for first, last, speaker in self.quotations:
            if start <= first < end:
                first, last = first - start, last - start
                outside = (
                    w for w in chains[speaker] if w < first or last < w < first + SPEAKER_REACH
                )
                targets[SPEAKER, first, 0] = next(outside, NONE)
                chances[SPEAKER, first, 0] = 1
                quotation_ends[first] = min(last, len(words))
        return Example(words, entities, targets, chances, quotation_ends, is_gold=True)
