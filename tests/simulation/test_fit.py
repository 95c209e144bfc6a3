"""anaphora simulate --fit."""

import json
from itertools import permutations

import pytest

from anaphora.errors import InputError
from anaphora.simulation.experiment import simulate
from anaphora.simulation.fitting import fit
from anaphora.support.tables import render

PEOPLE = ["king", "queen", "miller", "daughter"]
ITEMS = [
    f"The {first} saw the {second}. {pronoun} went."
    for first, second in permutations(PEOPLE, 2)
    for pronoun in ("[He]", "[She]")
]
TRUTH = {"noise": 0.7, "latency_factor": 320.0}


@pytest.fixture(scope="module")
def trials():
    return simulate(ITEMS, "thompson", participants=150, participant_spread=0, **TRUTH)


def test_it_recovers_the_parameters_behind_trials(trials):
    found = fit(trials, list(TRUTH), "thompson")
    assert found.parameters == pytest.approx(TRUTH, rel=0.15)
    held_out = [row for row in found.scores if row["items"] == "held out"]
    assert [(row["measure"], row["n"]) for row in held_out] == [("choices", 6), ("times", 6)]
    assert all(row["rmse"] < row["rmse_before"] for row in held_out)


def test_it_reaches_the_models_own_parameters():
    proportions = simulate(ITEMS[:12], "thompson", feature_factor=1.1)
    found = fit(proportions, "feature_factor", "thompson")
    assert found.parameters["feature_factor"] == pytest.approx(1.1, rel=0.01)


def test_held_out_items_have_no_say():
    rows = [{"text": text, "rt": 300 + 7 * number} for number, text in enumerate(ITEMS)]
    first = fit(rows, "latency_factor", "thompson")
    spoilt = [
        row | {"rt": 9000} if point.is_held_out else row
        for row, point in zip(rows, first.points, strict=True)
    ]
    assert spoilt != rows
    assert fit(spoilt, "latency_factor", "thompson").parameters == first.parameters


def test_a_count_stands_for_so_many_rows_and_a_cloze_probability_for_nothing():
    counted = [
        {"text": f"The king saw the {woman}. [He] {verb}.", "choice": choice, "count": count}
        for woman in ("queen", "daughter")
        for verb in ("went", "sat", "ran")
        for choice, count in (("King", 7), (f"the {woman}", 2))
    ]
    single = [
        {"text": row["text"], "choice": row["choice"], "probability": 1 / row["count"]}
        for row in counted
        for _ in range(row["count"])
    ]
    first, second = (fit(rows, "noise", "thompson") for rows in (counted, single))
    assert first.parameters == pytest.approx(second.parameters)
    assert [point.observed for point in first.points] == pytest.approx([7 / 9] * 6)


def test_a_group_is_held_out_whole():
    rows = [{"text": text, "rt": 300, "set": n // 6} for n, text in enumerate(ITEMS)]
    points = fit(rows, "base_time", "thompson", group="set").points
    assert len({row["set"] for row, p in zip(rows, points, strict=True) if p.is_held_out}) == 1


def test_a_fit_stays_within_a_parameters_range():
    rows = [{"text": text, "rt": 1} for text in ITEMS]
    assert 0 <= fit(rows, "base_time", "thompson", base_time=50).parameters["base_time"] < 0.01


def test_the_command_reports_and_plots(cli, file_with, tmp_path, trials):
    data, plot = file_with(render(trials, "csv"), "trials.csv"), tmp_path / "fit.svg"
    options = ["--model", "thompson", "--fit", "noise", "--plot", plot, "--format", "json"]
    report = json.loads(cli("simulate", data, *options).stdout)
    assert [row["parameter"] for row in report["parameters"]] == ["noise"]
    assert {row["items"] for row in report["fit"]} == {"fitted", "held out"}
    assert "held out: 6 items" in plot.read_text()


@pytest.mark.parametrize(
    ("columns", "names", "message"),
    [
        ({}, "noise", "nothing to fit to"),
        ({"rt": "350,5"}, "noise", "item 1: rt must be a number such as 412.5, not 350,5"),
        ({"rt": 0}, "noise", "must be above 0"),
        ({"choice": "subject"}, "noise", "item 1: choice must be words of the text"),
        ({"choice": "went"}, "latency_factor", "latency_factor has no effect"),
        ({"rt": 300}, "capacity", "does not vary continuously"),
        ({"rt": 300}, "nois", "nois is not a parameter"),
    ],
)
def test_what_cannot_be_fitted_is_refused(columns, names, message):
    with pytest.raises(InputError, match=message):
        fit([{"text": text, **columns} for text in ITEMS], names, "thompson")
