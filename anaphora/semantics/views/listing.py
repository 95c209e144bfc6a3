"""The facts as Prolog text and as JSON."""

from collections.abc import Iterable
from dataclasses import asdict
from itertools import groupby

from anaphora.semantics.facts import Fact, TextFacts
from anaphora.support.tables import as_json


def meaning_terms(meaning: TextFacts, facts: Iterable[Fact]) -> str:
    """Text that Prolog can read, with each sentence and structure named in a comment."""
    lines = []
    held_on = {number: list(own) for number, own in groupby(facts, lambda fact: fact.sentence)}
    omitted = {n: list(own) for n, own in groupby(meaning.unrepresented, lambda o: o.sentence)}
    for number in sorted(held_on.keys() | omitted.keys()):
        own = held_on.get(number, [])
        lines.append(f"%% {number}. {' '.join(meaning.sentences[number - 1].split())}\n")
        lines += [f"% {omission}\n" for omission in omitted.get(number, [])]
        for structure, held in groupby(own, lambda fact: fact.structure):
            lines += [f"% {structure}", *(f"{fact.term}." for fact in held), ""]
    return "\n".join(lines)


def meaning_json(meaning: TextFacts, facts: Iterable[Fact]) -> str:
    rows = [asdict(fact) for fact in facts]
    return as_json(
        {
            "reader": meaning.reader,
            "sentences": meaning.sentences,
            "facts": rows,
            "unrepresented": [omission._asdict() for omission in meaning.unrepresented],
            "entities": meaning.entities,
        }
    )
