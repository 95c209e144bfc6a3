"""Each fitted resolver's speed beside the parse alone, and the default's cost on a whole book.

ANAPHORA_BENCH_TEXT names the text, such as a novel; by default it is the two tales, repeated.
"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from anaphora.english.encoder.installation import has_extra
from anaphora.english.parsing.parser import pipeline
from anaphora.english.resolver import resolve
from anaphora.evaluation.assessment import load_gold
from anaphora.support.files import read_text
from anaphora.support.resources import BUNDLED
from bench.measuring import ANAPHORA, Cost, Measurement, call_seconds, process_cost

SAMPLE = 100_000
SHARES_OF_THE_PARSE = {"linker": 0.3, "memory": 0.6, "neural": 0.06}


def long_text() -> str:
    if name := os.environ.get("ANAPHORA_BENCH_TEXT"):
        return read_text(Path(name))
    return "\n\n".join(load_gold(tale)[0].text for tale in BUNDLED * 100)


def whole_cost(text: str, resolver: str, cores: int = 1, repeats: int = 1) -> Cost:
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, OMP_NUM_THREADS=str(cores)),
    ):
        file = Path(folder, "text.txt")
        file.write_text(text, encoding="utf-8")
        options = "--resolver", resolver, "--format", "json"
        return process_cost(ANAPHORA, "resolve", file, *options, repeats=repeats)


def speed(text: str, resolver: str) -> Iterator[Measurement]:
    """End to end without loading, in words a second and as a share of the parse's speed."""
    import spacy

    parser = spacy.load(pipeline().path, exclude=["ner"])
    paragraphs = [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]
    resolve(text[:500], resolver)
    parse_alone = call_seconds(lambda: list(parser.pipe(paragraphs)))
    seconds = call_seconds(lambda: resolve(text, resolver), 1 if resolver == "neural" else 3)
    yield Measurement(f"{resolver}, end to end", len(text.split()) / seconds, "words/CPU s")
    # The tales have twice the pronouns of ordinary prose, so the target is not theirs.
    least = SHARES_OF_THE_PARSE[resolver] if os.environ.get("ANAPHORA_BENCH_TEXT") else None
    share = parse_alone / seconds
    yield Measurement(f"{resolver}, beside the parse", share, "share", at_least=least)


def measurements() -> Iterator[Measurement]:
    whole = long_text()
    first = whole_cost("Ann lost her hat.", "linker", repeats=3)
    yield Measurement("a first answer", first.wall, "s", at_most=2.5)
    tenth = whole_cost(whole[: len(whole) // 10], "linker")
    one, two = whole_cost(whole, "linker"), whole_cost(whole, "linker", cores=2)
    yield Measurement("the whole text", len(whole.split()) / one.cpu, "words/CPU s")
    yield Measurement("the whole text, peak", max(one.megabytes, two.megabytes), "MB", at_most=600)
    growth = (one.cpu - first.cpu) / (tenth.cpu - first.cpu)
    yield Measurement("the whole text over its first tenth", growth, "time", at_most=12)
    yield Measurement("two cores over one", two.wall / one.wall, "time", at_most=0.6)
    if has_extra():
        peak = whole_cost(whole[:SAMPLE], "neural").megabytes
        yield Measurement(f"neural, peak on {SAMPLE:,} characters", peak, "MB")
    # Last, since a child process inherits the peak memory of its parent.
    for resolver in SHARES_OF_THE_PARSE:
        if resolver != "neural" or has_extra():
            yield from speed(whole[len(whole) // 3 :][:SAMPLE], resolver)
