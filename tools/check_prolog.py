"""Load each Prolog file by itself in plain swipl, and run `check` on it."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from anaphora.engine.installation import find_prolog

ROOT = Path(__file__).parent.parent
FOLDERS = ("prolog", "examples", "bench", "tests")
OPTIONS = ["-q", "-f", "none", "--no-packs", "--on-error=status", "--on-warning=status"]


def complaints(path: Path) -> str:
    library = ["-p", f"anaphora={ROOT / 'prolog'}", "-p", f"anaphora={ROOT / 'prolog' / 'english'}"]
    command = [find_prolog().program, *OPTIONS, *library, "-g", "check", "-t", "halt", path]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    return f"{path}\n{done.stdout}{done.stderr}" if done.returncode else ""


if __name__ == "__main__":
    files = sorted(path for folder in FOLDERS for path in (ROOT / folder).glob("**/*.pl"))
    with ThreadPoolExecutor(2) as threads:
        failures = list(filter(None, threads.map(complaints, files)))
    print(*failures, f"Prolog check: {len(failures)} of {len(files)} files have faults", sep="\n")
    sys.exit(bool(failures) or not files)
