"""`resolve`, and exploring ordinary English."""

import csv
import json
import subprocess
import sys

import pytest
from gold_samples import conll

import anaphora
from anaphora.english.reader import Reader
from anaphora.gold import read_gold
from anaphora.support.tables import FORMATS

STORY = "Lena lost her ticket. She was upset."


def pronouns(done):
    return [json.loads(line)["pronouns"] for line in done.stdout.splitlines()]


def test_offsets_count_the_characters_of_the_file(cli, file_with):
    text = "😀 Café\r\n\r\nLena lost\r\nher ticket."
    ((her,),) = pronouns(cli("resolve", file_with("\ufeff" + text), "--format", "json"))
    for span, words in [(her, "her"), (her["antecedent"], "Lena")]:
        assert text[span["start"] : span["end"]] == span["text"] == words
    assert sum(cue["contribution"] for cue in her["cues"]) == pytest.approx(her["score"], abs=0.01)


def test_standard_input_as_annotated_text(cli):
    shown = cli("resolve", input=STORY + "\x1b[2J").stdout
    assert shown.replace("?", "") == "Lena lost her[Lena] ticket. She[Lena] was upset.\ufffd[2J\n"


@pytest.mark.parametrize("format", ["text", "conllu", "html", *FORMATS])
def test_a_bad_file_is_named_and_the_others_are_done(cli, file_with, format):
    files = [file_with(b"caf\xe9", "bad.txt"), file_with("", "empty.txt"), file_with(STORY)]
    done = cli("resolve", *files, "absent.txt", "--format", format)
    assert done.exit_code == 2
    assert ("2 documents" if format == "html" else "Lena") in done.stdout
    first, second = done.stderr.splitlines()
    assert "bad.txt:1: byte 3" in first and "--encoding" in first and "absent.txt" in second


def test_a_batch_is_one_csv_table(cli, file_with):
    file_with(STORY, "=a.txt")
    done = cli("resolve", file_with(STORY, "b.txt").parent, "--format", "csv")
    assert [row["name"] for row in csv.DictReader(done.stdout.splitlines())] == ["Lena"] * 4


def test_a_folder_gives_its_text_files_in_reading_order(cli, file_with, tmp_path):
    for name in ("ch10.txt", "ch2.TXT", "._ch2.txt", "notes.py", ".git/a.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        file_with(STORY, name)
    cli("resolve", tmp_path, "--out", tmp_path / "all.jsonl")
    names = [json.loads(line)["id"] for line in (tmp_path / "all.jsonl").read_text().splitlines()]
    assert names == [str(tmp_path / name) for name in ("ch2.TXT", "ch10.txt")]
    assert sorted(tmp_path.glob(".all*")) == []


def test_conllu_reads_back_as_the_same_chains(cli, file_with, tmp_path):
    text = "The king's daughter saw her father. He smiled at her."
    files = file_with(text, "a.txt"), file_with(text, "b.txt")
    cli("resolve", *files, "--out", tmp_path / "out.conllu")
    expected = {
        frozenset((mention.start, mention.end) for mention in entity.mentions)
        for entity in anaphora.resolve(text).entities
    }
    for document in (documents := read_gold(tmp_path / "out.conllu")):
        assert document.text.strip() == text
        assert set(map(frozenset, document.chains)) == expected
    assert len(documents) == 2


def test_output_never_replaces_an_input(cli, file_with):
    path = file_with(STORY)
    for command in ("resolve", "rewrite"):
        assert cli(command, path, "--out", path).exit_code == 2
    assert path.read_text() == STORY


def test_an_unknown_resolver_is_named_once(cli, file_with):
    done = cli("resolve", *[file_with(STORY)] * 3, "--resolver", "oracle")
    assert (done.exit_code, done.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize("format", FORMATS)
def test_explain_any_text(cli, file_with, format):
    options = ["--resolver", "memory", "--pronoun", 2, "--format", format]
    shown = cli("explain", file_with(STORY), *options).stdout
    assert all(part in shown for part in ("She", "Lena", "activation"))


def test_query_and_shell_on_any_text(cli, file_with):
    options = ["--resolver", "memory", "--corpus", file_with(STORY)]
    done = cli("query", "refers(S, _, _, lena_1)", *options, "--until", 1, "--format", "json")
    assert json.loads(done.stdout) == [{"S": 1}, {"S": 1}]
    done = cli("shell", *options, input="A tall man came. He smiled.\nwhy\nundo\ncharacters\nwm\n")
    assert "3. He → A tall man" in done.stdout
    assert ("man" not in done.stdout.partition("Undone.")[2], done.stderr) == (True, "")


def test_a_text_memory_reads_each_sentence_once_and_can_read_all_again(monkeypatch):
    memory, read, calls = anaphora.TextMemory(), Reader._read_segment, []
    monkeypatch.setattr(Reader, "_read_segment", lambda *a: calls.append(len(a[1])) or read(*a))
    lines = ["Lena met Omar.", " ", "She thanked him. They left.", "He slept."]
    answers = [answer for line in lines for answer in memory.read(line)]
    document = memory.document
    assert (calls, answers) == ([1, 2, 1], memory.explain())
    assert [(number, sentence) for number, sentence, _ in answers] == [
        (1, 2),
        (2, 2),
        (3, 3),
        (4, 4),
    ]
    assert document.entities[answers[-1].pronoun.entity].name == "Omar"
    memory.read("Ida sang.")
    anaphora.resolve(STORY)
    memory.undo()
    assert memory.document == document


def test_two_text_memories_do_not_disturb_each_other():
    one, other = anaphora.TextMemory(), anaphora.TextMemory()
    one.read("Karl slept.")
    other.read("Anna woke.")
    anaphora.resolve(STORY)
    assert [memory.query("instance_name(_, N)") for memory in (one, other)] == [
        [{"N": "Karl"}],
        [{"N": "Anna"}],
    ]


@pytest.mark.parametrize("command", [["resolve"], ["rewrite"], ["meaning", "--file"]])
def test_a_document_past_the_limit_is_refused(cli, file_with, command):
    huge = b"He ran. " * 2_500_001
    for done in (cli(*command, file_with(huge)), cli(*command, "-", input=huge)):
        assert (done.exit_code, done.stderr.count("\n")) == (2, 1)
        assert "limit of 20,000,000 bytes" in done.stderr


def test_explain_reads_the_text_of_a_gold_file(cli, file_with):
    tale = conll("Ann/(1) met Tom/(2) .", "She/(1) smiled .")
    done = cli("explain", file_with(tale, "one.conll"), "--resolver", "memory")
    assert done.stdout.startswith("Pronoun 1, sentence 2: She → Ann")
    two = file_with(tale + conll("He ran .", name="other"), "two.conll")
    assert "holds 2 documents" in cli("explain", two, "--resolver", "memory").stderr


@pytest.mark.parametrize("format", ["text", "html"])
@pytest.mark.parametrize(
    "arguments", [["absent.json"], ["good.txt", "--encoding", "nope"], ["good.txt", "absent.txt"]]
)
def test_a_command_that_fails_leaves_its_output_as_it_was(
    cli, file_with, monkeypatch, arguments, format
):
    monkeypatch.chdir(file_with("Ann lost her hat.", "good.txt").parent)
    story = file_with("The only copy.", "story.txt")
    for _ in range(2):  # the second run finds the first one's journal
        assert cli("resolve", "--out", story, "--format", format, *arguments).exit_code == 2
        assert story.read_text() == "The only copy."


def test_nothing_is_written_if_no_file_could_be_read(cli, tmp_path):
    assert cli("resolve", "absent.txt", "--out", tmp_path / "out.json").exit_code == 2
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", ["resolve", "rewrite"])
def test_output_never_replaces_the_file_on_standard_input(file_with, command):
    path = file_with("Ann lost her hat.")
    with path.open() as text:
        arguments = [sys.executable, "-m", "anaphora", command, "--out", path]
        assert subprocess.run(arguments, stdin=text, capture_output=True).returncode == 2
    assert path.read_text() == "Ann lost her hat."


def test_a_private_output_stays_private(cli, file_with):
    out = file_with("", "out.txt")
    out.chmod(0o600)
    cli("resolve", file_with("Ann lost her hat."), "--out", out)
    assert (out.stat().st_mode & 0o777, "Ann" in out.read_text()) == (0o600, True)


def test_output_can_be_a_pipe(file_with):
    arguments = ["resolve", file_with("Ann lost her hat."), "--out", "/dev/fd/1"]
    done = subprocess.run([sys.executable, "-m", "anaphora", *arguments], capture_output=True)
    assert done.stdout == b"Ann lost her[Ann] hat.\n"
