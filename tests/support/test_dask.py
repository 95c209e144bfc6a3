"""A real scheduler and two workers on loopback. The workers cannot see the client's files."""

import json
import shutil
import subprocess
import sys

import pytest
from test_faults import ANAPHORA, journal_lines, wait_until
from thesis_data import TESTS

from anaphora.english.weights import WEIGHTS


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("cluster")
    card = elsewhere / "scheduler.json"

    def start(*arguments):
        common = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *arguments, *common, "--scheduler-file", card]
        return subprocess.Popen(command, cwd=elsewhere, stderr=subprocess.DEVNULL)

    processes = [start("scheduler", "--port", "0")]
    try:
        wait_until(lambda: card.exists() and card.read_text().rstrip().endswith("}"))
        processes += [start("worker", "--no-nanny", "--nthreads", "2") for _ in range(2)]
        yield json.loads(card.read_text())["address"], processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


@pytest.fixture
def study(tmp_path, monkeypatch):
    shutil.copytree(TESTS.parent / "examples", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_a_batch_of_documents(cli, cluster, study):
    command = ["resolve", "station.txt", "dragon.txt", "station.txt", "--format", "json"]
    assert cli(*command, "--scheduler", cluster[0]).stdout == cli(*command).stdout


@pytest.mark.parametrize(
    "command",
    [
        ["resolve", "station.txt", "--format", "html"],
        ["evaluate", "three-brothers", "--resolver", "memory"],
    ],
)
def test_a_users_own_resolver_and_weights_travel(cli, cluster, study, command):
    shutil.copy(WEIGHTS / "memory.tsv", "own.tsv")
    command = [*command, "--resolver", "latest_subject.pl", "--weights", "own.tsv"]
    near, far = cli(*command), cli(*command, "--scheduler", cluster[0])
    assert (far.exit_code, far.stdout) == (0, near.stdout)


def test_a_sweep_that_loses_a_worker(cli, cluster, study):
    address, workers = cluster
    command = ["sweep", "study.toml", "--learning-rate", "log:0.0001:0.001:25"]
    sweep = subprocess.Popen(
        [*ANAPHORA, *command, "--scheduler", address, "--out", "far.csv"], stdout=subprocess.DEVNULL
    )
    wait_until(lambda: journal_lines(study) > 40)
    workers[0].kill()
    assert not (study / "far.csv").exists()
    assert sweep.wait(120) == 0
    cli(*command, "--out", "near.csv")
    assert (study / "far.csv").read_bytes() == (study / "near.csv").read_bytes()
