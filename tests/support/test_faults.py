"""Real processes that are interrupted, killed, or denied what they need."""

import os
import resource
import signal
import subprocess
from pathlib import Path

import psutil
import pytest
from processes import ANAPHORA, journal_lines, running, stop_when, wait_until

LONG_SWEEP = ["sweep", "--decay", "near1:0.99:0.999999:5000", "--jobs", "2", "--out", "out.csv"]


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(
    ("fault", "status", "message"),
    [
        ("ctrl-c", 130, "anaphora: interrupted; the same command goes on from here\n"),
        ("worker killed", 2, "anaphora: a worker process was killed, perhaps for lack of memory\n"),
        ("parent killed", -9, None),
    ],
)
def test_a_sweep_that_is_stopped(tmp_path, fault, status, message):
    with running(ANAPHORA + LONG_SWEEP, cwd=tmp_path, stderr=subprocess.PIPE) as sweep:
        wait_until(lambda: journal_lines(tmp_path) > 40, sweep)
        children = sweep.children()
        workers = [child for child in children if "spawn_main" in " ".join(child.cmdline())]
        if fault == "ctrl-c":
            os.killpg(sweep.pid, signal.SIGINT)
        elif fault == "worker killed":
            workers[0].kill()
        else:
            sweep.kill()
        printed = sweep.communicate()[1].decode()
        wait_until(lambda: not any(map(is_running, children)))
    assert sweep.returncode == status
    assert message in (printed, None)
    assert not (tmp_path / "out.csv").exists()


def test_an_interrupted_batch_goes_on(cli, tmp_path):
    texts = tmp_path / "texts"
    texts.mkdir()
    for number in range(150):
        (texts / f"{number}.txt").write_text(f"Anna had {number} hens. She fed them. " * 5)
    command = ["resolve", str(texts), "--format", "json"]
    with running([*ANAPHORA, *command, "--out", tmp_path / "out.jsonl"]) as batch:
        stop_when(lambda: journal_lines(tmp_path) > 5, batch)
    assert not (tmp_path / "out.jsonl").exists()
    (journal,) = tmp_path.glob(".*.journal")
    journal.write_bytes(journal.read_bytes().replace(b"Anna", b"Kept", 1))
    cli(*command, "--out", tmp_path / "out.jsonl")
    resumed = (tmp_path / "out.jsonl").read_text()
    assert resumed == cli(*command).stdout.replace("Anna", "Kept", 1)


def test_a_full_disk_leaves_the_earlier_results(tmp_path):
    (tmp_path / "results.csv").write_text("earlier")

    def allow_small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    done = subprocess.run(
        [*ANAPHORA, "reproduce", "--out", tmp_path],
        preexec_fn=allow_small_files,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "cannot write" in done.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "results.csv": "earlier"
    }


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
def test_a_full_standard_output():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*ANAPHORA, "parameters"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"No space left" in done.stderr


def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*ANAPHORA, "parameters"], stdout=writing, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_home_that_cannot_be_written(file_with):
    environment = os.environ | {"PATH": "", "ANAPHORA_CACHE": str(file_with("") / "cache")}
    done = subprocess.run([*ANAPHORA, "setup"], env=environment, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith("anaphora: cannot install swi-prolog")


def test_the_same_bytes_for_any_jobs_locale_and_hash_seed(file_with):
    story = file_with("Zoë met İsmail and his sons. She gave them her café.")
    for command in (["resolve", story, story, "--format", "json"], ["sweep", "--decay", "0.999"]):
        outputs = {
            subprocess.run(
                [*ANAPHORA, *command, "--jobs", jobs],
                cwd=story.parent,
                env=os.environ | {"LC_ALL": locale, "PYTHONHASHSEED": jobs},
                capture_output=True,
                check=True,
            ).stdout
            for jobs, locale in [("1", "C"), ("2", "C.UTF-8")]
        }
        assert len(outputs) == 1


def capped(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # each thread reserves memory
    command = [*ANAPHORA, *map(str, arguments)]
    return subprocess.run(command, preexec_fn=cap, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("command", "piece", "times"),
    [
        ("resolve", "He ran. ", 3_000_000),
        ("run", "He ran. ", 300_000),
        ("run", "the man and ", 50_000),
        ("run", "the man who had a son in the house with ", 40),
    ],
    ids=["document", "corpus", "sentence", "nesting"],
)
def test_input_past_a_limit_is_refused_under_a_cap(file_with, command, piece, times):
    done = capped(command, file_with(piece * times))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "tale.txt" in done.stderr


@pytest.mark.parametrize("piece", ["the man who saw his dog that bit ", "he said (“the king's "])
def test_english_of_any_depth_and_with_no_full_stop_is_read_under_a_cap(file_with, piece):
    done = capped("resolve", file_with(piece * 400), "--format", "csv")
    assert (done.returncode, done.stdout.count("\n")) == (0, 401)


def test_deep_nesting_below_the_limit_is_read_under_a_cap(file_with):
    assert capped("run", file_with("the man who had a son in the house with " * 12)).returncode == 0
