"""Reading files: its share of resolving, its growth on any input, and memory over a dataset."""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import anaphora
from anaphora.english.formats.sources import read_prose
from anaphora.english.parsing.parser import plain_words
from anaphora.gold.tales import TAG
from anaphora.thesis.corpus import load_corpus
from bench.measuring import ANAPHORA, Cost, Measurement, call_seconds, process_cost

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from saved_as import SAVERS

_RUNS = [*"\r\n =-_*#>`[<&\"'.,!/@a1😀", "<a ", "[a](", "> ", "a-\n", "he "]
_RECORDS = 100_000


def measurements() -> Iterator[Measurement]:
    lines = TAG.sub(r"\1", load_corpus("rumpelstiltskin").text).splitlines()
    paragraphs = [" ".join(lines[first : first + 5]) for first in range(0, len(lines), 5)] * 10
    with tempfile.TemporaryDirectory() as folder:
        yield from _shares(Path(folder), paragraphs)
        yield from _growth()
        few, many = (_dataset_cost(Path(folder), count) for count in (_RECORDS // 5, _RECORDS))
    yield Measurement("rewriting 100,000 records", _RECORDS / many.cpu, "per CPU s")
    yield Measurement("  peak memory", many.megabytes, "MB")
    yield Measurement("  against that for 20,000", many.megabytes / few.megabytes, "times", 1.15)


def _shares(folder: Path, paragraphs: list[str]) -> Iterator[Measurement]:
    text = "\n\n".join(paragraphs)
    document = anaphora.resolve(text)
    resolving = call_seconds(lambda: anaphora.resolve(text))
    cleaning = call_seconds(lambda: plain_words(text))
    yield Measurement("cleaning plain text, against resolving", 100 * cleaning / resolving, "%", 10)
    for suffix, save in SAVERS.items():
        saved, path = save(paragraphs), folder / f"tale.{suffix}"
        path.write_bytes(saved if isinstance(saved, bytes) else saved.encode())
        reading = call_seconds(lambda path=path: read_prose(path).located(document))
        target = None if suffix == "pdf" else 10
        yield Measurement(f"  reading .{suffix}", 100 * reading / resolving, "%", target)


def _growth() -> Iterator[Measurement]:
    def seconds(run: str, characters: int, format: str) -> float:
        text = f"Ann lost her hat. {run * (characters // len(run))} She found it."
        return call_seconds(lambda: anaphora.rewrite(text, format=format))

    for format in ("text", "markdown", "html"):
        growth, run = max((seconds(r, 30_000, format) / seconds(r, 3000, format), r) for r in _RUNS)
        yield Measurement(f"ten times a run in {format}, at worst {run!r}", growth, "times", 12)


def _dataset_cost(folder: Path, count: int) -> Cost:
    """Each record brings a word that is new."""
    path = folder / f"{count}.jsonl"
    texts = (
        f"Order A{number} reached Anna on Monday. She sent it back." for number in range(count)
    )
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    return process_cost(ANAPHORA, "rewrite", path, "--out", folder / "out.jsonl", repeats=1)
