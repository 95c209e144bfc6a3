"""The figures measured on the 2006 program, and a way to question the engine."""

import csv
from pathlib import Path

from anaphora.engine import prolog

TESTS = Path(__file__).parent


def reference(name):
    with (TESTS / "thesis" / "reference" / f"{name}.csv").open(newline="") as file:
        return [tuple(row) for row in csv.reader(file)][1:]


def probe(predicate, *arguments):
    return prolog.call(str(TESTS / "probe"), predicate, *arguments)
