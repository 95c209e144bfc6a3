"""Which resolver runs, with which weights file and which networks.

A weights file says in its opening comments what it was fitted for; weights.pl reads the rest.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from anaphora.english.encoder.installation import encoder_folder
from anaphora.english.encoder.weights import has_networks
from anaphora.english.segments import Links, Proposer, Segment
from anaphora.errors import InputError
from anaphora.support.files import FileName, read_text
from anaphora.support.resources import PROLOG

DEFAULT_RESOLVER = "memory"
FITTED_RESOLVERS = ("linker", "memory", "neural")
WEIGHTS = PROLOG / "english" / "resolution" / "weights"


@dataclass(frozen=True)
class Setup:
    resolver: str
    weights: Path
    network: Path | None = None
    """A linker that `anaphora fit` tuned, in place of the shipped one."""

    @classmethod
    def of(cls, resolver: FileName | None, weights: FileName | None) -> "Setup":
        """Without a resolver, the weights pick their own."""
        name = None if resolver is None else str(resolver)
        if weights is None:
            name = name or DEFAULT_RESOLVER
            return cls(name, WEIGHTS / f"{name if name in FITTED_RESOLVERS else 'memory'}.tsv")
        if not Path(weights).is_file():
            raise InputError(f"{weights}: no such weights file")
        header = _header(Path(weights))
        own = header.get("resolver", "memory")
        if own not in FITTED_RESOLVERS:
            raise InputError(f"{weights}: fitted for {own}, which needs a later anaphora")
        if name in FITTED_RESOLVERS and name != own:
            raise InputError(f"{weights}: these weights were fitted for --resolver {own}")
        network = Path(weights).parent / header["network"] if "network" in header else None
        return cls(name or own, Path(weights), network)

    def new_proposer(self) -> Proposer:
        if self.resolver == "linker":
            from anaphora.english.linker.network import load_linker
            from anaphora.english.linker.scoring import LinkProposer

            return LinkProposer((load_linker(self.network).read(), 1.0))
        return _PairScores(self.weights) if self.resolver == "neural" else Proposer()


def weights_text(resolver: str, lines: Sequence[str], network: str | None = None) -> str:
    """A weights file with these lines of weights."""
    header = {"resolver": resolver, "network": network, "weights": len(lines)}
    comments = [f"# {key}: {value}" for key, value in header.items() if value is not None]
    return "\n".join([*comments, *sorted(lines), ""])


def _header(weights: Path) -> dict[str, str]:
    if has_networks(weights):
        return {"resolver": "neural"}
    return dict(re.findall(r"(?m)^# (resolver|network): *(.*?)\s*$", read_text(weights)))


class _PairScores(Proposer):
    def __init__(self, weights: Path) -> None:
        folder = encoder_folder()
        from anaphora.english.encoder.scoring import new_scorer

        self._score = new_scorer(folder, weights)

    def links(self, segment: Segment) -> Links:
        return {"pairs": list(self._score(segment.text, segment.mentions))}
