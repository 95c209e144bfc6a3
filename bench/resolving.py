"""The `memory` resolver's speed beside the parse alone, and its memory and pace on a long text.

ANAPHORA_BENCH_TEXT names the text, such as a novel; by default it is the two tales, repeated.
"""

import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from anaphora.english.parsing.parser import pipeline
from anaphora.english.resolver import resolve
from anaphora.evaluation.assessment import load_gold
from anaphora.support.files import read_text
from anaphora.support.resources import BUNDLED
from bench.measuring import ANAPHORA, Cost, Measurement, call_seconds, process_cost

SAMPLE = 100_000


def slowing(text: str) -> float:
    """The CPU time per character of the text's last tenth, over that of its first."""
    marks = [(0, time.process_time())]
    resolve(text, progress=lambda more: marks.append((marks[-1][0] + more, time.process_time())))
    marks.pop()
    tenth = max(1, len(marks) // 10)
    first, last = [
        (end[1] - start[1]) / (end[0] - start[0])
        for start, end in [(marks[0], marks[tenth]), (marks[-1 - tenth], marks[-1])]
    ]
    return last / first


def long_text() -> str:
    if name := os.environ.get("ANAPHORA_BENCH_TEXT"):
        return read_text(Path(name))
    return "\n\n".join(load_gold(tale)[0].text for tale in BUNDLED * 100)


def whole_cost(text: str, resolver: str) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "text.txt")
        file.write_text(text, encoding="utf-8")
        options = "--resolver", resolver, "--format", "json"
        return process_cost(ANAPHORA, "resolve", file, *options, repeats=1)


def speed(text: str, resolver: str, target: float, repeats: int = 3) -> Iterator[Measurement]:
    """End to end without loading, in words a second and as a share of the parse's speed."""
    import spacy

    parser = spacy.load(pipeline().path, exclude=["ner"])
    paragraphs = [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]
    resolve(text[:500], resolver)
    parse_alone = call_seconds(lambda: list(parser.pipe(paragraphs)))
    seconds = call_seconds(lambda: resolve(text, resolver), repeats)
    yield Measurement(f"{resolver}, end to end", len(text.split()) / seconds, "words/CPU s")
    # The tales have twice the pronouns of ordinary prose, so the target is not theirs.
    least = target if os.environ.get("ANAPHORA_BENCH_TEXT") else None
    share = parse_alone / seconds
    yield Measurement(f"{resolver}, beside the parse", share, "share", at_least=least)


def measurements() -> Iterator[Measurement]:
    whole = long_text()
    cost = whole_cost(whole, "memory")
    yield Measurement("memory, whole text, peak", cost.megabytes, "MB", at_most=1000)
    yield Measurement("memory, whole text", len(whole.split()) / cost.cpu, "words/CPU s")
    yield from speed(whole[len(whole) // 3 :][:SAMPLE], "memory", 0.6)
    yield Measurement("memory, last tenth over first", slowing(whole), "time", at_most=1.25)
