import os
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from processes import wait_until
from thesis_data import TESTS, probe

from anaphora.engine import prolog
from anaphora.engine.terms import Term
from anaphora.errors import InputError, PrologError

words = st.text(st.characters(exclude_categories=["Cs"])).filter(
    lambda text: text not in ("true", "false", "null")
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False)
    | words,
    lambda inner: st.lists(inner) | st.dictionaries(words, inner),
    max_leaves=8,
)  # fmt: skip


@given(values)
def test_any_value_comes_back_unchanged(value):
    assert probe("echo", value) == value


@pytest.mark.parametrize("text", ["'", "\\", "halt.", "X", "%p", "'), halt, a('", "[]", "\\x41\\"])
def test_text_stays_text(text):
    assert probe("echo", text) == text


def test_a_lone_surrogate_is_replaced():
    assert probe("echo", "a\ud800") == "a\ufffd"


def test_a_compound_comes_back_as_its_text():
    assert probe("echo", Term(":", "man", 1)) == "man:1"


def test_a_long_list_crosses():
    assert probe("echo", list(range(200_000)))[-1] == 199_999


def test_any_thread_may_call():
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda n: probe("echo", n), range(200))) == list(range(200))


def test_an_error_leaves_the_engine_usable():
    with pytest.raises(PrologError, match="Unknown procedure"):
        probe("absent")
    assert probe("echo", 1) == 1


@pytest.fixture
def waiter(file_with):
    """A goal that makes the file `begun`, and then spins until there is a file `go`."""
    rule = "wait(Begun, Go, done) :- open(Begun, write, S), close(S), repeat, exists_file(Go), !."
    path = file_with(f":- module(waiter, []).\n{rule}\n", "waiter.pl")
    begun, go = path.with_name("begun"), path.with_name("go")
    return (lambda: prolog.call(str(path), "wait", str(begun), str(go))), begun, go


def test_ctrl_c_stops_a_goal(waiter):
    wait, begun, _ = waiter

    def press():
        wait_until(begun.exists)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    threading.Thread(target=press).start()
    with pytest.raises(KeyboardInterrupt):
        wait()
    assert probe("echo", 1) == 1


def test_a_fork_waits_for_another_threads_turn():
    program = """
import os, threading
from anaphora.engine import prolog
from anaphora.engine.turns import fork_safe_lock

lock, held, forking, steps = fork_safe_lock(), threading.Event(), threading.Event(), []
os.register_at_fork(before=forking.set)

def work():
    with lock:
        held.set()
        forking.wait()
        steps.append(prolog.call("bridge", "prolog_version"))

threading.Thread(target=work).start()
held.wait()
if os.fork() == 0:
    is_free = lock.acquire(blocking=False)
    os._exit(0 if is_free and steps == [prolog.call("bridge", "prolog_version")] else 1)
assert os.wait()[1] == 0
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_syntax_error_in_a_file_is_named(file_with):
    path = file_with(":- module(broken, []).\nfine(1).\nnot fine(.\n", "it's.pl")
    for _ in range(2):
        with pytest.raises(InputError, match=r"it's\.pl:3.*Syntax error"):
            prolog.call(str(path), "fine")


def test_a_hostile_environment(tmp_path):
    """A C locale, an init file that halts, and paths with a quote, an accent and a stray byte."""
    place = tmp_path / "Zoë's"
    for folder in ("anaphora", "prolog", "corpora"):
        shutil.copytree(TESTS.parent / folder, place / folder)
    (tmp_path / "swi-prolog").mkdir()
    (tmp_path / "swi-prolog" / "init.pl").write_text(":- halt(7).\n")
    (place / "caf\udce9.txt").write_text("Zoë ran. She sat.", encoding="utf-8")
    (place / "words.pl").write_text("name('zoë', femn).", encoding="utf-8")
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "anaphora",
            "run",
            "caf\udce9.txt",
            "--words",
            "words.pl",
            "--format",
            "json",
        ],
        cwd=place,
        env=os.environ | {"LC_ALL": "C", "XDG_CONFIG_HOME": str(tmp_path)},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert "zoë:1".encode() in done.stdout
