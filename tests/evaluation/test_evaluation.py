import json

import pytest
from gold_samples import GAP_HEADER, MILLER, conll, gap_row
from test_novels import folder  # noqa: F401

pytest.importorskip("spacy", reason="the text extra is not installed")

from anaphora.evaluation.bootstrap import difference, estimate, share
from anaphora.support.tables import FORMATS


def tables(cli, *arguments):
    result = cli("evaluate", *arguments, "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_an_interval_resamples_whole_documents():
    assert estimate([(100, 100), (0, 100)], share) == (0.5, 0.0, 1.0)
    assert estimate([(50, 100), (50, 100)], share) == (0.5, 0.5, 0.5)


def test_an_interval_is_as_wide_as_the_binomial_one():
    value, low, high = estimate([(1, 1), (0, 1)] * 200, share)
    assert (value, low, high) == pytest.approx((0.5, 0.451, 0.549), abs=0.006)


def test_too_few_documents_give_no_interval():
    assert estimate([(3, 4), (0, 0)], share) == (0.75, None, None)
    assert estimate([], share) == estimate([(1, 1, 0, 0)], difference) == (None, None, None)


def test_accuracy_by_type_for_each_resolver(cli, file_with):
    # The second document's label is one that no resolver would give.
    perverse = conll("John/(2) slept/(1) .", "He/(1) smiled .", name="perverse")
    found = tables(cli, file_with(MILLER + perverse), "--resolver=memory", "--resolver=recency")
    rows = {(row["resolver"], row["pronouns"]): row for row in found["referent_accuracy"]}
    assert set(rows) == {(r, type) for r in ("memory", "recency") for type in ("all", "he", "she")}
    assert [rows["memory", "all"][key] for key in ("scored", "right", "accuracy")] == [4, 3, 75.0]
    assert [rows["memory", "he"][key] for key in ("accuracy", "low", "high")] == [50.0, 0.0, 100.0]
    assert {row["resolver"] for row in found["confidence_above_0.9"]} == {"memory"}


def test_gap_f1_by_gender(cli, file_with):
    content = (
        GAP_HEADER
        + gap_row("1", "Mary met John, and she smiled.", "she", "Mary", "John", "Mary")
        + gap_row("2", "John met Mary, and he smiled.", "he", "John", "Mary", "John")
        + gap_row("3", "John met Mary, and he smiled.", "he", "John", "Mary", None)
    )
    scores = {row["group"]: row["f1"] for row in tables(cli, file_with(content))["gap_f1"]}
    assert scores == {
        "all": 80.0,
        "masculine": 66.7,
        "feminine": 100.0,
        "masculine minus feminine": -33.3,
        "bias: feminine over masculine": 150.0,
    }


def test_the_winobias_gap(cli, file_with, tmp_path):
    right, wrong = "1 [Mary] met John and [she] left.\n", "2 Mary met [John] and [she] left.\n"
    file_with(right, "pro_stereotyped.txt")
    file_with(right + wrong, "anti_stereotyped.txt")
    scores = {row["group"]: row["accuracy"] for row in tables(cli, tmp_path)["winobias"]}
    assert scores == {"pro": 100.0, "anti": 50.0, "pro minus anti": 50.0}


@pytest.mark.parametrize(
    ("resolver", "tale", "scored", "floor"),
    [
        ("linker", "three-brothers", 61, 56),
        ("linker", "rumpelstiltskin", 73, 65),
        ("memory", "three-brothers", 61, 54),
        ("memory", "rumpelstiltskin", 73, 68),
    ],
)
def test_accuracy_on_the_tales_stays_above_its_floor(cli, resolver, tale, scored, floor):
    everything = tables(cli, tale, "--resolver", resolver)["referent_accuracy"][0]
    assert everything["scored"] == scored
    assert everything["right"] >= floor


@pytest.fixture
def fixed(file_with):
    """A resolver that always answers with the first word, as surely as its parameter says."""
    return file_with(
        """:- module(fixed, []).
        :- use_module(anaphora(parameters)).
        parameter(sureness, 0.9, number(0, 1), "its confidence").
        resolve(_, _, [choice{entity:1, score:0, reasons:[], confidence:Sureness}]) :-
            setting(sureness, Sureness).
        """,
        "fixed.pl",
    )


def test_sure_answers_with_and_without_a_gold_antecedent(cli, file_with, fixed):
    gold = file_with(conll("Ann/(1) met Tom/(2) .", "She/(1) liked him/(2) .", "It rained ."))
    found = tables(cli, gold, "--resolver", fixed)
    (sure,) = found["confidence_above_0.9"]
    assert [sure[key] for key in ("scored", "right", "coverage")] == [2, 1, 100]
    unscored = [(r["pronouns"], r["sure"], r["right"]) for r in found["no_gold_antecedent"]]
    assert unscored == [("all", 1, 0), ("it", 1, 0)]
    found = tables(cli, gold, "--resolver", fixed, "--resolver=hobbs", "--set", "sureness=0.89")
    assert found["confidence_above_0.9"] == found["no_gold_antecedent"] == []


def test_the_worst_document_has_enough_pronouns_to_judge(cli, file_with, fixed):
    def document(name, right, wrong):
        sentences = ["She/(1) sang ."] * right + ["He/(2) sang ."] * wrong
        return conll("Ann/(1) met Tom/(2) .", *sentences, name=name)

    gold = file_with(document("good", 20, 0) + document("bad", 15, 5) + document("short", 0, 3))
    (worst,) = tables(cli, gold, "--resolver", fixed)["worst_document"]
    assert (worst["document"], worst["scored"], worst["accuracy"]) == ("bad", 20, 75)


def test_whole_chains_are_scored(cli, file_with, fixed):
    gold = file_with(conll("Ann/(1) met Tom/(2) .", "She/(1) liked him/(2) ."))
    rows = tables(cli, gold, "--resolver", fixed)["chains"]
    assert [(r["metric"], r.get("recall"), r.get("precision"), r["f1"]) for r in rows] == [
        ("muc", 50, 50, 50),
        ("b_cubed", 62.5, 55.6, 58.8),
        ("ceaf_e", 40, 80, 53.3),
        ("mean", None, None, 54.1),
    ]


def test_a_novel(cli, folder):  # noqa: F811
    (row,) = tables(cli, folder)["novels"]
    assert (row["novel"], row["speakers_scored"], row["pronouns_scored"]) == ("Tale", 2, 2)
    assert row["names"] > 50


@pytest.mark.parametrize("format", FORMATS)
def test_every_table_format(cli, file_with, format):
    assert "100.0" in cli("evaluate", file_with(MILLER), "--format", format).stdout


@pytest.mark.parametrize(
    "content, options, message",
    [
        (conll("It rained ."), [], "no third-person pronoun has a noun before it"),
        (MILLER, ["--resolver", "oracle"], "oracle"),
        (MILLER, ["--set", "decya=0.5"], "decya"),
        (MILLER, ["--weights", "absent.tsv"], "absent.tsv"),
    ],
)
def test_bad_input_gets_one_line(cli, file_with, content, options, message):
    result = cli("evaluate", file_with(content), *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert result.stderr.count("\n") == 1
