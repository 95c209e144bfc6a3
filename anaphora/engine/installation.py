"""Finding SWI-Prolog and spaCy's model, and installing them into the user's cache."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from anaphora.errors import SetupError

OLDEST_PROLOG = 90004  # 9.0.4, as SWI-Prolog numbers its releases
# In the C locale Prolog cannot even start in a folder whose name is not ASCII.
PROLOG_LOCALE = {"LC_ALL": "C.UTF-8"}


class Package(NamedTuple):
    """A pinned build on conda-forge."""

    name: str
    version: str
    with_dependencies: bool

    @property
    def folder(self) -> Path:
        cache = os.environ.get("ANAPHORA_CACHE") or user_cache_path("anaphora")
        return Path(cache).absolute() / f"{self.name}-{self.version}"

    @property
    def is_installed(self) -> bool:
        return (self.folder / "installed").exists()


PROLOG = Package("swi-prolog", "9.2.9", with_dependencies=True)
SPACY_MODEL = Package("spacy-model-en_core_web_sm", "3.8.0", with_dependencies=False)


class PrologBuild(NamedTuple):
    """The parts of one SWI-Prolog installation."""

    program: Path
    library: str
    home: str


def find_prolog() -> PrologBuild:
    """The machine's SWI-Prolog if it is recent enough, or else the one that `setup` installed."""
    on_path = shutil.which("swipl")
    build = _inspect(Path(on_path)) if on_path else None
    if build is None and PROLOG.is_installed:
        build = _inspect(PROLOG.folder / "bin" / "swipl")
    if build is None:
        raise SetupError("SWI-Prolog 9.0.4 or later was not found; run `anaphora setup`")
    return build


def spacy_model() -> Path:
    """The folder to give to `spacy.load`."""
    if not SPACY_MODEL.is_installed:
        raise SetupError("spaCy's English model is not installed; run `anaphora setup`")
    return next(SPACY_MODEL.folder.glob(f"**/en_core_web_sm-{SPACY_MODEL.version}/"))


def install(package: Package) -> None:
    """Install `package`, unless a concurrent `setup` does so first.

    Conda builds cannot be moved, so this works in place under a lock, and marks the folder as
    installed last. Whatever an interrupted attempt left is unmarked, and is removed here.
    """
    from filelock import FileLock

    was_broken = package.is_installed
    try:
        package.folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{package.folder}.lock"):
            if package.is_installed and not was_broken:
                return
            (package.folder / "installed").unlink(missing_ok=True)
            shutil.rmtree(package.folder, ignore_errors=True)
            _download(package)
            (package.folder / "installed").touch()
    except Exception as error:  # rattler's errors share no narrower base
        cause = " ".join(str(error).split())
        raise SetupError(f"cannot install {package.name} in {package.folder}: {cause}") from error


def _download(package: Package) -> None:
    import asyncio

    import rattler.package_streaming

    downloads = package.folder / "downloads"

    async def fetch() -> None:
        gateway = rattler.Gateway(cache_dir=downloads / "index")
        spec = f"{package.name}=={package.version}"
        if package.with_dependencies:
            machine = rattler.VirtualPackage.detect()
            records = await rattler.solve(
                ["conda-forge"], [spec], gateway=gateway, virtual_packages=machine
            )
            await rattler.install(records, package.folder, downloads, show_progress=False)
        else:
            (found,) = await gateway.query(["conda-forge"], ["noarch"], [spec], recursive=False)
            await rattler.package_streaming.download_and_extract(
                rattler.Client(), str(found[0].url), package.folder / "files", found[0].sha256
            )

    asyncio.run(fetch())
    shutil.rmtree(downloads)


def _inspect(program: Path) -> PrologBuild | None:
    try:
        output = subprocess.run(
            [program, "--dump-runtime-variables"],
            env=os.environ | PROLOG_LOCALE,
            capture_output=True,
            check=True,
            timeout=30,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return None
    variables = dict(re.findall(r'^(\w+)="(.*)";', os.fsdecode(output), re.MULTILINE))
    library = variables.get("PLLIBSWIPL", "")
    if int(variables.get("PLVERSION", 0)) < OLDEST_PROLOG or not Path(library).is_file():
        return None
    return PrologBuild(program, library, variables["PLBASE"])
