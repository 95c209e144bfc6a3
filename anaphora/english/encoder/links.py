"""The encoder's cue, in the form that the Prolog resolver takes: the rows of pair_scores.pl."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

from anaphora.english.documents import Mention

Links: TypeAlias = tuple[int, list[int], list[float], list[float]]
"""A pronoun, its likely antecedents, and their chances among mentions and among nouns."""

Scorer: TypeAlias = Callable[[str, Mapping[int, Mention]], Iterable[Links]]
"""Given the text so far, and a segment's mentions by id: the links of its pronouns."""
