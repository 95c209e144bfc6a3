"""A real scheduler and workers on loopback. The workers cannot see the client's files."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest
from processes import ANAPHORA, journal_lines, running, stop_when, wait_until
from thesis_data import TESTS

from anaphora.english.weights import WEIGHTS


@contextmanager
def dask(folder, *arguments):
    """A scheduler or worker, for which any `anaphora` in `folder` hides the real one."""
    common = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    command = [sys.executable, "-m", "dask", *arguments, *common]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), *sys.path])}
    with running(command, cwd=folder, env=environment, stderr=subprocess.DEVNULL) as process:
        yield process


def worker(folder, address):
    return dask(folder, "worker", address, "--no-nanny", "--nthreads", "2")


def hide_the_package(folder):
    (folder / "anaphora.py").write_text("raise ModuleNotFoundError('anaphora')")


@contextmanager
def scheduler(folder):
    """Its address. It has no anaphora, and needs none."""
    hide_the_package(folder)
    card = folder / "scheduler.json"
    with dask(folder, "scheduler", "--port", "0", "--scheduler-file", card) as process:
        wait_until(lambda: card.exists() and card.read_text().rstrip().endswith("}"), process)
        yield json.loads(card.read_text())["address"]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    from distributed import Client

    with ExitStack() as stack:
        address = stack.enter_context(scheduler(tmp_path_factory.mktemp("scheduler")))
        folder = tmp_path_factory.mktemp("workers")
        workers = [stack.enter_context(worker(folder, address)) for _ in range(2)]
        with Client(address, set_as_default=False) as client:
            wait_until(lambda: len(client.nthreads()) == 2, *workers)
        yield address, workers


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
    far = [*ANAPHORA, *command, "--scheduler", address, "--out", "far.csv"]
    with running(far, stdout=subprocess.DEVNULL) as sweep:
        stop_when(lambda: journal_lines(study) > 40, sweep)
        workers[0].kill()
        assert not (study / "far.csv").exists()
        sweep.resume()
        assert sweep.wait() == 0
    cli(*command, "--out", "near.csv")
    assert (study / "far.csv").read_bytes() == (study / "near.csv").read_bytes()


def change_a_copy(folder, file):
    for part in ("anaphora", "prolog"):
        shutil.copytree(TESTS.parent / part, folder / part)
    with (folder / file).open("a") as changed:
        changed.write("\n")


def change_the_version(folder):
    (folder / "anaphora-0.0.1.dist-info").mkdir()
    (folder / "anaphora-0.0.1.dist-info" / "METADATA").write_text("Version: 0.0.1\n")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (hide_the_package, "lacks this release of anaphora"),
        (change_the_version, "has anaphora 0.0.1, not"),
        (
            lambda folder: change_a_copy(folder, WEIGHTS.relative_to(TESTS.parent) / "memory.tsv"),
            "has other weights",
        ),
    ],
    ids=["absent", "version", "weights"],
)
def test_a_worker_that_differs_is_named_before_any_work(cli, tmp_path_factory, spoil, message):
    folder = tmp_path_factory.mktemp("worker")
    spoil(folder)
    with scheduler(tmp_path_factory.mktemp("scheduler")) as address, worker(folder, address):
        done = cli("evaluate", "three-brothers", "--scheduler", address)
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "the Dask worker at tcp://127.0.0.1" in done.stderr
    assert message in done.stderr
