"""Fitting the resolver's weights."""

import itertools

import pytest
from click.testing import CliRunner

pytest.importorskip("spacy")

import numpy as np

from anaphora.cli import main
from anaphora.english.resolver import resolve
from anaphora.errors import InputError
from anaphora.evaluation.referent_accuracy import GoldIndex
from anaphora.fitting.cues import gold_labels
from anaphora.fitting.logit import Instances, Likelihood
from anaphora.gold import GoldDocument

NAMES = ["Tom", "Bill", "Henry", "Paul", "George"]


def gold_file(path, chain):
    """Texts like "Tom met Bill. He left.", in which *He* is always mention number `chain`."""
    lines = []
    for number, (first, second) in enumerate(itertools.permutations(NAMES, 2)):
        marks = ["(0)", "-", "(1)", "-", f"({chain})", "-", "-"]
        words = [first, "met", second, ".", "He", "left", "."]
        lines.append(f"#begin document (d{number}); part 0")
        for place, (word, mark) in enumerate(zip(words, marks, strict=True)):
            lines.append("\t".join([f"d{number}", "0", str(place), word, *"_" * 8, mark]))
        lines += ["", "#end document"]
    path.write_text("\n".join(lines) + "\n")
    return str(path)


def fit(*arguments):
    return CliRunner().invoke(main, ["fit", *map(str, arguments)])


@pytest.mark.parametrize(("chain", "answer"), [(0, "Mark"), (1, "David")])
def test_the_resolver_learns_what_the_gold_data_says(tmp_path, chain, answer):
    weights = tmp_path / "weights.tsv"
    assert fit(gold_file(tmp_path / "gold.conll", chain), "--out", weights).exit_code == 0
    assert (
        resolve("Mark met David. He left.", weights=weights).pronouns[0].antecedent.text == answer
    )


def test_a_group_of_cues_can_be_left_out(tmp_path):
    gold, weights = gold_file(tmp_path / "gold.conll", 0), tmp_path / "weights.tsv"

    def groups(*options):
        assert fit(gold, "--out", weights, *options).exit_code == 0
        pronoun = resolve("Mark met David. He left.", weights=weights).pronouns[0]
        return {cue.name for cue in pronoun.cues}

    assert "role" in groups() - groups("--without", "role")


def test_a_file_that_was_cut_short_is_refused(tmp_path):
    weights = tmp_path / "weights.tsv"
    fit(gold_file(tmp_path / "gold.conll", 0), "--out", weights)
    _, count, *lines = weights.read_text().splitlines(keepends=True)
    weights.write_text("".join([count, *lines[:-1]]))
    with pytest.raises(InputError, match=f"cut short, with {len(lines) - 1} of its"):
        resolve("He left.", weights=weights)
    weights.write_text("".join(lines))  # as 0.1.0 wrote it
    assert (
        resolve("Mark met David. He left.", weights=weights).pronouns[0].antecedent.text == "Mark"
    )


def test_a_possessed_noun_is_no_mention_of_its_owner():
    text = "Tom hurt his leg."
    gold = GoldIndex(GoldDocument("d", text, (((0, 3), (9, 12)),)))
    mentions = {
        m.start: m for entity in resolve(text).entities for m in entity.mentions if m.kind != "he"
    }
    assert [mentions[start].text for start in sorted(mentions)] == ["Tom", "his leg"]
    assert gold_labels(gold, mentions) == {0: 0}


def test_refusals(tmp_path):
    gold = gold_file(tmp_path / "gold.conll", 2)
    for arguments, cause in [
        (["--out", gold], "this is an input"),
        (["--out", tmp_path / "w", "--without", "luck"], "not a group of cues"),
        (["--out", tmp_path / "w"], "no pronoun with a noun before it"),
    ]:
        result = fit(gold, *arguments)
        assert (result.exit_code, cause in result.output) == (2, True)


def test_more_cues_than_there_is_room_for_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("anaphora.fitting.cues.MOST_CUES", 10)
    result = fit(gold_file(tmp_path / "gold.conll", 0), "--out", tmp_path / "w")
    assert (result.exit_code, "too many different nouns" in result.output) == (2, True)


def test_slopes_run_back_along_a_chain():
    def option(entity, right, *mentions):
        return [entity, right, [], [[mention, 1.0] for mention in mentions]]

    rows = [
        [10, "he", "subject", [option(1, 1, 1), option(2, 0, 2), option(0, 0)]],
        [20, "he", "subject", [option(1, 1, 1, 10), option(2, 0, 2, 10), option(0, 0)]],
        [30, "he", "subject", [option(1, 0, 10, 20), option(2, 1, 2, 20), option(0, 0)]],
    ]
    instances = Instances.of(rows, [1.0, 0.5, 1.0], {("he", "subject"): 0}, linked=True)
    likelihood = Likelihood(Instances.joined([instances, instances]))
    point = np.random.default_rng(1).normal(size=18 + 20)

    def loss(at):
        return likelihood(at[:18], at[18:])[0]

    measured = [(loss(point + step) - loss(point - step)) / 2e-6 for step in np.eye(38) * 1e-6]
    _, by_option, by_trace, _ = likelihood(point[:18], point[18:])
    assert [*by_option, *by_trace] == pytest.approx(measured, abs=1e-6)
