"""A resolver as a user chose it, with all that a distant worker needs to run it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from anaphora.english.documents import Document
from anaphora.english.parsing.parser import Sentence
from anaphora.english.resolver import resolve
from anaphora.english.weights import Setup
from anaphora.support.portable import PortableFile


@dataclass(frozen=True)
class PortableResolver:
    name: str
    program: PortableFile | None
    weights: PortableFile | None
    options: tuple[tuple[str, str | float], ...]

    @classmethod
    def of(
        cls,
        name: str | None,
        weights: Path | None,
        options: Mapping[str, str | float] | None = None,
    ) -> "PortableResolver":
        """`name` is that of a built-in resolver or of a Prolog file; see `resolve`."""
        setup = Setup.of(name, weights)
        name = setup.resolver
        companions = [path.name for path in setup.companions]
        program = PortableFile.of(Path(name)) if name.endswith(".pl") else None
        return cls(
            name,
            program,
            PortableFile.of(weights, companions) if weights else None,
            tuple((options or {}).items()),
        )

    @property
    def files(self) -> list[str]:
        return [name for file in (self.program, self.weights) if file for name in file.names]

    def __call__(
        self,
        text: str,
        sentences: Iterable[Sentence] | None = None,
        progress: Callable[[int], None] | None = None,
    ) -> Document:
        document = resolve(
            text,
            self.program.path if self.program else self.name,
            sentences=sentences,
            weights=self.weights.path if self.weights else None,
            options=dict(self.options),
            progress=progress,
        )
        return replace(document, resolver=self.name)
