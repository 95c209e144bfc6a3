"""The default simulated reader, and the other resolvers as readers."""

import pytest

pytest.importorskip("spacy", reason="the text extra is not installed")

from anaphora.simulation.experiment import simulate
from anaphora.simulation.fitting import fit

CLASSICS = ["hobbs", "brown", "mitkov", "carter", "lappin-leass"]


def chances(text, *model, **settings):
    return {row["candidate"]: row["probability"] for row in simulate([text], *model, **settings)}


@pytest.mark.parametrize(
    ("text", "likelier"),
    [
        ("Anna terrified Clara because [she] was there.", "Anna"),
        ("Anna loathed Clara because [she] was there.", "Clara"),
        ("Anna was loathed by Clara because [she] was there.", "Anna"),
        ("Anna was terrified by Clara because [she] was there.", "Clara"),
        ("Anna terrified Clara, so [she] left.", "Clara"),
        ("Anna loathed Clara, so [she] left.", "Anna"),
        ("Anna worried Clara because [she] was there.", "Anna"),
        ("Anna worried about Clara because [she] was there.", "Clara"),
        ("Anna objurgated Clara because [she] was there.", "Clara"),  # known by its synonyms
        ("Anna told Clara that [she] admired the king.", "Anna"),
        ("Anna was told by Clara that [she] admired the king.", "Clara"),
        ("Anna told Clara that the king admired [her].", "Clara"),
        ("Peter terrified Clara because [she] was there.", "Clara"),
    ],
)
def test_it_leans_as_people_do(text, likelier):
    assert chances(text)[likelier] > 0.5


@pytest.mark.parametrize(
    "text",
    [
        "Anna loathed Clara because [she] ...",
        "Anna loathed Clara because [she]",
        "Emily loathed Clara because [she] did.",
    ],
)
def test_a_prompt_or_an_awkward_name_reads_like_any_item(text):
    whole = chances("Anna loathed Clara because [she] was there.")
    assert chances(text)["Clara"] == pytest.approx(whole["Clara"])


def test_a_weight_is_a_parameter():
    text = "Anna loathed Clara because [she] was there."
    assert chances(text, experiencer_stimulus=1.0)["Anna"] > 0.9


def test_binding_is_never_broken():
    assert set(chances("Anna said that Clara saw [her].")) == {"Anna", ""}
    assert set(chances("Anna said that Clara saw [herself].")) == {"Clara", ""}


def test_a_pair_is_named_by_its_words():
    assert chances("Anna and Clara sang. [They] left.")["Anna and Clara"] > 0.9


@pytest.mark.parametrize("resolver", ["memory", "recency", "thompson", "act-r", *CLASSICS])
def test_every_resolver_finds_a_lone_antecedent_in_a_human_time(resolver):
    best = simulate(["The queen opened the door. [She] smiled."], resolver=resolver)[0]
    assert (best["candidate"], best["probability"] > 0.9) == ("The queen", True)
    assert 5 < best["latency_ms"] < 400


def test_a_withheld_answer_is_a_failure():
    assert chances("The queen sat. [She] smiled.", resolver="hobbs", faintest=5) == {"": 1}


def test_a_plug_ins_parameter_is_set_and_fitted(file_with):
    plug_in = file_with(
        """:- module(lab_latest, []).
        :- use_module(anaphora(parameters)).
        :- use_module(anaphora(resolution/constraints)).
        parameter(slope, 0.1, number(0, 5), "the cost of a token").
        resolve(Pronoun, _, Choices) :-
            candidates(Pronoun, 3, Entities),
            setting(slope, Slope),
            findall(choice{entity:Id, score:Score, reasons:[reason(distance, "", Score)]},
                    ( member(Entity, Entities), get_dict(id, Entity, Id), Score is Slope * Id ),
                    Choices).
        """,
        "latest.pl",
    )
    texts = [f"Anna met Clara. [She] {verb}." for verb in ("sang", "left", "sat", "ran")]
    observed = simulate(texts, resolver=plug_in, slope=0.4)
    assert fit(observed, "slope", resolver=plug_in).parameters["slope"] == pytest.approx(0.4, 0.01)
