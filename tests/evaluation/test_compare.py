"""anaphora compare."""

import json

import pytest

pytest.importorskip("spacy", reason="the text extra is not installed")

TALE = "[John|1] hit [Bill|2]. [He|2] cried. [Mary|3] came. [She|3] smiled."
PAIR = ["--resolver", "brown", "--resolver", "hobbs"]


def tables(cli, *arguments):
    return json.loads(cli("compare", *arguments, "--format", "json").stdout)


def test_two_resolvers_and_where_they_disagree(cli, file_with):
    found = tables(cli, file_with(TALE), *PAIR)
    assert [(row["resolver"], row["right"], row["scored"]) for row in found["accuracy"]] == [
        ("brown", 2, 2),
        ("hobbs", 1, 2),
    ]
    assert [(row["lead"], row["low"], row["high"]) for row in found["leads"]] == [(50, 0, 100)]
    (row,) = found["disagreements"]
    assert (row["start"], row["brown"], row["hobbs"], row["right"]) == (15, "Bill", "John", "brown")
    assert row["pronoun"].startswith("John hit Bill. [He] cried.")


def test_by_default_every_resolver_reads_both_tales(cli):
    rows = tables(cli)["accuracy"]
    assert {row["corpus"] for row in rows} == {"three-brothers", "rumpelstiltskin"}
    assert {"memory", "hobbs", "lappin-leass", "thompson"} < {row["resolver"] for row in rows}
    assert all(row["low"] < row["accuracy"] < row["high"] for row in rows)
    assert all(row["words_per_second"] > 0 for row in rows)


def test_it_scores_as_evaluate_does(cli):
    arguments = ["three-brothers", "--resolver", "mitkov"]
    evaluated = json.loads(cli("evaluate", *arguments, "--format", "json").stdout)
    (row,) = tables(cli, *arguments)["accuracy"]
    columns = ("scored", "right", "accuracy", "low", "high")
    assert [row[key] for key in columns] == [evaluated["referent_accuracy"][0][k] for k in columns]


@pytest.mark.parametrize("name", ["story.txt", "story.md"])
def test_untagged_text_shows_only_the_disagreements(cli, file_with, name):
    found = tables(cli, file_with("John hit Bill. He cried. Mary came. She smiled.", name), *PAIR)
    (row,) = found.pop("disagreements")
    assert (row["start"], row["brown"], row["hobbs"]) == (15, "Bill", "John")
    assert not any(found.values())


def test_a_setting_reaches_the_resolvers(cli, file_with):
    found = tables(cli, file_with(TALE), *PAIR, "--set", "faintest=99")
    assert [row["right"] for row in found["accuracy"]] == [0, 0]


def test_accuracy_against_the_share_answered(cli, file_with):
    text = "[Tom|1] sang. [He|1] smiled. [Mary|2] came. " + "The rain fell all night. " * 15
    tale = file_with(text + "[She|2] left.")
    rows = tables(cli, tale, "--resolver", "hobbs", "--faintest", "0.9")["resolution_failure"]
    assert [(row["faintest"], row["answered"], row["right_if_answered"]) for row in rows] == [
        (0, 100, 100),
        (0.9, 50, 100),
    ]


def test_a_gap_example_counts_as_one_pronoun(cli, file_with):
    header = "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL"
    example = ["x-1", "John hit Bill. He cried.", "He", "15", "John", "0", "FALSE", "Bill", "9"]
    lines = [header, "\t".join([*example, "TRUE", "none"])]
    found = tables(cli, gap := file_with("\n".join(lines), "gap.tsv"), *PAIR)
    assert [(row["right"], row["scored"]) for row in found["accuracy"]] == [(1, 1), (0, 1)]
    evaluated = json.loads(cli("evaluate", gap, *PAIR, "--format", "json").stdout)
    assert found["gap_f1"] == evaluated["gap_f1"] != []


def test_nothing_answered_has_no_accuracy(cli, file_with):
    row = tables(cli, file_with(TALE), *PAIR, "--faintest", "99")["resolution_failure"][1]
    assert (row["answered"], row["right_if_answered"]) == (0, None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--resolver", "hobs"], "hobs is not a resolver"),
        (["--faintest", "nan"], "--faintest"),
        (["no-such-corpus"], "no-such-corpus"),
    ],
)
def test_bad_input(cli, arguments, message):
    done = cli("compare", *arguments)
    assert done.exit_code == 2
    assert message in done.stderr


def test_two_jobs_give_the_same_verdicts(cli):
    one, two = (tables(cli, *PAIR, "--jobs", jobs) for jobs in (1, 2))
    assert one["disagreements"] == two["disagreements"] != []
