"""Which resolver runs, with which weights file and which networks.

A weights file says in its opening comments what it was fitted for; weights.pl reads the rest.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from anaphora.english.encoder.installation import encoder_folder
from anaphora.english.encoder.weights import has_networks
from anaphora.english.segments import Links, Proposer, Segment
from anaphora.errors import InputError
from anaphora.support.files import FileName, read_text
from anaphora.support.resources import PROLOG

DEFAULT_RESOLVER = "linker"
FITTED_RESOLVERS = ("linker", "memory", "neural")
WEIGHTS = PROLOG / "english" / "resolution" / "weights"

_VOTE_OF_THE_LARGE_NETWORK = 0.7


@dataclass(frozen=True)
class Setup:
    resolver: str
    weights: Path
    network: Path | None = None
    """A linker that `anaphora fit` trained, in place of the shipped one."""
    adapters: Path | None = None
    """The same for the large network."""
    has_pair_networks: bool = False
    """The `neural` of 0.2.0 was `memory` with one more cue, from networks in the weights file."""

    @classmethod
    def of(cls, resolver: FileName | None, weights: FileName | None) -> "Setup":
        """Without a resolver, the weights pick their own."""
        name = None if resolver is None else str(resolver)
        if weights is None:
            name = name or DEFAULT_RESOLVER
            return cls(name, WEIGHTS / f"{name if name in FITTED_RESOLVERS else 'memory'}.tsv")
        if not (path := Path(weights)).is_file():
            raise InputError(f"{weights}: no such weights file")
        own = _fitted(path, path.resolve(), path.stat().st_mtime_ns, path.stat().st_size)
        if name in (None, own.resolver):
            return own
        if name in FITTED_RESOLVERS:
            raise InputError(f"{weights}: these weights were fitted for --resolver {own.resolver}")
        return cls(str(name), path)

    @property
    def rules(self) -> str:
        """The resolver as Prolog knows it."""
        return "memory" if self.has_pair_networks else self.resolver

    @property
    def companions(self) -> list[Path]:
        return [path for path in (self.network, self.adapters) if path]

    def new_proposer(self) -> Proposer:
        if self.has_pair_networks:
            return _PairScores(self.weights)
        if self.resolver not in ("linker", "neural"):
            return Proposer()
        from anaphora.english.linker.network import load_linker
        from anaphora.english.linker.scoring import LinkProposer

        small = load_linker(self.network).read()
        if self.resolver == "linker":
            return LinkProposer((small, 1.0))
        encoder_folder()  # names a missing extra before its import can fail
        from anaphora.english.linker.large import load_large_linker

        large, vote = load_large_linker(self.adapters).read(), _VOTE_OF_THE_LARGE_NETWORK
        return LinkProposer((large, vote), (small, 1 - vote))


def weights_text(
    resolver: str, lines: Sequence[str], files: Mapping[str, str] | None = None
) -> str:
    """A weights file. `files` names the `network` and `adapters` that lie beside it, if any."""
    header = {"resolver": resolver, **(files or {}), "weights": len(lines)}
    return "\n".join([*(f"# {key}: {value}" for key, value in header.items()), *sorted(lines), ""])


@lru_cache(maxsize=16)
def _fitted(weights: Path, *version: object) -> Setup:
    if has_networks(weights):
        return Setup("neural", weights, has_pair_networks=True)
    header = dict(re.findall(r"(?m)^# (resolver|network|adapters): (.*?)\r?$", read_text(weights)))
    resolver = header.get("resolver", "memory")
    if resolver not in FITTED_RESOLVERS:
        raise InputError(f"{weights}: fitted for {resolver}, which needs a later anaphora")
    network, adapters = (
        weights.parent.resolve() / header[key] if key in header else None
        for key in ("network", "adapters")
    )
    return Setup(resolver, weights, network, adapters)


class _PairScores(Proposer):
    def __init__(self, weights: Path) -> None:
        folder = encoder_folder()
        from anaphora.english.encoder.scoring import new_scorer

        self._score = new_scorer(folder, weights)

    def links(self, segment: Segment) -> Links:
        return {"pairs": list(self._score(segment.text, segment.mentions))}
