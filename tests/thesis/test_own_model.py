"""An activation model of the user's own, with parameters of its own."""

import pytest

import anaphora
from anaphora import InputError, Memory

MODEL = """:- module(floored, []).
:- use_module(anaphora(activation/models), [setting/2]).
default(decay, 0.1).
default(transfer, satlins).
decay_range(0, 1).
parameter(lift, 0.0, number(-1, 1), "what is added to every base level").
base_level(Decay, Now, [Latest|_], Base) :-
    setting(lift, Lift),
    Base is Lift + (Now - Latest + 1) ** (-Decay).
"""


@pytest.fixture
def model(file_with):
    return file_with(MODEL, "floored.pl")


@pytest.mark.parametrize("shortcuts", [True, False])
def test_each_memory_has_its_own_value(model, shortcuts):
    memories = [Memory(model=model, lift=lift, shortcuts=shortcuts) for lift in (-0.25, -0.125)]
    for memory in memories:
        memory.query("nn_activateNode(king:1)")
    assert [memory.working_memory[0]["activation"] for memory in memories] == [0.75, 0.875]
    memories[0].set(model="thompson")
    assert "lift" not in memories[0].parameters


def test_the_commands_reach_it(cli, model, tmp_path):
    assert "added to every base level" in cli("parameters", "--model", model).stdout
    options = ["--model", model, "--set", "lift=-1,0", "--out", tmp_path / "out.csv"]
    low, high = cli("sweep", "three-brothers", *options).stdout.splitlines()[2:]
    assert low.split()[3:6] == ["-1.0", "61", "0"]
    assert int(high.split()[5]) == anaphora.run("three-brothers", model=model).totals.correct > 0


@pytest.mark.parametrize("command", ["run", "explain", "trace", "sweep", "check"])
def test_an_unknown_parameter_is_refused_everywhere(cli, model, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for options in (["--model", model, "--set", "lfit=0"], ["--set", "lift=0"]):
        done = cli(command, "three-brothers", *options)
        assert done.exit_code == 2 and "is not a parameter" in done.stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Lift + (", "Lift / 0 + (", r"evaluation error.*floored.pl:9"),
        ("setting(lift,", "setting(lfit,", r"lfit is not a parameter.*floored.pl:[78]"),
        ("Base is", "Base =", r"floored.pl:7: .*gives no number"),
        ("0.0, number", "7, number", r"floored.pl:6: lift must be a number from -1 to 1"),
        ("number(-1, 1)", "real", r"floored.pl:6: .*unknown type"),
        ("parameter(lift", "parameter(threshold", r"floored.pl:6: .*already a parameter"),
        ("parameter(lift", "parameter(Lift", r"floored.pl:6: "),
        ("decay, 0.1)", "decay, X) :- X is 1/0", r"floored.pl:3: .*zero_divisor"),
        ("range(0, 1)", "range(0, one)", r"floored.pl:5: "),
    ],
)
def test_a_mistake_has_its_line(file_with, old, new, message):
    with pytest.raises(InputError, match=message):
        anaphora.run("three-brothers", model=file_with(MODEL.replace(old, new), "floored.pl"))
