"""What a model makes of one pronoun, before retrieval."""

from typing import NamedTuple


class Contest(NamedTuple):
    """The candidates' words in the text, with their scores on the model's own scale."""

    candidates: tuple[str, ...] = ()
    scores: tuple[float, ...] = ()
    nobody: tuple[float, ...] = ()
    """The score of having no referent, if the model weighs that."""
