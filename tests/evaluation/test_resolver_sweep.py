import csv
import itertools
import json

import pytest

import anaphora
from anaphora import InputError
from anaphora.evaluation import resolver_sweeps
from anaphora.evaluation.sweeps import sweep_of
from anaphora.thesis.studies.plans import Design
from anaphora.thesis.studies.sweeps import run_sweep

pytest.importorskip("spacy")

TALE = "The [king|1] met the [queen|2]. [He|1] bowed, and [she|2] smiled.\n"
RESOLVER = """:- module(mute, []).
:- use_module(anaphora(parameters), [setting/2]).
:- use_module(anaphora(resolution/resolvers/recency), []).
parameter(answers, true, one_of([true, false]), "whether it answers").
resolve(Pronoun, Sentence, Choices) :-
    (   setting(answers, true)
    ->  anaphora_recency_resolver:resolve(Pronoun, Sentence, Choices)
    ;   Choices = []
    ).
"""


def test_a_resolvers_own_parameter_is_listed_and_swept(cli, file_with, tmp_path):
    resolver, out = file_with(RESOLVER, "mute.pl"), tmp_path / "out.csv"
    listed = cli("parameters", "--resolver", resolver, "--set", "answers=false", "--format", "json")
    assert json.loads(listed.stdout)[0] == {
        "parameter": "answers",
        "value": False,
        "meaning": "whether it answers",
    }
    options = ["--resolver", resolver, "--set", "answers=true,false", "--out", out]
    assert cli("sweep", file_with(TALE), *options).exit_code == 0
    rows = csv.DictReader(out.read_text().splitlines())
    assert [(row["answers"], row["correct"], row["accuracy"]) for row in rows] == [
        ("true", "2", "100.0"),
        ("false", "0", "0.0"),
    ]


def test_a_sweep_file_names_resolvers_and_files_beside_it(file_with):
    file_with(TALE), file_with(RESOLVER, "mute.pl")
    design = 'corpora = "tale.txt"\n[[grid]]\nresolver = "hobbs"\n[[grid]]\nresolver = "mute.pl"\n'
    rows = anaphora.sweep(file_with(design + "answers = false", "study.toml"))
    assert [row["correct"] for row in rows] == [2, 0]


def test_an_interrupted_sweep_reads_only_the_documents_left(file_with, tmp_path, monkeypatch):
    tales = [str(file_with(TALE * times, f"{times}.txt")) for times in (1, 2)]
    sweep = sweep_of(Design(tales, (), [{"resolver": ["recency"]}]))

    def interrupt_after_one(results):
        yield from itertools.islice(results, 1)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_sweep(sweep, tmp_path / "out.csv", progress=interrupt_after_one)
    read, evaluate = [], resolver_sweeps.evaluate
    monkeypatch.setattr(
        resolver_sweeps, "evaluate", lambda *it: read.extend(it[0]) or evaluate(*it)
    )
    assert [row["pronouns"] for row in run_sweep(sweep, tmp_path / "out.csv")] == [2, 4]
    assert [document.id for document in read] == ["2"]


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"resolver": "hobbs", "decya": [1, 2]}, "decya is not a parameter"),
        ({"resolver": "memory", "entity_decay": [0.5, 7]}, "entity_decay must be"),
        ({"resolver": "hobs"}, "hobs"),
        ({"resolver": "hobbs", "words": "mine.pl"}, "for the thesis's model"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_run(keywords, message, tmp_path):
    with pytest.raises(InputError, match=message):
        anaphora.sweep("three-brothers", out=tmp_path / "out.csv", **keywords)
    assert list(tmp_path.iterdir()) == []
