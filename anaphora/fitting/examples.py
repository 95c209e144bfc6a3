"""Gold documents made ready for fitting: parsed, and read once by the resolver's networks."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path

from anaphora.english.annotations import Annotation, Replay, annotated
from anaphora.english.parsing.parser import Sentence, parse
from anaphora.english.segments import Proposer
from anaphora.english.weights import Setup
from anaphora.gold import GoldDocument
from anaphora.support.files import read_bytes, read_text, write_atomically
from anaphora.support.journal import fingerprint


@dataclass(frozen=True)
class Example:
    """A gold document with its parse, and what replays the networks' links for each reading."""

    gold: GoldDocument
    sentences: Sequence[Sentence]
    proposer: Callable[[], Proposer] = Proposer


def prepared(
    documents: Iterable[GoldDocument], setup: Setup, cache: Path | None = None
) -> Iterator[Example]:
    """The folder `cache` keeps the networks' links for the next fit."""
    networks = [hashlib.sha256(read_bytes(path)).hexdigest() for path in setup.companions]
    for gold in documents:
        sentences = list(parse(gold.text))
        if setup.resolver == "memory":
            yield Example(gold, sentences)
            continue
        key = fingerprint([gold.text, setup.resolver, networks, version("anaphora")])
        if cache and (cache / f"{key}.json").exists():
            kept = [Annotation(*row) for row in json.loads(read_text(cache / f"{key}.json"))]
        else:
            kept = annotated(gold.text, sentences, setup.new_proposer())
            if cache:
                write_atomically(cache / f"{key}.json", json.dumps(kept))
        yield Example(gold, sentences, partial(Replay, kept))
