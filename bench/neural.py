"""The `neural` resolver's speed beside the parse alone, and its memory."""

from collections.abc import Iterator

from anaphora.english.encoder.installation import has_extra
from bench.measuring import Measurement
from bench.resolving import long_text, speed, whole_cost

SAMPLE = 40_000


def measurements() -> Iterator[Measurement]:
    if not has_extra():
        return
    import torch

    torch.set_num_threads(1)
    whole = long_text()
    text = whole[len(whole) // 3 :][:SAMPLE]
    yield from speed(text, "neural", 0.22, repeats=1)
    for size in (SAMPLE // 8, SAMPLE):
        peak = whole_cost(text[:size], "neural").megabytes
        yield Measurement(f"neural, peak on {size:,} characters", peak, "MB")
