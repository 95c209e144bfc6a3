"""Imports go one way."""

import re
from graphlib import TopologicalSorter

from thesis_data import TESTS

PYTHON_LAYERS = [
    "errors process resources rows tables",
    "files engine parallel journal",
    "documents portable reading",
    "neural",
    "resolving",
    "experiments",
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


def test_no_modules_import_each_other():
    imports = {
        ".".join(path.relative_to(TESTS.parent).with_suffix("").parts): re.findall(
            r"from (anaphora[\w.]+) import", path.read_text()
        )
        for path in (TESTS.parent / "anaphora").rglob("*.py")
    }
    order = list(TopologicalSorter(imports).static_order())  # which refuses a cycle
    assert order.index("anaphora.neural.scoring") < order.index("anaphora.resolving.resolver")
