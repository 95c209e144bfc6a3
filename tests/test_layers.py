"""Imports go one way."""

import re

from thesis_data import TESTS

PYTHON_LAYERS = [
    "errors process resources rows tables",
    "files engine parallel journal",
    "portable reading",
    "resolving neural experiments",  # the encoder is a cue of the resolver, and is fitted like it
    "exploring",
    "report",
    "api batches meanings shell",
    "cli",
    "__init__ __main__",
]


def test_python_imports_only_from_below():
    height = {name: at for at, layer in enumerate(PYTHON_LAYERS) for name in layer.split()}
    package = TESTS.parent / "anaphora"
    upward = [
        (path.name, imported)
        for path in package.rglob("*.py")
        for imported in re.findall(r"from anaphora\.(\w+)", path.read_text())
        if height[imported] > height[path.relative_to(package).parts[0].removesuffix(".py")]
    ]
    assert upward == []
