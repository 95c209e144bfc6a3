"""prolog/english.pl in plain swipl."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from anaphora.engine.installation import find_prolog
from anaphora.support.resources import PROLOG

LENA = (
    "[[token('Lena', lena, 'NNP', nsubj, 2), token(lost, lose, 'VBD', root, 0),"
    " token(her, her, 'PRP$', poss, 4), token(ticket, ticket, 'NN', dobj, 2)]]"
)
WHO = "refers(_, _, her, Who), instance_name(Who, Name), writeln(Name)"


def swipl(goal, file="english.pl"):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    options = ["-q", "-f", "none", "--no-packs", "-g", goal, "-t", "halt"]
    done = subprocess.run(
        [find_prolog().program, *options, PROLOG / file],
        capture_output=True,
        text=True,
        env=os.environ | {"PATH": path},
    )
    return done.stdout + done.stderr


@pytest.mark.parametrize("options", ["_{}", "_{resolver:'act-r', decay:0.3}"])
def test_it_reads_a_text_and_answers_goals(options):
    pytest.importorskip("spacy")
    read = f'read_text("Zo\\u00EB\'s aunt left. Lena lost her ticket.", {options})'
    agent = "thematic_role(lose_1, _, X), instance_name(X, 'Lena'), writeln(X)"
    assert swipl(f"{read}, {WHO}, {agent}").split()[1:] == ["lena_1"]
    assert swipl(f'read_text("Lena lost her ticket.", {options}), {WHO}') == "Lena\n"


def test_a_parse_needs_no_python():
    assert swipl(f"read_parsed({LENA}), {WHO}") == "Lena\n"


def test_it_loads_beside_the_thesis():
    load = f"use_module('{PROLOG / 'english'}', [read_parsed/1, refers/4, instance_name/2])"
    thesis = 'read_text("A man sat.", _), wm_workingMemory(W), writeln(W)'
    assert swipl(f"{load}, read_parsed({LENA}), {thesis}, {WHO}", "anaphora.pl") == (
        "[man:1]\nLena\n"
    )


@pytest.mark.parametrize(
    ("goal", "complaint"),
    [
        ("read_text(f(x))", "Type error"),
        ("read_parsed([[foo(bar)]])", "`token' expected"),
        ("read_parsed([[token(a, a, 'DT', det, 1)]])", "`dependency_tree' expected"),
        ("read_parsed([], _{decya:1})", "decya is not a parameter"),
        ("refers(first, _, _, _)", "`integer' expected"),
    ],
)
def test_arguments_are_checked(goal, complaint):
    assert complaint in swipl(goal)
