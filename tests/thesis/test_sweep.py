import csv
import itertools

import pytest
from thesis_data import TESTS, reference

import anaphora
from anaphora import InputError
from anaphora.support.journal import journal_for
from anaphora.support.resources import CORPORA
from anaphora.thesis.studies import sweeps
from anaphora.thesis.studies.plans import Design
from anaphora.thesis.studies.schedules import expand


@pytest.mark.parametrize(
    ("schedule", "values"),
    [
        ("0.1, act-r,true", [0.1, "act-r", True]),
        ("0.1:0.3:0.1", [0.1, 0.2, 0.3]),
        ("0.3:0.1:0.1", [0.3, 0.2, 0.1]),
        ("log:0.001:1:4", [0.001, 0.01, 0.1, 1]),
        ("near1:0.99:0.9999999999:3", [0.99, 0.999999, 0.9999999999]),
        ([1, "2:3:1"], [1, 2, 3]),
    ],
)
def test_schedules(schedule, values):
    assert expand(schedule) == values


@pytest.mark.parametrize("schedule", ["0:1:0", "0:1:1e-12", "log:0:1:3", "near1:0.9:1:3", {"a": 1}])
def test_bad_schedules(schedule):
    with pytest.raises(InputError):
        expand(schedule)


def test_the_thesis_is_one_file(cli, tmp_path):
    cli("sweep", CORPORA / "thesis.toml", "--out", tmp_path / "all.csv")
    header, *rows = csv.reader((tmp_path / "all.csv").read_text().splitlines())
    assert [tuple(row[:9]) for row in rows] == reference("totals")
    assert {"learning_rate", "anaphora_version", "prolog_version"} <= set(header)


def test_the_worked_example_in_two_processes():
    rows = anaphora.sweep(TESTS.parent / "examples" / "study.toml", jobs=2)
    assert len(rows) == 18
    assert max(row["correct"] for row in rows if row["model"].endswith("power_law.pl")) > 5


def test_an_interrupted_sweep_goes_on(tmp_path, monkeypatch):
    plan = sweeps.ModelSweep.of(
        Design(["three-brothers"], (), [{"decay": expand("0.991:0.995:0.001")}])
    )
    whole, out = sweeps.run_sweep(plan), tmp_path / "sweep.csv"

    def interrupt_after_three(rows):
        yield from itertools.islice(rows, 3)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sweeps.run_sweep(plan, out, progress=interrupt_after_three)
    assert not out.exists()
    (journal,) = tmp_path.glob(".*.journal")
    journal.write_bytes(journal.read_bytes() + b'{"corpus": "cut sho')
    made, summarise = [], sweeps.summarise
    monkeypatch.setattr(sweeps, "summarise", lambda *job: made.append(job) or summarise(*job))
    assert sweeps.run_sweep(plan, out) == whole
    assert len(made) == 2
    assert not journal.exists()


def test_two_sweeps_into_one_file(tmp_path):
    with journal_for(tmp_path / "sweep.csv", "other"), pytest.raises(InputError, match="another"):
        anaphora.sweep("three-brothers", out=tmp_path / "sweep.csv")


def test_output_never_replaces_an_input(file_with):
    path = file_with("A man sat.")
    with pytest.raises(InputError, match="this is an input"):
        anaphora.sweep(path, out=path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("decay = [0.9", r"study.toml: .*end of document"),
        ("decay = [0.9, 2]", "study.toml: decay must be"),
        ("decy = 0.9", "decy is not a parameter"),
        ("[grid]\ndecay = 0.9", r"\[\[grid\]\]"),
        ("decay = []", "from 1 to"),
    ],
)
def test_a_bad_plan_is_refused_before_any_run(file_with, content, message):
    with pytest.raises(InputError, match=message):
        anaphora.sweep(file_with(content, "study.toml"))
