"""Finding SWI-Prolog and spaCy's model, and installing them into the user's cache."""

import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from anaphora.errors import SetupError

OLDEST_PROLOG = 90004  # 9.0.4, as SWI-Prolog numbers its releases
# In the C locale Prolog cannot even start in a folder whose name is not ASCII.
PROLOG_LOCALE = {"LC_ALL": "C.UTF-8"}
_PROLOG_ADVICE = {
    "Darwin": "install it with `brew install swi-prolog`",
    "Windows": "install it with `winget install SWI-Prolog.SWI-Prolog`, and put swipl on your PATH",
    "Linux": "install it with `sudo apt install swi-prolog-nox`, or your distribution's equivalent",
}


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
        advice = prolog_advice() or "run `anaphora setup`"
        raise SetupError(f"SWI-Prolog 9.0.4 or later was not found; {advice}")
    return build


def spacy_model() -> Path:
    """The folder to give to `spacy.load`."""
    if not SPACY_MODEL.is_installed:
        raise SetupError("spaCy's English model is not installed; run `anaphora setup`")
    return next(SPACY_MODEL.folder.glob(f"**/en_core_web_sm-{SPACY_MODEL.version}/"))


def install(package: Package) -> None:
    """Install `package`, in a process of its own: see `anaphora.engine.download`."""
    arguments = [package.name, package.version, *["with-dependencies"] * package.with_dependencies]
    done = subprocess.run(
        [sys.executable, "-P", "-m", "anaphora.engine.download", *arguments],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        capture_output=True,
    )
    if done.returncode:
        cause = " ".join(done.stderr.decode(errors="replace").split()) or "the download was killed"
        raise SetupError(f"cannot install {package.name} in {package.folder}: {cause}")


def prolog_advice() -> str | None:
    """How to install SWI-Prolog on this machine, if conda-forge has no build for it."""
    system = platform.system()
    if (system, platform.machine()) == ("Linux", "x86_64"):
        return None
    return _PROLOG_ADVICE.get(system, "install it with the system's package manager")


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
