import os
import platform
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from thesis_data import TESTS

from anaphora.engine import installation
from anaphora.errors import SetupError


@pytest.fixture
def bare(tmp_path):
    """The environment of a machine with no Prolog."""
    return os.environ | {"PATH": str(tmp_path), "ANAPHORA_CACHE": str(tmp_path / "cache")}


def anaphora(environment, *arguments):
    command = [sys.executable, "-m", "anaphora", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_without_prolog_help_works_and_a_run_says_what_to_do(bare):
    assert "reproduce" in anaphora(bare, "--help").stdout
    done = anaphora(bare, "run", "three-brothers")
    assert done.returncode == 2
    assert done.stderr.endswith("run `anaphora setup`\n")
    assert done.stderr.count("\n") == 1


def test_an_old_prolog_is_passed_over(tmp_path, monkeypatch):
    real = installation.find_prolog()
    fake = tmp_path / "swipl"
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("ANAPHORA_CACHE", str(tmp_path))

    def pretend(version):
        variables = f'PLVERSION="{version}";\nPLLIBSWIPL="{real.library}";\nPLBASE="{real.home}";'
        fake.write_text(f"#!/bin/sh\necho '{variables}'\n")
        fake.chmod(0o755)

    pretend(90004)
    assert installation.find_prolog().program == fake
    pretend(80402)
    with pytest.raises(SetupError):
        installation.find_prolog()


def test_two_setups_at_once_after_an_interrupted_one(bare, tmp_path):
    leftover = tmp_path / "cache" / installation.PROLOG.folder.name / "bin" / "swipl"
    leftover.parent.mkdir(parents=True)
    leftover.write_text("half a download")
    with ThreadPoolExecutor(2) as threads:
        both = list(threads.map(lambda _: anaphora(bare, "setup"), range(2)))
    assert [done.returncode for done in both] == [0, 0]
    assert "son:2" in anaphora(bare, "run", "three-brothers").stdout
    assert "Installing" not in anaphora(bare, "setup").stderr


def test_without_a_network_setup_says_so_and_installs_nothing(bare, tmp_path):
    with socket.socket() as deaf:  # bound but not listening, so every connection is refused
        deaf.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        direct = {name: text for name, text in bare.items() if not name.lower().endswith("_proxy")}
        done = anaphora(direct | {"https_proxy": proxy}, "setup")
    assert done.returncode == 2
    assert done.stderr.splitlines()[1:] == [done.stderr.splitlines()[-1]]
    assert "anaphora: cannot install swi-prolog" in done.stderr
    assert list(tmp_path.rglob("installed")) == []


@pytest.mark.parametrize(
    ("system", "machine", "advice"),
    [("Darwin", "arm64", "brew"), ("Windows", "AMD64", "winget"), ("Linux", "aarch64", "apt")],
)
def test_elsewhere_setup_says_how_to_get_prolog(cli, bare, monkeypatch, system, machine, advice):
    monkeypatch.setattr(os, "environ", bare)
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    done = cli("setup")
    assert (done.exit_code, done.stderr.count("\n")) == (2, 1)
    assert f"{advice} install" in done.stderr


@pytest.mark.parametrize("source", ["{}", "git+file://{}"], ids=["wheel", "git"])
def test_it_works_when_installed_outside_the_checkout(source, tmp_path):
    if source.startswith("git") and not (TESTS.parent / ".git").exists():
        pytest.skip("not a git checkout")
    target = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", target]
    subprocess.run([*pip, source.format(TESTS.parent)], check=True)
    subprocess.run([sys.executable, "-m", "anaphora", "reproduce"], cwd=target, check=True)
    assert (target / "anaphora" / "prolog" / "anaphora.pl").exists()
    assert len((target / "results" / "results.csv").read_text().splitlines()) == 69
