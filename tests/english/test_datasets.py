"""Records, and `rewrite` over many files."""

import csv
import json

import pytest
import saved_as

import anaphora
from anaphora.english.rewriting.rewriter import Rewriter

ALL = "--confidence", 0


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("a.jsonl", '{"n":1.50,  "text" : "Karl \\ud83d\\ude00 ran.\\n@ fell.", "b": "He"}\r\n\n'),
        ("a.jsonl", '\ufeff{"text": null}\n{"meta": {"text": "He"}, "text": "Karl ran. @ fell."}'),
        ("a.json", '[\n  {"text": "Karl ran. @ fell."},\n  {"text": "He fell."}\n]\n'),
        ("a.csv", 'id,text,b\r\n"a ""1""","Karl ran,\r\n""fast"". @ fell.",He\r\n,,\r\n'),
        ("a.csv", "\ufeffExport, May\n\nid; Text \n1; Karl ran, fast. @ fell.\n2;He fell.\n"),
        ("a.jsonl", '[\n  {"text": "<p>Karl ran.<br /><a href=/it>@</a> fell.\\u0000"}\n]\n'),
        ("a.tsv", "n,text\n1,Karl ran. @ fell.\n"),
        ("a.csv", "text\nKarl ran, fast. @ fell.\rHe fell."),
        ("a.tsv", 'text\tn\n"Go," said Karl. @ fell.\t1\n"Karl ran.\n@ fell."\t2\n'),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_dataset_keeps_every_other_byte(cli, file_with, name, saved, encoding):
    before, after = (saved.replace("@", who).encode(encoding) for who in ("He", "Karl"))
    done = cli("rewrite", file_with(before, name), *ALL, "--encoding", encoding)
    assert (done.exit_code, done.stdout_bytes) == (0, after)


def test_a_new_comma_is_quoted(cli, file_with):
    path = file_with("n;text\n1;Ann, Eva and Karl came. They sang.\n", "a.csv")
    assert "1;Ann, Eva and Karl came. Ann, Eva and Karl sang." in cli("rewrite", path, *ALL).stdout
    path = file_with("n,text\n1,Ann and Eva and Karl came. They sang.\n", "a.csv")
    (row,) = csv.DictReader(cli("rewrite", path, *ALL).stdout.splitlines())
    assert row["text"].endswith("Ann, Eva and Karl sang.")


def test_each_record_is_a_document(cli, file_with):
    lines = [{"id": "x", "a": {"body": "Eva met Karl."}}, {"a": {"body": "She left."}}]
    path = file_with("\n".join(map(json.dumps, lines)), "a.jsonl")
    done = cli("resolve", path, "--field", "a.body", "--format", "json")
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["id"], second["id"]) == (f"{path}#x", f"{path}#2")
    assert [(p["start"], p["antecedent"]) for p in second["pronouns"]] == [(0, None)]


@pytest.mark.parametrize(
    ("name", "saved"), [("a.csv", "n,body\n"), ("a.jsonl", '{"body": 1}\n' * 9)]
)
def test_a_missing_field_is_said_once(cli, file_with, name, saved):
    (message,) = cli("resolve", file_with(saved, name)).stderr.splitlines()
    assert "--field" in message and "body" in message


def test_a_first_record_without_the_field_is_only_a_bad_record(cli, file_with):
    done = cli("resolve", file_with('{"n": 1}\n{"text": "Karl ran."}', "a.jsonl"))
    assert (done.exit_code, done.stdout.endswith("Karl ran.\n")) == (2, True)


def test_a_bad_record_is_named_and_kept(cli, file_with):
    french = "Elle a acheté des pommes et il les a mangées dans la rue."
    bad = ["{oops", "[1]", '{"text": 3}', '{"n": 1}', json.dumps({"text": french})]
    saved = "\n".join(['{"text": "Karl ran. @ fell."}', *bad, '{"text": "Karl sat. @ ate."}'])
    done = cli("rewrite", file_with(saved.replace("@", "He"), "a.jsonl"), *ALL)
    assert (done.exit_code, done.stdout) == (2, saved.replace("@", "Karl"))
    places = [line.split("a.jsonl")[1][:2] for line in done.stderr.splitlines()[:-1]]
    assert places == [":2", ":3", ":4", ":5", "#6"]


def test_a_row_that_does_not_fit_its_header_is_named(cli, file_with):
    path = file_with('n,text\n1,Karl ran, and he fell.\n2\n3,"open\n4,Karl sat.\n', "a.csv")
    done = cli("resolve", path)
    assert [line.split("a.csv")[1][:2] for line in done.stderr.splitlines()] == [":2", ":3", ":4"]
    assert "Karl sat." in done.stdout


def test_a_dataset_that_breaks_off_is_not_written(cli, file_with, tmp_path):
    path = file_with(b'{"text": "Karl ran."}\n' * 999 + b"\xe9", "a.jsonl")
    assert "a.jsonl:1000:" in cli("rewrite", path, "--out", tmp_path / "b.jsonl").stderr
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("encoding", "saved_as"), [("utf-8", "utf-8"), ("utf-16", "utf-16-be"), ("utf-8-sig", "utf-8")]
)
def test_rewrite_leaves_every_other_byte_alone(cli, file_with, encoding, saved_as):
    before, after = (f"\ufeffZoë!\r\n\r\nKarl sat. {who} slept." for who in ("He", "Karl"))
    done = cli("rewrite", file_with(before.encode(saved_as)), "--encoding", encoding, *ALL)
    assert done.stdout_bytes == after.encode(saved_as)


def test_what_was_left_is_counted_on_standard_error(cli):
    done = cli("rewrite", *ALL, input='Karl lost his hat. "He is sad," Eva said.')
    assert (
        done.stderr == "Replaced 1 of 2 pronouns and left 1: 1 in quotations, headings or code.\n"
    )


def test_changes_as_a_table(cli, file_with):
    text = "# Café\n\nThe *customer* phoned. They want a refund.\n"
    done = cli("rewrite", file_with(text, "a.md"), *ALL, "--format", "csv")
    rows = list(csv.DictReader(done.stdout.splitlines()))
    assert [
        (text[int(row["start"]) : int(row["end"])], row["new"], row["kind"]) for row in rows
    ] == [
        ("They", "The customer", "pronoun"),
        ("want", "wants", "verb"),
    ]


@pytest.fixture
def shelf(tmp_path, file_with):
    (tmp_path / "in" / "deep").mkdir(parents=True)
    file_with("Karl ran. He fell.", "in/a.md")
    file_with("text\n" + "Karl ran. He fell.\n" * 3, "in/deep/b.csv")
    file_with(saved_as.docx(["Karl ran. He fell."]), "in/c.docx")
    file_with(saved_as.pdf(["Karl ran. He fell.", "The end."], lines_a_page=1), "in/d.pdf")
    return tmp_path / "in"


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_a_folder_is_copied_alike_by_any_number_of_jobs(cli, shelf, tmp_path):
    for jobs in (1, 2):
        assert (
            cli("rewrite", shelf, *ALL, "--jobs", jobs, "--out", tmp_path / str(jobs)).exit_code
            == 0
        )
    copies = contents(tmp_path / "1")
    assert copies == contents(tmp_path / "2")
    assert sorted(copies) == ["a.md", "c.docx", "d.pdf.txt", "deep/b.csv"]
    documents = [document for _, document in anaphora.resolve_files(tmp_path / "1")]
    assert ["Karl ran. Karl fell." in document.text for document in documents] == [True] * 6


def test_an_interrupted_rewrite_goes_on(cli, shelf, tmp_path, monkeypatch):
    revision, calls = Rewriter.revision, []

    def interrupted(*arguments):
        calls.append(1)
        if len(calls) == 5:
            raise KeyboardInterrupt
        return revision(*arguments)

    monkeypatch.setattr(Rewriter, "revision", interrupted)
    arguments = "rewrite", shelf, *ALL, "--out", tmp_path / "out"
    assert (cli(*arguments).exit_code, (tmp_path / "out").exists()) == (130, False)
    assert "Replaced 6 of" in cli(*arguments).stderr
    assert (len(calls), contents(tmp_path / "out")["deep/b.csv"].count(b"Karl")) == (7, 6)


def test_copies_never_replace_their_files(cli, shelf):
    before = contents(shelf)
    assert "this is an input" in cli("rewrite", shelf, *ALL, "--out", shelf).stderr
    assert contents(shelf) == before


def test_a_file_is_rewritten_from_python(shelf, tmp_path):
    assert anaphora.rewrite_file(shelf / "deep" / "b.csv", tmp_path / "b.csv", 0) == 3
    assert (tmp_path / "b.csv").read_text() == "text\n" + "Karl ran. Karl fell.\n" * 3
    with pytest.raises(anaphora.InputError, match="this is an input"):
        anaphora.rewrite_file(shelf / "a.md", shelf / "a.md")
