import pytest

MODEL = """:- module(mine, []).
default(decay, 0.9).
default(transfer, satlins).
decay_range(0, 1).
faded(Decay, Ticks, Before, After) :-
    rate(Decay, Rate),
    After is Before * Rate ** Ticks.
rate(Decay, Rate) :-
    Rate = Decay,
    %s.
"""


@pytest.mark.parametrize(
    ("goal", "cause", "line"),
    [
        ("_ is Rate / 0", "zero_divisor", 10),
        pytest.param(
            "Half is Rate / 0,\n    succ(Half, _)",
            "zero_divisor",
            10,
            marks=pytest.mark.xfail(reason="SWI-Prolog's backtrace gives the next goal's line"),
        ),
        ("atom_length(_, _)", "not sufficiently instantiated", 10),
        ("absent(Rate)", "unknown predicate absent/1", 10),
        ("fail", "it fails", 5),
    ],
)
def test_a_run_time_error_names_the_file_and_line(cli, file_with, goal, cause, line):
    done = cli("run", "three-brothers", "--model", file_with(MODEL % goal, "mine.pl"))
    assert (done.exit_code, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
    assert done.stderr.endswith(f"(mine.pl:{line})\n")
