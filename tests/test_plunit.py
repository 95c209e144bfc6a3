"""The plunit files, each in plain swipl."""

import re
import subprocess

import pytest
from thesis_data import TESTS

from anaphora.engine.installation import find_prolog

COUNT = "aggregate_all(count, plunit:current_test(_, _, _, _, _), N), format('tests: ~d~n', [N])"


@pytest.mark.parametrize("path", sorted(TESTS.glob("*/*.plt")), ids=lambda path: path.stem)
def test_plunit(path):
    options = ["-q", "-f", "none", "--no-packs", "--on-error=status", "--on-warning=status"]
    goals = ["-g", COUNT, "-g", "run_tests", "-t", "halt"]
    done = subprocess.run(
        [find_prolog().program, *options, *goals, "-s", path], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"tests: [1-9]", done.stdout)
