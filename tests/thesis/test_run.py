"""`anaphora run`, and the reading of corpora."""

import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anaphora.errors import InputError
from anaphora.support.tables import FORMATS
from anaphora.thesis.corpus import Corpus, load_corpus
from anaphora.thesis.runs import run_corpus

TALE = load_corpus("rumpelstiltskin").text


def outcome(text, **choices):
    run = run_corpus(Corpus("tale", text), choices)
    return run.ticks, run.pronouns, run.working_memory


def test_the_json_contract(cli, file_with):
    path = file_with("There was a man who had three sons.\n")
    run = json.loads(cli("run", path, "--model", "thompson", "--decay", 1, "--format=json").stdout)
    assert run["ticks"] == 188
    assert run["working_memory"] == [["son:2", "man:1"]]
    assert run["pronouns"] == [
        {"sentence": 1, "word": "there", "antecedent": None, "tag": None, "verdict": "untagged"}
    ]


@pytest.mark.parametrize("format", FORMATS)
def test_every_format(cli, format):
    assert "son:2" in cli("run", "three-brothers", "--format", format).stdout


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TALE.replace("\n", "\r\n"),
        TALE.replace("\n", "\r"),
        TALE.replace("\n", "\n\n"),
        TALE.replace("'", "’").replace("gold.", "“gold.” 👩‍🌾❤️"),
        TALE.replace(".", ""),
        TALE.upper(),
        TALE.lower(),
        "Rumpelstiltskin\n" + TALE,
        "The Miller's Tale\nby the Brothers Grimm\n\n" + TALE,
        *(textwrap.fill(TALE, width) for width in (20, 33, 72)),
    ],
    ids=lambda saved: repr(saved[:25]),
)
def test_a_file_as_people_save_it(file_with, saved):
    assert outcome(load_corpus(file_with(saved)).text) == outcome(TALE)


def test_an_empty_corpus():
    assert outcome("") == (0, [], [])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("A man sat.\nThe kign ran.", ':2: unknown word "kign"; the nearest known words are king,'),
        ("The kign ran\nA man sat.", ':1: unknown word "kign"'),
        (
            "A man sat.\n\nThe king ran the the.",
            ':3: no parse; it got as far as "the king ran the"',
        ),
        ("The king ran to", "the sentence ends too soon"),
        ("And sat.", 'no sentence begins with "and"'),
        ("He said that " * 12 + "the.", ":1: the parse was stopped"),
        pytest.param("the " * 1001, ":1: a sentence may have 1,000 words", id="long sentence"),
        pytest.param("A " + "x" * 101, ":1: a word may have 100 letters", id="long word"),
        ("A man sat.\n[He|1 ran.", ":2: broken tag"),
        ("A man sat.\nA caf\xe9.".encode("latin-1"), ":2: byte 16 is not utf-8 text"),
        ("A man sat.".encode("utf-16-le"), "--encoding"),
    ],
)
def test_bad_input_gets_one_line(cli, file_with, content, message):
    done = cli("run", file_with(content), "--set", "grammar=thesis")
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "tale.txt:" in done.stderr
    assert message in done.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--decay 1.01", "decay must be a number above 0 and at most 1, not 1.01"),
        ("--decay 0", "above 0"),
        ("--decay nan", "not nan"),
        ("--model act-r --decay -0.1", "from 0 to 1"),
        ("--model hobbs", "expected thompson, act-r"),
        ("--transfer relu", "one of hardlim, satlins, logsig, tansig"),
        ("--set capacity=1.5", "a whole number"),
        ("--set speed=1", "speed is not a parameter"),
    ],
)
def test_a_bad_parameter_is_refused(cli, options, message):
    done = cli("run", "three-brothers", *options.split())
    assert (done.exit_code, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr


@given(st.lists(st.sampled_from([*"[]|.'#\n\r\0é\\", " he", " ran", " the", " king", "1"])))
def test_any_text_is_read_or_refused_with_its_line(pieces):
    try:
        ticks, _, states = outcome("".join(pieces))
    except InputError as error:
        assert str(error).split(":")[1].isdigit()
    else:
        assert (ticks > 0) == bool(states)


def test_capacity_bounds_working_memory():
    assert max(map(len, outcome(TALE, capacity=4)[2])) == 4


def test_pronouns_can_be_kept_from_becoming_concepts():
    assert any("she:1" in state for state in outcome(TALE)[2])
    assert not any("she:1" in state for state in outcome(TALE, pronoun_concepts=False)[2])


def test_only_the_final_parse_may_pay():
    # sentence 2, clause, argument, group, phrase 2, head; predicate, phrase, group, core
    assert outcome("He ran.", ticks="final")[0] == 12


def test_reactivation_keeps_a_referent_in_memory():
    text = "The king sat. " + "He ran. " * 6
    assert "king:1" not in outcome(text, decay=0.995)[2][-1]
    assert "king:1" in outcome(text, decay=0.995, reactivation=True)[2][-1]
