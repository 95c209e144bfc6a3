"""Where the Prolog sources and the bundled corpora are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "prolog").is_dir() else _PACKAGE.parent

PROLOG = _ROOT / "prolog"
CORPORA = _ROOT / "corpora"
BUNDLED = ("three-brothers", "rumpelstiltskin")
