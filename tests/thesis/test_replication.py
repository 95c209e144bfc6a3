"""Every row that was measured on the 2006 program."""

from collections import Counter

import pytest
from thesis_data import probe, reference

from anaphora.support.resources import BUNDLED
from anaphora.thesis.corpus import load_corpus
from anaphora.thesis.runs import run_corpus
from anaphora.thesis.studies.replication import thesis_plan


@pytest.fixture(scope="module")
def runs():
    return {
        (corpus.name, choices["model"], str(choices["decay"])): run_corpus(corpus, choices)
        for corpus, choices, _ in thesis_plan()
    }


def test_the_paradigms_give_each_word_its_readings():
    expected = {row[:-1]: int(row[-1]) for row in reference("words")}
    words = {row[0] for row in expected}
    rows = [
        (word, *("" if cell == "any" else str(cell) for cell in cells))
        for word, *cells in probe("lexicon")
    ]
    assert Counter(row for row in rows if row[0] in words) == expected


def test_events():
    rows = []
    for name in BUNDLED:
        start = 0
        for number, events in enumerate(probe("events", load_corpus(name).text), 1):
            for kind, tick, concept, features in events:
                what = concept or " ".join(map(str, features or [])).replace("any", "-")
                rows.append((name, str(number), str(start + tick), kind, what))
            start += tick
    assert rows == reference("events")


def test_answers(runs):
    assert reference("answers") == [
        (*name, str(answer.sentence), answer.word, answer.antecedent or "")
        for name, run in runs.items()
        for answer in run.pronouns
    ]


def test_working_memory(runs):
    assert reference("memory") == [
        (*name, str(number), " ".join(concepts))
        for name, run in runs.items()
        for number, concepts in enumerate(run.working_memory, 1)
    ]


def test_totals(runs):
    assert reference("totals") == [(*name, *map(str, run.totals)) for name, run in runs.items()]


@pytest.mark.parametrize(("model", "decay"), [("thompson", 0.9999999999), ("act-r", 0.2)])
def test_the_plain_equations_give_the_same_run(runs, model, decay):
    choices = {"model": model, "decay": decay, "shortcuts": False}
    plain = run_corpus(load_corpus("rumpelstiltskin"), choices)
    fast = runs["rumpelstiltskin", model, str(decay)]
    assert (plain.pronouns, plain.working_memory) == (fast.pronouns, fast.working_memory)
