"""The options of `fit` that train the linker's network."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from anaphora.errors import SetupError

if TYPE_CHECKING:
    from anaphora.fitting.linker.batches import Source

Command = TypeVar("Command", bound=Callable[..., Any])

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_OPTIONS = (
    click.option(
        "--tune",
        type=click.IntRange(1, 1000),
        metavar="PASSES",
        help="First tune the linker's network on GOLD, reading it so many times. Try 3.",
    ),
    click.option(
        "--teacher",
        type=_FOLDER,
        help="First train the network anew, through teachers made from the encoder in this "
        "folder. This needs a GPU, --texts and --work.",
    ),
    click.option(
        "--texts",
        multiple=True,
        type=click.Path(exists=True, path_type=Path),
        help="A file or folder of plain texts, for the teachers to label.",
    ),
    click.option(
        "--work",
        type=click.Path(file_okay=False, path_type=Path),
        help="A folder that keeps the teachers' progress, so that a stopped run can go on.",
    ),
    click.option(
        "--quotations", type=_FOLDER, help="A folder of LitBank's quotation files for GOLD."
    ),
)


def network_options(command: Command) -> Command:
    """Add the options whose values make a `NetworkTraining`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@dataclass(frozen=True)
class NetworkTraining:
    tune: int | None
    teacher: Path | None
    texts: Sequence[Path]
    work: Path | None
    quotations: Path | None

    def __post_init__(self) -> None:
        if self.tune and self.teacher:
            raise click.UsageError("give --tune or --teacher, not both")
        if len({bool(self.teacher), bool(self.texts), bool(self.work)}) > 1:
            raise click.UsageError("--teacher, --texts and --work go together")
        if self.quotations and not self.is_wanted:
            raise click.UsageError("--quotations needs --tune or --teacher")
        if self.is_wanted and not all(map(find_spec, ("torch", "onnx", "safetensors"))):
            raise SetupError("training needs torch; run `pip install 'anaphora[neural]'`")

    @property
    def is_wanted(self) -> bool:
        return bool(self.tune or self.teacher)

    def files(self, gold: Sequence[Path], encoding: str, with_large: bool) -> dict[str, bytes]:
        """What was trained, by its file's suffix: the linker, and perhaps the large network."""
        if not self.is_wanted:
            return {}
        from anaphora.fitting.linker.corpora import read_source
        from anaphora.fitting.linker.tuning import tuned

        sources = [read_source(path, self.quotations, encoding) for path in gold]
        if self.tune:
            return {".onnx": tuned(sources, self.tune, _report)}
        return self._taught(sources, encoding, with_large)

    def _taught(
        self, gold: Sequence["Source"], encoding: str, with_large: bool
    ) -> dict[str, bytes]:
        from anaphora.english.encoder.installation import encoder_folder
        from anaphora.english.linker.graph import from_onnx
        from anaphora.english.linker.network import SHIPPED
        from anaphora.english.linker.parameters import read_encoder
        from anaphora.fitting.linker.corpora import read_texts
        from anaphora.fitting.linker.recipe import Recipe, Run

        assert self.teacher and self.work
        recipe = Recipe()
        large = read_encoder(encoder_folder(), *recipe.large_shape) if with_large else None
        texts = [read_texts(path, encoding) for path in self.texts]
        run = Run(recipe, read_encoder(self.teacher), gold, texts, self.work, _report)
        student = {".onnx": run.student(from_onnx(SHIPPED.read_bytes())[0])}
        return student | {".safetensors": run.adapters(large)} if large else student


def _report(news: str) -> None:
    click.echo(news, err=True)
