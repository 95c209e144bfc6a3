"""Imports go one way, in Python and in Prolog, and neither half imports the other."""

import ast
import re
from graphlib import TopologicalSorter

import pytest
from thesis_data import TESTS

ROOT = TESTS.parent
PROLOG = ROOT / "prolog"

# A room imports only itself and the rooms of earlier lines.
PYTHON_ROOMS = [
    "errors",
    "support",
    "engine gold",
    "thesis english",
    "evaluation semantics resolving",
    "fitting simulation",
    "report",
    "cli",
    "__init__ __main__",
]
PROLOG_ROOMS = [
    "support knowledge",
    "activation text",
    "structures",
    "thesis english",
    "anaphora simulation",
    "python",
]


def python_imports():
    """Each module, with the modules of ours that it imports anywhere and in any form."""
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): path
        for path in (ROOT / "anaphora").rglob("*.py")
    }

    def imported(path):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                for name in (f"{node.module}.{alias.name}" for alias in node.names):
                    yield name if {name, f"{name}.__init__"} & paths.keys() else node.module

    def module(name):
        return name if name in paths else f"{name}.__init__"

    return {
        tuple(name.split(".")[1:]): {
            tuple(module(other).split(".")[1:])
            for other in imported(path)
            if module(other) in paths and other != name
        }
        for name, path in paths.items()
    }


def prolog_imports():
    directive = r"(?m)^:- (?:use_module|reexport|autoload|ensure_loaded|include)\('?([\w./]+)'?[,)]"

    def parts(path):
        return path.resolve().relative_to(PROLOG.resolve()).with_suffix("").parts

    return {
        parts(path): {parts(path.parent / name) for name in re.findall(directive, path.read_text())}
        for path in PROLOG.rglob("*.pl")
    }


@pytest.mark.parametrize(
    ("find_imports", "rooms"),
    [
        (python_imports, PYTHON_ROOMS),
        (prolog_imports, PROLOG_ROOMS),
    ],
)
def test_a_room_imports_only_from_below(find_imports, rooms):
    floor = {room: number for number, line in enumerate(rooms) for room in line.split()}
    pairs = [(own, other) for own, others in find_imports().items() for other in others]
    assert len(pairs) > 200
    assert [
        ("/".join(own), "/".join(other))
        for own, other in pairs
        if own[0] != other[0] and floor[other[0]] >= floor[own[0]]
    ] == []


def test_no_python_modules_import_each_other():
    imports = python_imports()
    assert set(TopologicalSorter(imports).static_order()) == set(imports)  # it refuses a cycle


def test_python_calls_only_the_prolog_that_is_meant_for_it():
    called = {
        module
        for path in (ROOT / "anaphora").rglob("*.py")
        for module in re.findall(r'prolog\.call\(\s*"([^"]+)"', path.read_text())
    }
    assert called == {path.stem for path in (PROLOG / "python").glob("*.pl")}


def test_no_prolog_module_can_clash_with_a_users():
    names = [
        name
        for path in PROLOG.rglob("*.pl")
        for name in re.findall(r"(?m)^:- module\((\w+)", path.read_text())
    ]
    assert len(names) == len(set(names)) > 80
    assert [name for name in names if not name.startswith("anaphora_")] == ["anaphora"]
