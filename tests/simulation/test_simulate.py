"""anaphora simulate: items in, predictions and trials out."""

import csv
import io
import subprocess
import sys
from collections import Counter
from statistics import median

import pytest

from anaphora.errors import InputError
from anaphora.simulation.experiment import simulate

TALE = "The old king saw the miller's daughter. [He] went."
THESIS = ["--model", "thompson", "--format", "csv"]


def rows_of(result):
    assert result.exit_code == 0, result.output
    return list(csv.DictReader(io.StringIO(result.stdout)))


def test_a_row_for_each_candidate_and_for_failure(cli, file_with):
    items = file_with(f"item,text,condition\nx7,{TALE},=near\n", "items.csv")
    rows = rows_of(cli("simulate", items, *THESIS))
    assert [row["candidate"] for row in rows] == ["The old king", "the miller's daughter", ""]
    assert {(r["item"], r["input_item"], r["condition"]) for r in rows} == {("1", "x7", "'=near")}
    assert sum(float(row["probability"]) for row in rows) == pytest.approx(1)
    assert float(rows[0]["probability"]) > 0.9
    assert float(rows[0]["latency_ms"]) < float(rows[1]["latency_ms"])


def test_the_marked_pronoun_is_the_one_simulated():
    rows = simulate(["The king saw the queen. He went. [She] sat."], "thompson")
    assert rows[0]["candidate"] == "the queen"


def test_an_empty_working_memory_is_a_certain_failure():
    (row,) = simulate([TALE], "thompson", decay=0.5)
    assert (row["candidate"], row["probability"]) == ("", 1)


def test_trials_follow_the_predictions():
    settings = {"noise": 0.9, "retrieval_threshold": -0.5, "participant_spread": 0}
    predicted = simulate([TALE], "thompson", **settings)
    trials = simulate([TALE], "thompson", participants=8000, seed=3, **settings)
    counts = Counter(trial["candidate"] for trial in trials)
    for row in predicted:
        times = [each["latency_ms"] for each in trials if each["candidate"] == row["candidate"]]
        assert counts[row["candidate"]] / 8000 == pytest.approx(row["probability"], abs=0.02)
        assert median(times) == pytest.approx(row["latency_ms"], rel=0.08)


def test_a_seed_fixes_the_trials_and_participants_differ_in_pace():
    def run(seed):
        return simulate([TALE] * 50, "thompson", participants=6, seed=seed, noise=0.001)

    assert run(5) == run(5) != run(6)
    paces = {(trial["participant"], round(trial["latency_ms"], -1)) for trial in run(5)}
    assert len({pace for _, pace in paces}) > 2
    assert len(paces) <= 12


@pytest.mark.parametrize(
    "table",
    [
        "\ufeffText;set\r\n{};1\r\n;\r\n",
        "My items\n\nset\ttext\n1\t{}\n",
        'set, text\n1, "{}"\n',
    ],
)
def test_tables_as_people_save_them(cli, file_with, table):
    clean = rows_of(cli("simulate", file_with(f"text,set\n{TALE},1\n", "clean.csv"), *THESIS))
    assert rows_of(cli("simulate", file_with(table.format(TALE), "items.csv"), *THESIS)) == clean


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        ("text\nThe king sat.\n", [], "items.csv:2: put exactly one pronoun in brackets"),
        ("text\n[He] saw [him].\n", [], "items.csv:2: put exactly one"),
        (f"text\n{TALE}\nThe [king] sat.\n", [], "items.csv:3: [king] is not read as a third"),
        ("text\nThe king sat. [He sat].\n", [], "is not read as a third-person pronoun"),
        ("sentence\nA\n", [], "items.csv:1: no column is called text"),
        ("text,a,a\n[He] sat.,1,2\n", [], "items.csv:1: more than one column is called a"),
        ("text,a\nWell, [he] sat.,1\n", [], "items.csv:2: the header has 2 columns"),
        ("text\n", [], "it has no items"),
        ("", [], "it has no items"),
        (f"text\n{TALE}\n", ["--set", "nois=1"], "nois is not a parameter of thesis thompson"),
        (f"text\n{TALE}\n", ["--set", "noise=0"], "noise must be a number from"),
        (f"text\n{TALE}\n", ["--set", "decay=2"], "decay must be a number"),
        (f"text\n{TALE}\n", ["--resolver", "hobbs"], "a model or a resolver, not both"),
        (f"text\n{TALE}\n", ["--plot", "fit.svg"], "--plot needs --fit"),
        (f"text\n{TALE}\n", ["--participants", 10**9], "5,000,000 at most"),
    ],
)
def test_bad_input_gets_one_line(cli, file_with, table, options, message):
    result = cli("simulate", file_with(table, "items.csv"), *THESIS, *options)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_python_refuses_what_is_no_item():
    with pytest.raises(InputError, match="item 2: it has no text"):
        simulate([TALE, {"sentence": TALE}], "thompson")
    with pytest.raises(InputError, match="participants must be a whole number"):
        simulate([TALE], "thompson", participants=2.5)


def test_a_data_frame_goes_in_and_comes_out():
    pandas = pytest.importorskip("pandas")
    items = pandas.DataFrame({"text": [TALE, TALE], "list": [1, 2]})
    trials = pandas.DataFrame(simulate(items, "thompson", participants=3))
    assert trials.groupby("list").size().to_dict() == {1: 3, 2: 3}


def test_the_thesis_needs_no_extra():
    program = (
        "import sys; sys.modules.update(spacy=None, scipy=None, onnxruntime=None)\n"
        "from anaphora.simulation.fitting import fit\n"
        "from anaphora.simulation.experiment import simulate\n"
        f"print(simulate([{TALE!r}], 'thompson')[0]['candidate'])"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "The old king\n", done.stderr
