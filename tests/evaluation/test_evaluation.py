import json

import pytest
from gold_samples import GAP_HEADER, MILLER, conll, gap_row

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
    }


def test_the_winobias_gap(cli, file_with, tmp_path):
    right, wrong = "1 [Mary] met John and [she] left.\n", "2 Mary met [John] and [she] left.\n"
    file_with(right, "pro_stereotyped.txt")
    file_with(right + wrong, "anti_stereotyped.txt")
    scores = {row["group"]: row["accuracy"] for row in tables(cli, tmp_path)["winobias"]}
    assert scores == {"pro": 100.0, "anti": 50.0, "pro minus anti": 50.0}


def test_a_bundled_tale_is_read_as_raw_text(cli):
    everything = tables(cli, "rumpelstiltskin")["referent_accuracy"][0]
    assert everything["scored"] == 73
    assert everything["right"] > 38


@pytest.mark.parametrize("format", FORMATS)
def test_every_table_format(cli, file_with, format):
    assert "100.0" in cli("evaluate", file_with(MILLER), "--format", format).stdout


@pytest.mark.parametrize(
    "content, options, message",
    [
        (conll("It rained ."), [], "no third-person pronoun has a noun before it"),
        (MILLER, ["--resolver", "oracle"], "oracle"),
        (MILLER, ["--weights", "absent.tsv"], "absent.tsv"),
    ],
)
def test_bad_input_gets_one_line(cli, file_with, content, options, message):
    result = cli("evaluate", file_with(content), *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert result.stderr.count("\n") == 1
