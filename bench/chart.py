"""Polynomial time for the chart, where backtracking takes exponential time."""

from collections.abc import Iterator
from math import log2
from pathlib import Path

from anaphora import Memory
from anaphora.engine import prolog
from anaphora.engine.terms import Term
from bench.measuring import Measurement, call_seconds

TALE = Path(__file__).parents[1] / "training" / "tales" / "the-lame-otter.txt"


def seconds(parser: str, phrases: int) -> float:
    """A stray last word makes backtracking try every attachment before it gives up."""
    text = "I saw a man" + " with a telescope" * phrases + " the."
    choices = {"parser": parser, "grammar": "wide", "tick_limit": 10**9}
    corpus = Term("corpus", "bench", text, [])
    return call_seconds(lambda: prolog.call("runs", "corpus_problems", corpus, choices))


def measurements() -> Iterator[Measurement]:
    backtracking = {count: seconds("backtracking", count) for count in (2, 4, 6, 8)}
    chart = {count: seconds("chart", count) for count in (2, 4, 6, 8, 32, 64)}
    for parser, times in ("backtracking", backtracking), ("chart", chart):
        for count, time in times.items():
            yield Measurement(f"{parser}, {count} prepositional phrases", time * 1000, "CPU ms")
    growth = (backtracking[8] / backtracking[6]) ** 0.5
    yield Measurement("backtracking, each further phrase", growth, "times", at_least=2)
    yield Measurement("chart, degree of growth", log2(chart[64] / chart[32]), "", at_most=3.3)
    speed = len(TALE.read_text().split()) / call_seconds(lambda: Memory().read_corpus(TALE))
    yield Measurement(
        "an unedited tale, by the wide grammar", speed, "words per CPU s", at_least=1500
    )
