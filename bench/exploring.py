"""Start-up, the shell, sweeps, and how cost grows with the corpus."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import anaphora
from anaphora.cli.shell.thesis import ThesisInterpreter
from anaphora.thesis.corpus import load_corpus
from bench.measuring import ANAPHORA, Measurement, process_cost, unit_seconds

UNITS_FOR_A_THOMPSON_RUN = 225 / 32  # the 2006 program


def measurements() -> Iterator[Measurement]:
    yield Measurement("--help", process_cost(ANAPHORA, "--help").wall, "s", at_most=0.15)
    query = process_cost(ANAPHORA, "query", "wm_workingMemory(X)", "--corpus", "three-brothers")
    yield Measurement("query after a tale", query.wall, "s", at_most=0.7)
    for model in ("thompson", "act-r"):
        slowest = 1000 * max(_shell_times(model))
        yield Measurement(f"slowest sentence in the shell, {model}", slowest, "ms", at_most=50)
    with tempfile.TemporaryDirectory() as folder:
        yield from _sweep(Path(folder))
        yield from _growth(Path(folder))


def _shell_times(model: str) -> Iterator[float]:
    shell = ThesisInterpreter(anaphora.Memory(model=model))
    for line in load_corpus("rumpelstiltskin").text.splitlines():
        start = time.process_time()
        shell.answer(line)
        yield time.process_time() - start


def _sweep(folder: Path) -> Iterator[Measurement]:
    command = [
        ANAPHORA,
        "sweep",
        "--decay",
        "near1:0.99:0.9999999999:500",
        "--out",
        folder / "s.csv",
    ]
    alone = process_cost(*command, repeats=1)
    allowed = 3 * UNITS_FOR_A_THOMPSON_RUN * unit_seconds()
    yield Measurement("sweep of 1,000 Thompson runs", alone.cpu, "CPU s", at_most=allowed)
    yield Measurement("  peak memory", alone.megabytes, "MB", at_most=200)
    speedup = alone.wall / process_cost(*command, "--jobs", 2, repeats=1).wall
    yield Measurement("  throughput of two jobs against one", speedup, "times", at_least=1.7)


def _growth(folder: Path) -> Iterator[Measurement]:
    """One tale told again and again, which is the worst case: every concept gets linked."""
    tale = load_corpus("rumpelstiltskin").text

    def seconds(times: int, model: str, decay: float) -> float:
        path = folder / "long.txt"
        path.write_text(tale * times)
        command = [ANAPHORA, "run", path, "--model", model, "--decay", decay, "--format", "json"]
        return process_cost(*command, repeats=1 if times > 10 else 3).cpu

    for model, decay in [("thompson", 0.999999), ("act-r", 0.1)]:
        once, ten, hundred = (seconds(times, model, decay) for times in (1, 10, 100))
        limit = 12 if model == "thompson" else None
        yield Measurement(f"run, {model} {decay}: one tale", once, "CPU s")
        yield Measurement("  10 tales against 1", ten / once, "times", at_most=limit)
        yield Measurement("  100 tales against 10", hundred / ten, "times", at_most=limit)
