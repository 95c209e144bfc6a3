"""`anaphora reproduce` and `anaphora diff`."""

import json
import shutil

import pytest
from click.testing import CliRunner

from anaphora.cli import main
from anaphora.support.tables import FORMATS
from anaphora.thesis.studies.replication import PUBLISHED


@pytest.fixture(scope="module")
def reproduced(tmp_path_factory):
    folder = tmp_path_factory.mktemp("results")
    assert CliRunner().invoke(main, ["reproduce", "--out", str(folder)]).exit_code == 0
    return folder


@pytest.fixture
def edited(reproduced, tmp_path):
    def edit(change, name="results.csv"):
        shutil.copytree(reproduced, tmp_path, dirs_exist_ok=True)
        (tmp_path / name).write_text(change((reproduced / name).read_text()), encoding="utf-8")
        return tmp_path

    return edit


def test_results_have_the_published_columns(reproduced):
    ours, theirs = ((each / "results.csv").read_text().split() for each in (reproduced, PUBLISHED))
    assert ours[0] == theirs[0]
    assert [row.split(",")[:3] for row in ours] == [row.split(",")[:3] for row in theirs]


def test_two_jobs_give_the_same_bytes(cli, reproduced, tmp_path):
    cli("reproduce", "--out", tmp_path, "--jobs", 2)
    for path in reproduced.iterdir():
        assert (tmp_path / path.name).read_bytes() == path.read_bytes()


@pytest.mark.parametrize("format", FORMATS)
def test_every_difference_is_known(cli, reproduced, format):
    done = cli("diff", reproduced, "--format", format)
    assert done.exit_code == 0
    assert "hand tally" in done.stdout


def test_the_brief_fits_one_screen(cli, reproduced):
    done = cli("diff", reproduced, "--brief")
    lines = done.output.replace(str(reproduced), "results").splitlines()
    assert done.exit_code == 0 and len(lines) <= 20
    assert max(len(" ".join(line.split())) for line in lines) <= 100
    for said in ("83.61% (51/61)", "63/74 at the thesis's best", f"anaphora diff {reproduced}"):
        assert said in done.stdout


def test_the_headlines(cli, reproduced):
    rows = json.loads(cli("diff", reproduced, "--format", "json").stdout)["headlines"]
    assert [(row["published"], row["ours"], row["status"]) for row in rows[:4]] == [
        ("33/61", "33/61", "same"),
        ("51/61", "51/61", "same"),
        ("42/75", "41/74", "known"),
        ("65/75", "64/74", "known"),
    ]
    assert [row["published_%"] for row in rows[4:]] == [55.05, 85.14]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("results.csv", "0.990999,61,24,", "0.990999,61,25,"),
        ("results.csv", "0.994999,61,31,", "0.994999,61,32,"),  # a known place, another figure
        ("results.csv", "three-brothers,act-r,0.3,61,0,2,59,0\n", ""),
        ("wm-growth.csv", "brothers,thompson,0.999999,1,2", "brothers,thompson,0.999999,1,3"),
    ],
)
def test_a_new_difference_exits_1(cli, edited, name, old, new):
    done = cli("diff", edited(lambda text: text.replace(old, new), name))
    assert done.exit_code == 1
    assert done.stdout.count(" new") == 1
    done = cli("diff", edited(lambda text: text.replace(old, new), name), "--brief")
    assert done.exit_code == 1 and "New differences: 0" not in done.stdout


def test_a_table_saved_by_a_spreadsheet(cli, edited, reproduced):
    def save(text):
        return "\ufeffMy results\n\n" + text.replace(",", ";").replace(".", ",") + ";;;\n"

    assert cli("diff", edited(save)).stdout == cli("diff", reproduced).stdout


def test_rounded_decays_are_named(cli, edited):
    done = cli("diff", edited(lambda text: text.replace("0.9999999999", "1")))
    assert done.exit_code == 2
    assert "results.csv:17" in done.stderr
    assert "rounded" in done.stderr


def test_a_row_that_is_no_run_is_named(cli, edited):
    done = cli("diff", edited(lambda text: text + "Total,,1,1,1,1,1,1\n"))
    assert done.exit_code == 2
    assert "results.csv:70: corpus is 'total'" in done.stderr


def test_no_results_yet(cli, tmp_path):
    done = cli("diff", tmp_path)
    assert done.exit_code == 2
    assert "anaphora reproduce" in done.stderr
