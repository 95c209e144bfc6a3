"""What was written for release 0.2.0, or by it, still works. See released/README.md."""

import csv
import gzip
import json
import runpy
import shlex
import shutil
import tomllib
from pathlib import Path

import click
import pytest
from output_fields import fields

spacy = pytest.importorskip("spacy", reason="the text extra is not installed")

import anaphora  # noqa: E402
from anaphora.cli import main  # noqa: E402
from anaphora.english.encoder import installation  # noqa: E402

RELEASED = Path(__file__).parent / "released"
MANUAL = tomllib.loads((RELEASED / "commands.toml").read_text(encoding="utf-8"))
TEXT = "Lena lost her ticket."


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", MANUAL["command"], ids=lambda command: command["line"][:60])
def test_a_command(cli, command):
    arguments = shlex.split(command["line"]) + shlex.split(command.get("upgrade", ""))
    done = cli(*arguments, input=command.get("input"))
    assert done.exit_code == command.get("status", 0), done.output
    printed = " ".join((done.stdout + done.stderr).split())
    assert [line for line in command.get("shows", []) if line not in printed] == [], printed
    if "fields" in command:
        format = arguments[arguments.index("--format") + 1]
        assert set(command["fields"].split()) - fields(done.stdout, format) == set()


@pytest.mark.parametrize("name", MANUAL["options"])
def test_a_command_keeps_its_options(name):
    parameters = main.get_command(click.Context(main), name).params
    present = {option for parameter in parameters for option in parameter.opts}
    assert set(MANUAL["options"][name].split()) - present == set()


@pytest.mark.parametrize("program", sorted(RELEASED.glob("programs/*.py")), ids=lambda p: p.stem)
def test_a_program(program):
    runpy.run_path(program, run_name="__main__")


def test_a_users_modules_may_have_everyday_names():
    (pronoun,) = anaphora.resolve(TEXT, "plug-ins/neighbourly.pl").pronouns
    words = [word for cue in pronoun.cues for word in (cue.name, cue.detail)]
    assert words == ["english", "memory", "session", "tree"]


@pytest.mark.parametrize("resolver", ["memory", "neural"])
def test_stored_weights_are_the_ones_used(resolver):
    weights = Path(f"stored/{resolver}.tsv")
    if resolver == "neural":
        if not installation.has_extra() or installation.needs_encoder():
            pytest.skip("torch or the encoder is not installed")
        weights.write_bytes(gzip.decompress(Path("stored/neural.tsv.gz").read_bytes()))
    (stored,) = anaphora.resolve(TEXT, resolver, weights=weights).pronouns
    (shipped,) = anaphora.resolve(TEXT, resolver).pronouns
    assert stored.antecedent.text == "Lena"
    assert 0 != stored.score != shipped.score
    assert ("encoder" in [cue.name for cue in stored.cues]) == (resolver == "neural")


def test_a_sweep_file_gives_the_stored_figures(cli):
    def rows(path):
        with Path(path).open(newline="") as file:
            return list(csv.DictReader(file))

    cli("sweep", "examples/study.toml", "--out", "again.csv")
    for stored, again in zip(rows("stored/study.csv"), rows("again.csv"), strict=True):
        kept = [name for name in stored if not name.endswith("version")]
        assert [again[name] for name in kept] == [stored[name] for name in kept]


def test_stored_json_means_what_it_meant(cli):
    def answers(record):
        return [
            (*map(pronoun.get, ("text", "start", "end", "kind", "case")), entity["name"])
            for pronoun in record["pronouns"][:2]
            for entity in [record["entities"][pronoun["entity"]]]
        ]

    again = json.loads(cli("resolve", "examples/station.txt", "--format", "json").stdout)
    assert answers(again) == answers(json.loads(Path("stored/station.json").read_text()))


@pytest.mark.parametrize("has_user_data", [True, False])
def test_saved_docs_open_whole(has_user_data):
    import anaphora.resolving.component  # noqa: F401

    name = "docs" if has_user_data else "docs-without-user-data"
    stored = spacy.tokens.DocBin(store_user_data=has_user_data).from_disk(f"stored/{name}.spacy")
    (doc,) = stored.get_docs(spacy.blank("en").vocab)
    links = [(token.text, token._.antecedent.text) for token in doc if token._.antecedent]
    assert links == [("her", "Lena"), ("it", "her ticket")]
    assert [span.text for span in doc.spans["coref_clusters_1"]] == ["Lena", "her"]
    if has_user_data:
        assert [record["text"] for record in doc._.pronouns if record["cues"]] == ["her", "it"]
