import os
import pty
import select
import subprocess
import sys
from collections import Counter

import pytest

from anaphora.cli.shell.lines import is_sentence, is_unfinished


@pytest.mark.parametrize(
    "line", ["He ran.", "he is king", "[He|1] ran", "The [fencing master|2c] sat.", "He is 40."]
)
def test_english(line):
    assert is_sentence(line)


@pytest.mark.parametrize(
    "line", ["true", "X is 1+2", "X is 3.", "repeat, fail", "foo(a b)", "X = a b", "?- dynamic a"]
)
def test_prolog(line):
    assert not is_sentence(line)


def test_when_a_goal_goes_on():
    assert all(map(is_unfinished, ["member(X,", "a, % note", "foo('.'", "a ->"]))
    assert not any(map(is_unfinished, ["foo(X)", "foo(.", "foo(\n", "X = '('", "He ran,"]))


def test_a_session_from_a_pipe(cli):
    lines = [
        "open three-brothers", "step 2", "undo", "step", "He ran.", "step", "why", "tree",
        "foo(.", "foo(1).", "halt.", "The kign sat.", "set decay 7", ":nonsense",
        "findall(C,", "  nn_semLink(man:1, C, _), Cs),", "length(Cs, Count).", "links son:2",
        "model act-r", "wm", "reset", "nn_clock(Tick)", "quit", "never(reached)",
    ]  # fmt: skip
    done = cli("shell", input="\n".join(lines))
    assert done.exit_code == 0
    assert Counter(line.split(":")[0] for line in done.stderr.splitlines()) == {
        "error": 5,
        "note": 1,
    }
    for shown in ["3. He had nothing", "It led son:2", "noun he → man:1", "Count", "is act-r"]:
        assert shown in done.stdout
    assert done.stdout.split()[-1] == "0"


@pytest.mark.parametrize("entry", ["words {}", "add_words(['{}'])."])
def test_words_can_be_added(cli, file_with, entry):
    words = file_with("noun(zebra, any).", "words.pl")
    assert "zebra:1" in cli("shell", input=f"{entry.format(words)}\nA zebra ran.").stdout


def test_step_goes_on_from_the_corpus_option(cli):
    done = cli("shell", "--corpus", "three-brothers", "--until", 3, input="step\n")
    assert done.stdout.startswith("4. The father loved them.")


def test_a_session_on_a_terminal(tmp_path):
    ours, theirs = pty.openpty()
    environment = os.environ | {"XDG_STATE_HOME": str(tmp_path), "PROMPT_TOOLKIT_NO_CPR": "1"}
    shell = subprocess.Popen(
        [sys.executable, "-m", "anaphora", "shell"],
        stdin=theirs, stdout=theirs, stderr=theirs, env=environment | {"TERM": "xterm"},
    )  # fmt: skip

    def exchange(keys, *expected):
        os.write(ours, keys.encode())
        screen = ""
        for text in expected:
            while text not in screen:
                assert select.select([ours], [], [], 30)[0], f"no {text!r} in {screen!r}"
                screen += os.read(ours, 4096).decode(errors="replace")
            screen = screen.partition(text)[2]

    try:
        exchange("", "anaphora>")
        exchange("A man sat.\r", "working memory: man:1", "anaphora>")
        exchange("wm_work\t", "ingMemory")
        exchange("(\r", "...")
        exchange("X).\r", "[man:1]", "anaphora>")
        exchange("half typed\x03", "anaphora>")
        exchange("\x1b[A", "X).")
        exchange("\r", "[man:1]", "anaphora>")
        exchange("\x04")
        assert shell.wait(30) == 0
    finally:
        shell.kill()
    assert "A man sat." in (tmp_path / "anaphora" / "history").read_text()
