"""A pronoun's answer and runners-up, as the page and `explain` present them."""

from collections import Counter

from anaphora.english.documents import Candidate, Document, Pronoun
from anaphora.english.records import referent_name

Choice = Pronoun | Candidate


def choices_of(pronoun: Pronoun) -> list[Choice]:
    return [pronoun, *pronoun.runners_up]


def name_of(document: Document, choice: Choice) -> str:
    return referent_name(document, choice) or "no referent"


def namesake_numbers(document: Document, pronoun: Pronoun) -> list[int | None]:
    """For each choice that shares its name with another, which of them it is in the text."""
    choices = choices_of(pronoun)
    names = [name_of(document, choice).casefold() for choice in choices]
    if len(set(names)) == len(names):
        return [None] * len(names)
    starts = [first_met(document, choice) or 0 for choice in choices]
    numbers: list[int | None] = [None] * len(names)
    met: Counter[str] = Counter()
    for rank in sorted(range(len(names)), key=starts.__getitem__):
        met[names[rank]] += 1
        if names.count(names[rank]) > 1:
            numbers[rank] = met[names[rank]]
    return numbers


def first_met(document: Document, choice: Choice) -> int | None:
    mentions = () if choice.entity is None else document.entities[choice.entity].mentions
    return mentions[0].start if mentions else None


def why_despite_score(pronoun: Pronoun) -> str | None:
    """Why the answer stands, if a runner-up has a higher score."""
    higher = [other for other in pronoun.runners_up if other.score > pronoun.score]
    if not higher:
        return None
    if any(other.entity is not None for other in higher):
        return "A runner-up scores higher, but this resolver does not go by the score alone."
    if pronoun.members:
        return (
            "“No referent” scores higher, but it is only chosen when it is far more likely than "
            "all the rest, and never over two who have just been named together."
        )
    return (
        "“No referent” scores higher, but it is not likely enough to leave the pronoun "
        "unanswered, so the best of the others is given."
    )
