"""Many short documents: flat memory, and two jobs against one."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from anaphora.gold.tales import TAG
from anaphora.thesis.corpus import load_corpus
from bench.measuring import ANAPHORA, Cost, Measurement, process_cost


def measurements() -> Iterator[Measurement]:
    with tempfile.TemporaryDirectory() as root:
        few, many = _shelf(Path(root, "few"), 1000), _shelf(Path(root, "many"), 10_000)
        small, large, shared = _cost(few, 1), _cost(many, 1), _cost(many, 2)
    yield Measurement("10,000 documents of three sentences", 10_000 / large.cpu, "per CPU s")
    yield Measurement("  peak memory", large.megabytes, "MB")
    yield Measurement("  against that for 1,000", large.megabytes / small.megabytes, "times", 1.15)
    speedup = large.wall / shared.wall
    yield Measurement("  throughput of two jobs against one", speedup, "times", at_least=1.7)


def _shelf(folder: Path, count: int) -> Path:
    folder.mkdir()
    sentences = TAG.sub(r"\1", load_corpus("rumpelstiltskin").text).splitlines()
    for number in range(count):
        first = number % (len(sentences) - 2)
        (folder / f"{number}.txt").write_text(" ".join(sentences[first : first + 3]))
    return folder


def _cost(shelf: Path, jobs: int) -> Cost:
    options = ["--format", "json", "--jobs", jobs, "--out", shelf.with_suffix(".jsonl")]
    return process_cost(ANAPHORA, "resolve", shelf, *options, repeats=1)
