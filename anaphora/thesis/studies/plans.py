"""Plans: which corpora a sweep runs on, and with which parameters."""

import itertools
import math
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from anaphora.errors import InputError
from anaphora.support.files import FileName, FileNames, read_text
from anaphora.support.portable import PortableFile
from anaphora.support.resources import BUNDLED
from anaphora.thesis.corpus import Corpus, load_corpus
from anaphora.thesis.runs import Setting, settings
from anaphora.thesis.studies.schedules import MAX_RUNS, expand

Grid = dict[str, list[Setting]]


class Job(NamedTuple):
    """One run that is still to be made."""

    corpus: Corpus
    choices: dict[str, Setting]
    model_file: PortableFile | None = None


@dataclass(frozen=True)
class Design:
    """A sweep as the user wrote it, on the command line or in the TOML file `source`."""

    corpora: Sequence[str]
    words: FileNames
    grids: Sequence[Grid]
    encoding: str = "utf-8"
    source: Path | None = None

    def naming_its_file(self) -> AbstractContextManager[None]:
        return _naming(self.source) if self.source else nullcontext()


@dataclass(frozen=True)
class Plan:
    """Each corpus under every combination of the values in each grid."""

    corpora: Sequence[Corpus]
    grids: Sequence[Grid]
    source: Path | None = None

    @classmethod
    def of(cls, design: Design) -> Self:
        corpora = [load_corpus(name, design.words, design.encoding) for name in design.corpora]
        return cls(corpora, design.grids, design.source)

    def __post_init__(self) -> None:
        must_have_runs(self.grids, len(self.corpora))
        # A parameter's range depends on the model alone, so these stand for all combinations.
        for grid in self.grids:
            for model in grid.get("model", ["thompson"]):
                for name, values in grid.items():
                    for value in values:
                        settings({"model": model, name: value})

    @property
    def model_files(self) -> list[Path]:
        models = dict.fromkeys(str(model) for grid in self.grids for model in grid.get("model", []))
        return [Path(model) for model in models if model.endswith(".pl")]

    @property
    def files(self) -> list[Path]:
        """The user's files that the runs read."""
        names = [corpus.name for corpus in self.corpora if corpus.name not in BUNDLED]
        names += [name for corpus in self.corpora for name, _ in corpus.word_files]
        return [*map(Path, names), *self.model_files, *filter(None, [self.source])]

    @property
    def description(self) -> list[object]:
        """All that the results depend on, as JSON data."""
        models = [read_text(path) for path in self.model_files]
        return [[vars(corpus) for corpus in self.corpora], self.grids, models]

    def __len__(self) -> int:
        return len(self.corpora) * _size(self.grids)

    def __iter__(self) -> Iterator[Job]:
        models = {file.name: file for file in map(PortableFile.of, self.model_files)}
        for corpus, grid in itertools.product(self.corpora, self.grids):
            for choices in combinations(grid):
                yield Job(corpus, choices, models.get(str(Path(str(choices.get("model"))))))


def make_grid(schedules: Mapping[str, object]) -> Grid:
    """The values of each parameter, from their schedules."""
    return {name: expand(each) for name, each in schedules.items() if each is not None}


def combinations(grid: Grid) -> Iterator[dict[str, Setting]]:
    for values in itertools.product(*grid.values()):
        yield dict(zip(grid, values, strict=True))


def must_have_runs(grids: Sequence[Grid], corpora: int = 1, most: int = MAX_RUNS) -> None:
    if not 1 <= (runs := corpora * _size(grids)) <= most:
        raise InputError(f"a sweep must have from 1 to {most:,} runs, not {runs:,}")


def sweep_design(
    sources: Sequence[FileName], words: FileNames, encoding: str, grid: Grid
) -> Design:
    """The design for some corpora, by default both tales, or that of one TOML file."""
    if not any(str(source).lower().endswith(".toml") for source in sources):
        return Design(list(map(str, sources or BUNDLED)), words, [grid], encoding)
    if len(sources) > 1 or words:
        raise InputError("a TOML file names its own corpora and words; give it alone")
    return read_design(Path(sources[0]), encoding, grid)


def read_design(path: Path, encoding: str = "utf-8", overrides: Grid | None = None) -> Design:
    """The design in a TOML file. Paths in it are relative to the file."""
    text = read_text(path, encoding)
    with _naming(path):
        table = tomllib.loads(text)
        names = _strings(table.pop("corpora", list(BUNDLED)), "corpora")
        corpora = [name if name in BUNDLED else str(path.parent / name) for name in names]
        words = [path.parent / name for name in _strings(table.pop("words", []), "words")]
        blocks = table.pop("grid", [{}])
        if not isinstance(blocks, list) or not all(isinstance(block, dict) for block in blocks):
            raise InputError("begin each grid with the line [[grid]]")
        grids = [_beside(path, make_grid(table | block)) | (overrides or {}) for block in blocks]
        return Design(corpora, words, grids, encoding, path)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except (tomllib.TOMLDecodeError, InputError) as error:
        raise InputError(f"{path}: {error}") from error


def _size(grids: Sequence[Grid]) -> int:
    return sum(math.prod(map(len, grid.values())) for grid in grids)


def _strings(value: object, key: str) -> list[str]:
    values = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in values):
        raise InputError(f"{key} must be a list of names in quotes")
    return list(map(str, values))


def _beside(path: Path, grid: Grid) -> Grid:
    def placed(name: str, value: Setting) -> Setting:
        is_program = name in ("model", "resolver") and str(value).endswith(".pl")
        return str(path.parent / str(value)) if is_program or name == "weights" else value

    return {name: [placed(name, value) for value in values] for name, values in grid.items()}
