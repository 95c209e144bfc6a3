"""A resolver in a user's file."""

import json
import subprocess
import sys

import pytest

import anaphora

TEXT = "John hit Bill. He cried."
HEAD = ":- module(mine, []).\nresolve(_, _, Choices) :- "
GOOD = "Choices = [choice{entity:1, score:1, reasons:[reason(%s, why, 1)]}].\n"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("Choices = _, fail.", "it fails"),
        ("throw(oops(Choices)).", "it threw oops"),
        ("repeat, Choices == [].", "it does not end"),
        ("Choices = [], halt.", "halt is not available"),
        ("undefined(Choices).", "unknown predicate undefined/1"),
        ("var(Choices).", "a list of choices"),
        ("Choices = [choice{entity:1, score:1}].", "entity, score and reasons"),
        (GOOD.replace("entity:1", "entity:99") % "a", "an entity's id"),
        (GOOD.replace("score:1", "score:0+1") % "a", "score must be a number"),
        (GOOD.replace("score:1", "score:5") % "a", "add up"),
        (GOOD.replace("score", "confidence:80, score") % "a", "confidence must be"),
        (GOOD.replace("score", "antecedent:5, score") % "a", "a noun's id"),
    ],
)
def test_a_mistake_is_named_with_its_pronoun(cli, file_with, body, message):
    done = cli("resolve", "--resolver", file_with(f"{HEAD}{body}\n", "mine.pl"), input=TEXT)
    assert (done.exit_code, done.stderr.count("\n")) == (2, 1)
    assert 'mine.pl: resolve/3 on "He" in sentence 2' in done.stderr
    assert message in done.stderr


def test_a_relative_name_follows_the_working_directory(tmp_path, monkeypatch):
    for name in ("first", "second"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "mine.pl").write_text(HEAD + GOOD % name)
        monkeypatch.chdir(tmp_path / name)
        assert anaphora.resolve(TEXT, "mine.pl").pronouns[0].cues[0].name == name


def test_what_it_prints_stays_out_of_the_data(file_with):
    path = file_with(f"{HEAD}writeln(noise), {GOOD % 'a'}", "mine.pl")
    command = [sys.executable, "-m", "anaphora", "resolve", "--resolver", path, "--format", "json"]
    done = subprocess.run(command, input=TEXT, capture_output=True, text=True)
    assert json.loads(done.stdout)["pronouns"][0]["antecedent"]["text"] == "John"
    assert done.stderr == "noise\n"
