"""query, parse, explain, check and findings."""

import json
from xml.etree import ElementTree

import pytest

from anaphora.support.tables import FORMATS
from anaphora.thesis.studies.significance import mcnemar, wilson_interval


@pytest.mark.parametrize("format", FORMATS)
def test_query_until_a_sentence(cli, format):
    options = ["--corpus", "three-brothers", "--until", 1, "--format", format]
    shown = cli("query", "wm_workingMemory(X)", *options).stdout
    assert "son:2" in shown
    assert "world:1" not in shown


def test_query_exit_status(cli):
    assert [cli("query", goal).exit_code for goal in ("true", "fail", "(")] == [0, 1, 2]
    assert cli("query", "true", "--corpus", "three-brothers", "--until", 49).exit_code == 2


def test_what_a_goal_prints_does_not_spoil_json(cli):
    done = cli("query", "write(noise), X = 1", "--format", "json")
    assert (json.loads(done.stdout), done.stderr) == ([{"X": 1}], "noise")


def test_parse(cli):
    text = "A man sat. He ran in the park."
    assert "noun he → man:1" in cli("parse", text).stdout
    assert cli("parse", text, "--format", "term").stdout.startswith("sent(np(noun(he, ant(man:1)))")
    assert "188 ticks" in cli("parse", "There was a man who had three sons").stdout
    trees = {cli("parse", "I saw a man with a telescope", "--nth", n).stdout for n in (1, 2)}
    assert len(trees) == 2
    labels = [each.text for each in ElementTree.XML(cli("parse", text, "--format", "svg").stdout)]
    assert {"sent", "ant", "man:1", "park"} <= set(labels)


@pytest.mark.parametrize("format", FORMATS)
def test_explain_one_pronoun(cli, format):
    shown = cli("explain", "three-brothers", "--sentence", 9, "--format", format).stdout
    assert all(part in shown for part in ("outscored", "lack of information", "father:1", "2.370"))


def test_explain_lists_the_wrong_ones(cli):
    found = json.loads(cli("explain", "three-brothers", "--format", "json").stdout)
    assert sum(each["verdict"] != "untagged" for each in found) == 61 - 51


def test_check_lists_everything_at_once(cli, file_with):
    path = file_with("A kign sat.\nThe the.\nA kign saw a zebra.\nHe ran.\n")
    done = cli("check", path, "--format", "json")
    assert [(row["line"], row["problem"]) for row in json.loads(done.stdout)] == [
        (1, "unknown word"),
        (2, "no parse"),
        (3, "unknown word"),
    ]
    assert (done.exit_code, cli("check", "rumpelstiltskin").exit_code) == (2, 0)


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("noun(zebra, any).\nnoun(yak, male).", "words.pl:2: expected one of [masc,"),
        ("% mine\rnoun(Zebra, any).", "words.pl:2: write words in lower case"),
        ("noun(zebra, any)\nverb(neigh).", "words.pl:1: syntax error"),
        (":- halt.", "words.pl:1: :-halt is not an entry"),
        ("verb(go, [pst(went)]).", "words.pl:1: expected a list from"),
    ],
)
def test_a_bad_file_of_words(cli, file_with, entries, message):
    done = cli("run", "three-brothers", "--words", file_with(entries, "words.pl"))
    assert done.exit_code == 2
    assert message in done.stderr


def test_check_finds_a_tag_that_cannot_score(cli, file_with):
    done = cli("check", file_with("A [man|1] sat.\n[He|7] ran."), "--format", "json")
    assert [(row["line"], row["problem"]) for row in json.loads(done.stdout)] == [(2, "lone tag")]


def test_a_word_that_is_already_known_costs_no_ticks(cli, file_with):
    words = file_with("\ufeffnoun(man, masc, [plural(men)]).\r\nverb(love).\r\n", "words.pl")
    plain = cli("run", "three-brothers").stdout
    assert cli("run", "three-brothers", "--words", words).stdout == plain


MODEL = (
    ":- module({}, []).\ndefault(decay, 0.999).\ndefault(transfer, tansig).\ndecay_range(0, 1).\n"
)


def test_a_fading_model_of_ones_own(cli, file_with):
    rule = "faded(Decay, Ticks, Before, After) :- After is Before * Decay ** Ticks.\n"
    path = file_with(MODEL.format("memory") + rule, "copy.pl")
    bundled = cli("run", "three-brothers", "--decay", 0.999).stdout
    assert cli("run", "three-brothers", "--model", path).stdout == bundled


@pytest.mark.parametrize(
    ("name", "rule", "message"),
    [
        ("lacking", "", "must define faded/4 or base_level/4"),
        ("garbled", "faded(_, _, _ :- .\n", "garbled.pl:5"),
        ("endless", "faded(_, _, _, _) :- repeat, fail.\n", "it does not end"),
        ("partial", "faded(_, T, B, A) :- B > 0.9, A is B * 0.99 ** T.\n", "it fails"),
        ("by_age", "faded(D, T, B, A) :- A is B / (1 + T) ** D.\n", "define base_level/4 instead"),
        ("failing", "faded(_, _, _, _) :- fail.\n", "failing.pl"),
        ("dividing", "base_level(_, _, _, B) :- B is 1/0.\n", "dividing.pl"),
    ],
)
def test_a_broken_model(cli, file_with, name, rule, message):
    done = cli(
        "run", "three-brothers", "--model", file_with(MODEL.format(name) + rule, f"{name}.pl")
    )
    assert (done.exit_code, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr


def test_statistics_against_textbook_values():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert mcnemar([True] * 9 + [False], [False] * 9 + [True]) == (9, 1, pytest.approx(22 / 1024))


def test_findings(cli):
    found = json.loads(cli("findings", "--format", "json").stdout)
    assert [row["correct"] for row in found["intervals"] if row["system"] == "thompson"] == [
        51,
        64,
        115,
    ]
    paired = found["paired_tests"][0]
    assert paired["only thompson"] - paired["only the other"] == 51 - 33
    assert len(found["ablations"]) == 9
    assert found["held_out_decay"][0]["highest"] == 63


def test_a_right_concept_that_tied_was_not_outscored(cli):
    printed = cli("explain", "three-brothers", "--model", "act-r", "--pronoun", 44).stdout
    assert "It tied with father:1 and son:1" in printed
    assert "The right concept (son:1) lost only that tie." in printed
