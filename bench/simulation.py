"""Simulating many readers costs little more than reading their items once."""

import csv
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path

from anaphora.english.resolver import resolve
from anaphora.simulation.effects import effect_items
from anaphora.simulation.experiment import simulate
from bench.measuring import Measurement, call_seconds, process_cost

ITEMS, PARTICIPANTS = 1000, 100
OPENINGS = [
    "It rained.",
    "Night fell.",
    "The bell rang.",
    "A dog barked.",
    "Snow came.",
    "Day broke.",
    "The door shut.",
]


def measurements() -> Iterator[Measurement]:
    frames = dict.fromkeys(row["text"] for row in effect_items())
    texts = [" ".join(parts) for parts in islice(product(OPENINGS, frames), ITEMS)]
    assert len(set(texts)) == ITEMS
    plain = [text.replace("[", "").replace("]", "") for text in texts]
    resolving = call_seconds(lambda: [resolve(text, "memory") for text in plain])
    simulating = call_seconds(lambda: simulate(texts, participants=PARTICIPANTS))
    what = f"{ITEMS:,} items with {PARTICIPANTS} participants"
    yield Measurement(f"{what}, in Python", simulating, "CPU s")
    yield Measurement("the same, over resolving them once", simulating / resolving, "times", 1.5)
    with tempfile.TemporaryDirectory() as folder:
        marked, unmarked = Path(folder, "items.csv"), Path(folder, "texts.csv")
        for path, column in (marked, texts), (unmarked, plain):
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([("id", "text"), *enumerate(column)])
        program = sys.executable, "-m", "anaphora"
        resolving = process_cost(
            *program, "resolve", unmarked, "--resolver", "memory", "--format", "json"
        ).cpu
        simulating = process_cost(*program, "simulate", marked, "--participants", PARTICIPANTS).cpu
    yield Measurement(f"{what}, as a command", simulating, "CPU s")
    yield Measurement("the same, over resolving them once", simulating / resolving, "times", 1.5)
