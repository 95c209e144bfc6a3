"""A tale beyond the grammar of 2006 is read, and the user is told once what was guessed."""

import pytest

import anaphora
from anaphora import Memory

TALE = """One day, a [wolf|1] met Gretel.
"Where are you going?" [he|1] asked.
The wolf the the of.
"""


@pytest.mark.parametrize("command", ["run", "explain", "trace", "sweep"])
def test_each_command_gives_each_note_once(cli, file_with, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    done = cli(command, file_with(TALE), "--decay", "0.99,1" if command == "sweep" else "1")
    guessed, fragments = (line for line in done.stderr.splitlines() if line.startswith("note: "))
    assert done.exit_code == 0 and "note:" not in done.stdout
    assert "wolf" in guessed and "tale.txt:3" in fragments


def test_the_shell_names_a_guess_once_and_steps_as_a_run_reads(cli, file_with):
    tale = file_with(TALE)
    lines = [f"open {tale}", "step", "step", "set decay 1", "step 9", "step", "nn_clock(T)"]
    done = cli("shell", input="\n".join(lines))
    assert sum("guessed" in line and "wolf" in line for line in done.stderr.splitlines()) == 1
    assert "The corpus has ended." in done.stdout
    assert int(done.stdout.split()[-1]) == anaphora.run(tale).ticks


def test_a_new_parameter_reads_the_text_as_it_was_written():
    changed, fresh = Memory(), Memory(decay=0.999)
    changed.read(TALE), fresh.read(TALE)
    changed.set(decay=0.999)
    assert (changed.sentences, changed.notes) == (fresh.sentences, fresh.notes)


def test_a_word_can_be_primed_before_it_is_guessed_and_stays_in_its_memory():
    memory = Memory()
    memory.query("assertz(nn_semNode(otter:1, _, 0.8, _))")
    assert memory.working_memory == [{"concept": "otter:1", "activation": 0.8}]
    assert not Memory().query("nn_semNode(otter:1, _, _, _)")
