"""An English resolver on gold data, under every combination of some parameters' values."""

import hashlib
import itertools
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from anaphora.english.portable import PortableResolver
from anaphora.english.resolver import resolver_parameters
from anaphora.errors import InputError
from anaphora.evaluation.assessment import Assessment, load_gold
from anaphora.evaluation.corpora import evaluate
from anaphora.support.resources import BUNDLED
from anaphora.support.workers import Workers
from anaphora.thesis.runs import Setting
from anaphora.thesis.studies.plans import Design, combinations, must_have_runs
from anaphora.thesis.studies.sweeps import SweepRow

MAX_SETTINGS = 10_000

Tallies = list[list[int]]  # for each setting, the right answers and the pronouns of one document


class ResolverSweep:
    """A step is one document, which is parsed once and then read under every setting."""

    step = "Documents"

    def __init__(self, design: Design) -> None:
        if design.words:
            raise InputError("files of words are for the thesis's model, not for a resolver")
        must_have_runs(design.grids, most=MAX_SETTINGS)
        self._design = design
        self._resolvers = [_resolver(each) for grid in design.grids for each in combinations(grid)]
        for resolver in self._resolvers:
            resolver("", [])  # refuses an unknown parameter or a bad value
        self._gold = {name: load_gold(name, design.encoding) for name in design.corpora}
        self._documents = list(itertools.chain.from_iterable(self._gold.values()))
        chosen = [name for grid in design.grids for name in grid]
        self.main_columns = ["corpus", "resolver", *chosen, "pronouns", "correct", "accuracy"]

    def __len__(self) -> int:
        return len(self._documents)

    @property
    def files(self) -> list[Path]:
        gold = [Path(name) for name in self._gold if name not in BUNDLED]
        inside = [file for folder in gold if folder.is_dir() for file in folder.rglob("*")]
        return [*gold, *inside, *self._resolver_files, *filter(None, [self._design.source])]

    @property
    def description(self) -> list[object]:
        contents = [hashlib.sha256(path.read_bytes()).hexdigest() for path in self._resolver_files]
        documents = [[each.text, each.chains, each.question] for each in self._documents]
        return [list(self._gold), documents, self._design.grids, contents]

    def results(self, finished: int, workers: Workers) -> Iterator[Tallies]:
        if documents := self._documents[finished:]:
            for assessments in evaluate(documents, self._resolvers, workers):
                yield [
                    [sum(verdict.right for verdict in each.verdicts), len(each.verdicts)]
                    for each in assessments
                    if isinstance(each, Assessment)
                ]

    def rows(self, results: Iterable[Tallies]) -> Iterator[SweepRow]:
        remaining = iter(list(results))
        names = dict.fromkeys(resolver.name for resolver in self._resolvers)
        defaults = {
            name: {row["parameter"]: row["value"] for row in resolver_parameters(name)}
            for name in names
        }
        for corpus, documents in self._gold.items():
            by_setting = zip(*itertools.islice(remaining, len(documents)), strict=True)
            for resolver, tallies in zip(self._resolvers, by_setting, strict=True):
                correct, pronouns = map(sum, zip(*tallies, strict=True))
                yield {
                    "corpus": corpus,
                    "resolver": resolver.name,
                    **({"weights": resolver.weights.name} if resolver.weights else {}),
                    "pronouns": pronouns,
                    "correct": correct,
                    "accuracy": round(100 * correct / max(pronouns, 1), 2),
                    **dict(sorted((defaults[resolver.name] | dict(resolver.options)).items())),
                }

    def notes(self) -> list[str]:
        return []

    @property
    def _resolver_files(self) -> list[Path]:
        return sorted({Path(name) for resolver in self._resolvers for name in resolver.files})


def _resolver(choices: Mapping[str, Setting]) -> PortableResolver:
    options = dict(choices)
    name, weights = options.pop("resolver", None), options.pop("weights", None)
    return PortableResolver.of(
        None if name is None else str(name),
        None if weights is None else Path(str(weights)),
        options,
    )
