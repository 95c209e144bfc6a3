"""Each classic resolver takes time in proportion to the text."""

from collections.abc import Iterator
from functools import partial

from anaphora.english.parsing.parser import parse
from anaphora.english.resolver import resolve
from anaphora.evaluation.assessment import load_gold
from anaphora.support.resources import BUNDLED
from bench.measuring import Measurement, call_seconds

CLASSICS = ("hobbs", "brown", "mitkov", "carter", "lappin-leass")
SHORT, LONG = 4, 32  # copies of both tales


def measurements() -> Iterator[Measurement]:
    # One endless paragraph is the worst case for whatever a resolver counts by paragraph.
    tales = " ".join(word for name in BUNDLED for word in load_gold(name)[0].text.split()) + " "
    parses = {copies: list(parse(tales * copies)) for copies in (SHORT, LONG)}
    words = LONG * len(tales.split())
    for name in CLASSICS:
        short, long = (
            call_seconds(partial(resolve, tales * copies, name, sentences=parses[copies]))
            for copies in (SHORT, LONG)
        )
        yield Measurement(f"{name}, without the parse", words / long, "words/CPU s")
        growth = (long / LONG) / (short / SHORT)
        yield Measurement(f"{name}, cost of a word at 8 times the length", growth, "times", 1.4)
