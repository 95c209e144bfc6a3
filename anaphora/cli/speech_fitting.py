"""`anaphora fit --speech`."""

from collections.abc import Sequence
from pathlib import Path

import click


def write_speech_weights(
    gold: Sequence[Path], out: Path, resolver: str | None, encoding: str
) -> None:
    from anaphora.cli.progress import stepping
    from anaphora.fitting.speech.gold import read_speech
    from anaphora.fitting.speech.weights import ROUNDS, fit_speech
    from anaphora.support import files

    files.refuse_overwriting(out, [file for path in gold for file in (path, *path.rglob("*"))])
    texts = list(read_speech(gold, encoding))
    with stepping(len(texts) * (1 + ROUNDS), "Fitting") as advance:
        weights = fit_speech(texts, resolver or "memory", advance)
    files.write_atomically(out, weights)
    quotations = sum(len(text.turns) for text in texts)
    click.echo(f"Fitted on {quotations:,} quotations in {len(texts):,} documents.", err=True)
